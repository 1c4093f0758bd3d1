from generator.inputs.markers import amend
from paddle import Tensor

@amend
def minimize_lbfgs(initial_step_length: float) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]: ...
