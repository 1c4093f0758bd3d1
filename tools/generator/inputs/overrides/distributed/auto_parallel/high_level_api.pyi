from collections.abc import Sequence
from typing import TypeVar

from generator.inputs.markers import amend
from paddle.distributed.auto_parallel.api import ShardDataloader
from paddle.nn import Layer
from paddle.optimizer import Optimizer
from paddle.static import InputSpec

_LayerT = TypeVar("_LayerT", bound=Layer)

class ToDistributedConfig:
    input_spec: Sequence[InputSpec] | None
    sequence_parallel: bool

@amend
def to_distributed(model: _LayerT) -> tuple[_LayerT, Optimizer, ShardDataloader]: ...
