from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.distributed.communication.group import Group
from paddle.distributed.flex_checkpoint.dcp.sharded_weight import ShardedWeight

class VocabParallelEmbedding:
    weight: Tensor
    model_parallel_group: Group
    world_size: int
    rank: int
    is_mp: bool
    num_embeddings: int
    origin_num_embeddings: int
    vocab_start_index: int
    @amend
    def __init__(num_embeddings: int, embedding_dim: int, mp_group: Group | None): ...
    def forward(self, x: Tensor) -> Tensor: ...
    @amend
    def sharded_state_dict() -> dict[str, ShardedWeight]: ...

class ColumnParallelLinear:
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

class RowParallelLinear:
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

class ParallelCrossEntropy:
    model_parallel_group: Group
    world_size: int
    rank: int
    ignore_index: int
    @amend
    def __init__(mp_group: Group | None, ignore_index: int): ...
    def forward(self, input: Tensor, label: Tensor) -> Tensor: ...

class ParallelMultiLabelCrossEntropy:
    model_parallel_group: Group
    world_size: int
    rank: int
    ignore_index: int
    @amend
    def __init__(mp_group: Group | None, ignore_index: int): ...
    def forward(self, input: Tensor, label: Tensor, smooth_weight: Tensor) -> Tensor: ...
