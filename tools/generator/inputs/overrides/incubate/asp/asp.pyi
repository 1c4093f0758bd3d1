from typing import Any

from numpy.typing import NDArray

from generator.inputs.markers import amend
from paddle.optimizer import Optimizer
from paddle.static.amp.decorator import OptimizerWithMixedPrecision

@amend
def decorate(optimizer: Optimizer | OptimizerWithMixedPrecision): ...
@amend
def prune_model() -> dict[str, NDArray[Any]]: ...
