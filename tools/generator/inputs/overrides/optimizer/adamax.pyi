from generator.inputs.markers import amend
from paddle.optimizer.optimizer import _Parameters

class Adamax:
    @amend
    def __init__(parameters: _Parameters | None): ...
