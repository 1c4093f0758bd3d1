from collections.abc import Mapping
from typing import Literal

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.distributed.flex_checkpoint.dcp.sharded_weight import ShardedWeight

@amend
def load_state_dict(
    state_dict: Mapping[str, Tensor | ShardedWeight],
    comm_method: Literal["send_recv", "broadcast", "multi_group_broadcast", "grouped_send_recv", "parallel_broadcast"],
): ...
