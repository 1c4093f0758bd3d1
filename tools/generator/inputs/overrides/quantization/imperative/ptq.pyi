from collections.abc import Sequence
from typing import TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.nn import Layer
from paddle.quantization.imperative.ptq_config import PTQConfig
from paddle.static import InputSpec

_LayerT = TypeVar("_LayerT", bound=Layer)

class ImperativePTQ:
    def __init__(self, quant_config: PTQConfig = ...) -> None: ...
    @amend
    def quantize(model: _LayerT, fuse_list: Sequence[list[str]] | None) -> _LayerT: ...
    def save_quantized_model(
        self, model: Layer, path: str, input_spec: Sequence[InputSpec | Tensor] | None = ..., **config: object
    ) -> None: ...
