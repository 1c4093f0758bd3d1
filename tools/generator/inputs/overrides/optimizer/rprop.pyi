from generator.inputs.markers import amend
from paddle.optimizer.optimizer import _Parameters

class Rprop:
    @amend
    def __init__(learning_rate: float, parameters: _Parameters | None): ...
