from generator.inputs.markers import amend
from paddle import Tensor

@amend
def moe_gate_dispatch(corr_bias: Tensor | None) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]: ...
