from collections.abc import Callable, Sequence
from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.autograd import PyLayerContext
from paddle.distributed.communication.group import Group
from paddle.distributed.flex_checkpoint.dcp.sharded_weight import ShardedWeight
from paddle.nn import Layer

def scatter(input: Tensor) -> Tensor: ...
def all_gather(input: Tensor) -> Tensor: ...
def reduce_scatter(input: Tensor) -> Tensor: ...
def mark_as_sequence_parallel_parameter(parameter: Tensor) -> None: ...
def is_sequence_parallel_parameter(parameter: Tensor) -> bool: ...
def create_fused_allreduce_gradient_hook(
    parameter_list: Sequence[Tensor], accumulation_steps: int
) -> Callable[[Tensor], Tensor]: ...
def create_non_fused_allreduce_gradient_hook(param: Tensor, accumulation_steps: int) -> Callable[[], None]: ...
def register_sequence_parallel_allreduce_hooks(
    model: Layer, accumulation_steps: int, fuse_sequence_parallel_allreduce: bool
) -> None: ...

class ScatterOp:
    @staticmethod
    def forward(ctx: PyLayerContext, input: Tensor) -> Tensor: ...
    @staticmethod
    def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor: ...

class GatherOp:
    @staticmethod
    def forward(ctx: PyLayerContext, input: Tensor) -> Tensor: ...
    @staticmethod
    def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor: ...

class AllGatherOp:
    @staticmethod
    def forward(ctx: PyLayerContext, input: Tensor) -> Tensor: ...
    @staticmethod
    def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor: ...

class ReduceScatterOp:
    @staticmethod
    def forward(ctx: PyLayerContext, input: Tensor) -> Tensor: ...
    @staticmethod
    def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor: ...

class ColumnSequenceParallelLinear:
    weight: Tensor
    bias: Tensor | Any
    model_parallel_group: Group
    world_size: int
    is_mp: bool
    gather_output: bool
    output_size_per_partition: int
    @amend
    def __init__(in_features: int, out_features: int, has_bias: bool | None, mp_group: Group | None): ...
    def forward(self, x: Tensor) -> Tensor: ...
    @amend
    def sharded_state_dict() -> dict[str, ShardedWeight]: ...

class RowSequenceParallelLinear:
    weight: Tensor
    bias: Tensor | Any
    model_parallel_group: Group
    world_size: int
    rank: int
    is_mp: bool
    in_features: int
    out_features: int
    input_is_parallel: bool
    input_size_per_partition: int
    @amend
    def __init__(in_features: int, out_features: int, has_bias: bool | None, mp_group: Group | None): ...
    def forward(self, x: Tensor) -> Tensor: ...
    @amend
    def sharded_state_dict() -> dict[str, ShardedWeight]: ...
