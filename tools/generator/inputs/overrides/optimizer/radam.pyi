from generator.inputs.markers import amend
from paddle.regularizer import WeightDecayRegularizer

class RAdam:
    @amend
    def __init__(weight_decay: float | WeightDecayRegularizer | None): ...
