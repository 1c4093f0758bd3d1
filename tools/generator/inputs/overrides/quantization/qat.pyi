from typing import TypeVar

from generator.inputs.markers import amend
from paddle.nn import Layer

_LayerT = TypeVar("_LayerT", bound=Layer)

class QAT:
    @amend
    def quantize(model: _LayerT) -> _LayerT: ...
