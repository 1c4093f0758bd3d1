from generator.inputs.markers import amend
from paddle.optimizer import Optimizer
from paddle.static.amp.decorator import OptimizerWithMixedPrecision

@amend
def decorate(optimizer: Optimizer | OptimizerWithMixedPrecision): ...
