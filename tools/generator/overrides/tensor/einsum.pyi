from generator.markers import amend
from paddle import Tensor

@amend
def einsum() -> Tensor: ...
