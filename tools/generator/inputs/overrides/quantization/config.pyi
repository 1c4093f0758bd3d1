from generator.inputs.markers import amend
from paddle.nn import Layer
from paddle.quantization.factory import QuanterFactory

DEFAULT_QAT_LAYER_MAPPINGS: dict[type[Layer], type[Layer]]

class QuantConfig:
    @property
    def qat_layer_mappings(self) -> dict[type[Layer], type[Layer]]: ...
    @property
    def default_qat_layer_mapping(self) -> dict[type[Layer], type[Layer]]: ...

class QuantConfig:  # <3.0
    @amend
    def __init__(self, activation: QuanterFactory | None, weight: QuanterFactory | None): ...
