from generator.inputs.markers import amend
from paddle.distributed.fleet.utils.mix_precision_utils import MixPrecisionOptimizer
from paddle.optimizer import Optimizer

@amend
def group_sharded_parallel(optimizer: Optimizer | MixPrecisionOptimizer): ...
