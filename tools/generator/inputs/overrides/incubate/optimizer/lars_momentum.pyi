from collections.abc import Sequence

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.regularizer import WeightDecayRegularizer

class LarsMomentumOptimizer:
    @amend
    def __init__(
        momentum: float,
        lars_coeff: float,
        lars_weight_decay: float,
        parameter_list: Sequence[Tensor] | None,
        regularization: float | WeightDecayRegularizer | None,
        exclude_from_weight_decay: list[str] | None,
        epsilon: float,
        rescale_grad: float,
    ): ...
