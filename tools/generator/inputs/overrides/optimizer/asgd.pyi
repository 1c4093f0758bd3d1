from generator.inputs.markers import amend
from paddle.optimizer.lr import LRScheduler
from paddle.optimizer.optimizer import _Parameters

class ASGD:
    @amend
    def __init__(learning_rate: float | LRScheduler, parameters: _Parameters | None): ...
