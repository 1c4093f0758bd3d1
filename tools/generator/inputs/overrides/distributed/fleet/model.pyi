from typing import TypeVar

from paddle.nn import Layer

_LayerT = TypeVar("_LayerT", bound=Layer)

# The result is a wrapper that is called as the model is. It keeps the model's type, so that calls stay checked and
# `model = fleet.distributed_model(model)` is no error.
def distributed_model(model: _LayerT) -> _LayerT: ...
