from generator.inputs.markers import amend
from paddle import Tensor

@amend  # <3.0
def abs(x: Tensor): ...
