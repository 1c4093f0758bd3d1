from collections.abc import Callable, Sequence
from typing import TypeVar

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.nn import Layer
from paddle.static import InputSpec

_LayerT = TypeVar("_LayerT", bound=Layer)
_LayerFactory: TypeAlias = Callable[[], Layer] | None

class ImperativeQuantAware:
    @amend
    def __init__(
        quantizable_layer_type: Sequence[str | type[Layer]],
        weight_bits: int,
        activation_bits: int,
        moving_rate: float,
        weight_preprocess_layer: _LayerFactory,
        act_preprocess_layer: _LayerFactory,
        weight_quantize_layer: _LayerFactory,
        act_quantize_layer: _LayerFactory,
    ): ...
    def quantize(self, model: _LayerT) -> _LayerT: ...
    def save_quantized_model(
        self, layer: Layer, path: str, input_spec: Sequence[InputSpec | Tensor] | None = ..., **config: object
    ) -> None: ...
