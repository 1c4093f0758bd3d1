from generator.inputs.markers import amend
from paddle import Tensor

@amend
def multiply(y: Tensor | float): ...
@amend
def divide(y: Tensor | float): ...
