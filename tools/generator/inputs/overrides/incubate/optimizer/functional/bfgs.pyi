from generator.inputs.markers import amend
from paddle import Tensor

@amend
def minimize_bfgs() -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor, Tensor]: ...
