from collections.abc import Callable

from generator.inputs.markers import amend
from paddle import Tensor

class DistributedFusedLamb:
    @amend
    def __init__(
        lamb_weight_decay: float | None,
        beta1: float,
        beta2: float,
        epsilon: float,
        exclude_from_weight_decay_fn: Callable[[Tensor], bool] | None,
        alignment: int | None,
        gradient_accumulation_steps: int,
        nproc_per_node: int | None,
    ): ...
