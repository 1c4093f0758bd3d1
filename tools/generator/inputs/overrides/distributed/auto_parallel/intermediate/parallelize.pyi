from collections.abc import Mapping, Sequence
from typing import TypeVar, overload

from typing_extensions import NotRequired, TypedDict

from paddle.distributed.auto_parallel.intermediate.pipeline_parallel import SplitPoint
from paddle.distributed.auto_parallel.intermediate.tensor_parallel import PlanBase
from paddle.distributed.auto_parallel.process_mesh import ProcessMesh
from paddle.nn import Layer
from paddle.optimizer import Optimizer

_LayerT = TypeVar("_LayerT", bound=Layer)

class _DPConfig(TypedDict, total=False):
    sharding_level: str | int
    sharding_mesh_dim: str | int
    offload: bool
    exclude_layer: Sequence[str | int] | None

class _MPConfig(TypedDict):
    parallelize_plan: Mapping[str, PlanBase | Sequence[PlanBase]]

class _PPConfig(TypedDict):
    split_spec: str | Sequence[str] | Mapping[str, SplitPoint]
    global_spec: NotRequired[str | Sequence[str]]

class _ParallelizeConfig(TypedDict, total=False):
    dp_config: _DPConfig | None
    mp_config: _MPConfig | None
    pp_config: _PPConfig | None
    cp_config: _MPConfig | None

@overload
def parallelize(model: _LayerT, optimizer: None = ..., mesh=..., config=...) -> tuple[_LayerT, None]: ...
@overload
def parallelize(model: _LayerT, optimizer: Optimizer, mesh=..., config=...) -> tuple[_LayerT, Optimizer]: ...
def parallelize_model(
    model: _LayerT, mesh: ProcessMesh | None = ..., config: _ParallelizeConfig | None = ...
) -> _LayerT: ...
def parallelize_optimizer(
    optimizer: Optimizer, mesh: ProcessMesh | None = ..., config: _ParallelizeConfig | None = ...
) -> Optimizer: ...
