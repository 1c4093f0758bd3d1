from typing import Any, Generic, Protocol

from typing_extensions import ParamSpec, TypeVar

from generator.inputs.markers import added, amend
from paddle import Tensor
from paddle.distributed.communication.group import Group
from paddle.nn import Layer
from paddle.nn.layer.layers import _HasForward

_P = ParamSpec("_P")
_R = TypeVar("_R")
_R_co = TypeVar("_R_co", covariant=True)
_LayerT_co = TypeVar("_LayerT_co", bound=Layer, default=Layer, covariant=True)

class _Wrapper(Protocol[_P, _R_co]):
    @property
    def _layers(self) -> _HasForward[_P, _R_co]: ...

class DataParallel(Layer, Generic[_LayerT_co]):
    group_indices: list[list[int]]
    _layers: _LayerT_co
    var_dtype: type[Tensor]
    @amend
    def __init__(layers: _LayerT_co, comm_buffer_size: float): ...
    @added
    def __call__(self: _Wrapper[_P, _R], *inputs: _P.args, **kwargs: _P.kwargs) -> _R: ...
    @amend
    def forward() -> Any: ...
    def scale_loss(self, loss: Tensor) -> Tensor: ...

@amend
def init_parallel_env() -> Group | None: ...  # None in a world of one process
