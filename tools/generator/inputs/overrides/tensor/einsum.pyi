from generator.inputs.markers import amend
from paddle import Tensor

@amend
def einsum() -> Tensor: ...
