from collections.abc import Callable, Sequence
from typing import TypeVar

from typing_extensions import ParamSpec, TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.distributed.auto_parallel.process_mesh import ProcessMesh

_P = ParamSpec("_P")
_T = TypeVar("_T")
_ShardSpec: TypeAlias = Sequence[str | None] | None

def shard_tensor(x: Tensor | str, process_mesh: ProcessMesh | None = ..., shard_spec: _ShardSpec = ...) -> Tensor: ...
def shard_op(
    op: Callable[_P, _T],
    process_mesh: ProcessMesh | None = ...,
    in_shard_specs: Sequence[_ShardSpec] | None = ...,
    out_shard_specs: Sequence[_ShardSpec] | None = ...,
    **kwargs: object,
) -> Callable[_P, _T]: ...
def recompute(op: Callable[_P, _T]) -> Callable[_P, _T]: ...
def exclude_ops_in_recompute(run_function: Callable[_P, _T]) -> Callable[_P, _T]: ...
@amend
def fetch(tensor: Tensor | str): ...
@amend
def create_mesh() -> ProcessMesh: ...
