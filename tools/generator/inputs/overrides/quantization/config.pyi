from paddle.nn import Layer

DEFAULT_QAT_LAYER_MAPPINGS: dict[type[Layer], type[Layer]]

class QuantConfig:
    @property
    def qat_layer_mappings(self) -> dict[type[Layer], type[Layer]]: ...
    @property
    def default_qat_layer_mapping(self) -> dict[type[Layer], type[Layer]]: ...
