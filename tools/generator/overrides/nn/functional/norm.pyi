from generator.markers import amend
from paddle import Tensor

@amend
def batch_norm(x: Tensor): ...
