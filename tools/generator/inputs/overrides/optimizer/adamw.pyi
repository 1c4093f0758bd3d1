from generator.inputs.markers import amend
from paddle.optimizer.optimizer import _Parameters

class AdamW:
    @amend
    def __init__(parameters: _Parameters | None): ...
