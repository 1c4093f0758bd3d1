from generator.inputs.markers import amend
from paddle.optimizer.optimizer import _Parameters
from paddle.regularizer import WeightDecayRegularizer

class NAdam:
    @amend
    def __init__(parameters: _Parameters | None, weight_decay: float | WeightDecayRegularizer | None): ...
