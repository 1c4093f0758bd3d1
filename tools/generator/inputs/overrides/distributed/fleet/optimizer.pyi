from typing import TypeVar

from generator.inputs.markers import exact
from paddle.distributed.fleet.base.distributed_strategy import DistributedStrategy

_OptimizerT = TypeVar("_OptimizerT")

# With several workers the result is a proxy that passes every attribute on to the optimizer.
@exact
def distributed_optimizer(optimizer: _OptimizerT, strategy: DistributedStrategy | None = None) -> _OptimizerT: ...
