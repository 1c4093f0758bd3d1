from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from typing_extensions import ParamSpec, Self, TypeAlias, TypedDict

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.amp.grad_scaler import AmpScaler
from paddle.base import core
from paddle.base.core import Placement
from paddle.distributed.auto_parallel import constants
from paddle.distributed.auto_parallel.process_mesh import ProcessMesh
from paddle.nn import Layer

_LayerT = TypeVar("_LayerT", bound=Layer)
_ScalerT = TypeVar("_ScalerT", bound=AmpScaler)
_P = ParamSpec("_P")
# `Tensor.process_mesh` gives the C++ base class of `ProcessMesh`.
_Mesh: TypeAlias = core.ProcessMesh

class _FusePassesConfig(TypedDict, total=False):
    enable: bool
    gemm_epilogue: bool
    dropout_add: bool

class _Config(TypedDict, total=False):
    sharding: constants._ShardingConfig
    fused_passes: _FusePassesConfig
    gradient_merge: constants._GradientMergeConfig
    pipeline: constants._PipelineConfig
    amp: constants._AMPConfig
    recompute: constants._RecomputeConfig
    mp_optimization: constants._MPOptimizationConfig
    dp_optimization: constants._DPOptimizationConfig
    sp_optimization: constants._SPOptimizationConfig
    full_graph: bool

class DistAttr:
    def __init__(self, mesh: _Mesh, sharding_specs: Sequence[str | None]) -> None: ...
    @property
    def sharding_specs(self) -> list[str | None]: ...

class ShardDataloader:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Any: ...
    def __call__(self) -> Self: ...

def dtensor_from_fn(
    fn: Callable[_P, Tensor], mesh: _Mesh, placements, *args: _P.args, **kwargs: _P.kwargs
) -> Tensor: ...
def dtensor_from_local(local_tensor: Tensor, mesh: _Mesh, placements: Sequence[Placement]) -> Tensor: ...
def dtensor_to_local(dist_tensor: Tensor, mesh: _Mesh, placements: Sequence[Placement]) -> Tensor: ...
def moe_global_mesh_tensor(
    local_tensor_list: Sequence[Tensor], mesh: _Mesh, placements: Sequence[Placement], local_mesh_dim: int = ...
) -> Tensor: ...
def moe_sub_mesh_tensors(
    dist_tensor: Tensor,
    global_mesh: _Mesh | None = ...,
    local_mesh_dim: int | None = ...,
    global_placements: Sequence[Placement] | None = ...,
) -> list[Tensor]: ...
@amend
def shard_layer(
    layer: _LayerT,
    shard_fn: Callable[[str, Any, ProcessMesh], object] | None,
    input_fn: Callable[[Any, ProcessMesh], object] | None,
    output_fn: Callable[[Any, ProcessMesh], object] | None,
) -> _LayerT: ...
def shard_scaler(scaler: _ScalerT) -> _ScalerT: ...
def is_dist_tensor(tensor: object) -> bool: ...
def in_auto_parallel_align_mode() -> bool: ...
@amend
def shard_tensor(mesh: _Mesh): ...
@amend
def reshard(mesh: _Mesh): ...

class DistModel:
    outs: dict[str, Any]

@amend  # <3.0
def to_static() -> tuple[DistModel, Callable[[], Iterator[list[Tensor]]]]: ...
