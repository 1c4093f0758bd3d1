from collections.abc import Mapping

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.distributed.flex_checkpoint.dcp.sharded_weight import ShardedWeight

# Model and optimizer states may be nested under keys of the caller's choice.
_StateDict: TypeAlias = Mapping[str, Tensor | ShardedWeight | _StateDict]

@amend
def save_state_dict(state_dict: _StateDict): ...
