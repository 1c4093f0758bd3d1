from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle.nn import Layer

_LayerT = TypeVar("_LayerT", bound=Layer)

@amend
def weight_norm(layer: _LayerT, dim: int | None) -> _LayerT: ...
@amend
def remove_weight_norm(layer: _LayerT) -> _LayerT: ...
