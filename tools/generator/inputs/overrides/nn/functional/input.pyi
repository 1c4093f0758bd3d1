from generator.inputs.markers import amend
from paddle import Tensor

@amend
def one_hot(num_classes: int | Tensor): ...
