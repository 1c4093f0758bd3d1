from typing import Any, Generic

from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.distributed.communication.group import Group
from paddle.nn import Layer

_LayerT_co = TypeVar("_LayerT_co", bound=Layer, default=Layer, covariant=True)

class DataParallel(Layer, Generic[_LayerT_co]):
    group_indices: list[list[int]]
    _layers: _LayerT_co
    var_dtype: type[Tensor]
    @amend
    def __init__(layers: _LayerT_co, comm_buffer_size: float): ...
    @amend
    def forward() -> Any: ...
    def scale_loss(self, loss: Tensor) -> Tensor: ...

@amend
def init_parallel_env() -> Group | None: ...  # None in a world of one process
