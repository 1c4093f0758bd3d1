from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle.nn import Layer

_LayerT = TypeVar("_LayerT", bound=Layer)

@amend
def spectral_norm(layer: _LayerT) -> _LayerT: ...
