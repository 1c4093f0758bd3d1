from collections.abc import Mapping

from generator.inputs.markers import amend
from paddle import Tensor

class ShardedWeight:
    key: str
    local_tensor: Tensor
    local_shape: tuple[int, ...]
    global_shape: tuple[int, ...]
    global_offset: tuple[int, ...]
    is_flattened: bool
    flattened_range: slice | None

@amend
def build_sharded_state_dict(state_dict: Mapping[str, Tensor], shard_rules: Mapping[str, int] | None): ...
