from generator.inputs.markers import amend
from paddle.optimizer.optimizer import _Parameters

class SGD:
    @amend
    def __init__(parameters: _Parameters | None): ...
