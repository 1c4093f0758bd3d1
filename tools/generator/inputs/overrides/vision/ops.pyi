from collections.abc import Callable, Sequence
from typing import Any

from generator.inputs.markers import added, amend
from paddle import Tensor
from paddle.nn import Layer

@amend
def yolo_box() -> tuple[Tensor, Tensor]: ...
@amend
def nms(categories: Sequence[int] | Tensor | None): ...

class DeformConv2D:
    bias: Tensor | Any

class ConvNormActivation:
    @amend
    def __init__(norm_layer: Callable[[int], Layer] | None, activation_layer: Callable[[], Layer] | None): ...
    @added
    def forward(self, input: Tensor) -> Tensor: ...

@amend
def prior_box(max_sizes: Sequence[float] | None, variance: Sequence[float]): ...
