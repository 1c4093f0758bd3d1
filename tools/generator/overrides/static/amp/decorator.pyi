from generator.markers import amend
from paddle._typing import AmpLevel
from paddle.optimizer import Optimizer
from paddle.static.amp import AutoMixedPrecisionLists
from paddle.static.amp.decorator import OptimizerWithMixedPrecision

@amend
def decorate(
    optimizer: Optimizer,
    amp_lists: AutoMixedPrecisionLists | None,
    level: AmpLevel,
    master_weight: bool | None,
    init_loss_scaling: float,
    incr_every_n_steps: int,
    decr_every_n_nan_or_inf: int,
    incr_ratio: float,
    decr_ratio: float,
    use_dynamic_loss_scaling: bool | None,
) -> OptimizerWithMixedPrecision: ...
