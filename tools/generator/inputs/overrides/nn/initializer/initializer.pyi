from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import Nonlinearity

class Initializer:
    @amend
    def __call__() -> Tensor | None: ...

@amend
def calculate_gain(nonlinearity: Nonlinearity): ...
