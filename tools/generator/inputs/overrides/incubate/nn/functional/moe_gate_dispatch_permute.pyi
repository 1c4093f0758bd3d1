from generator.inputs.markers import amend
from paddle import Tensor

@amend
def moe_gate_dispatch_permute(corr_bias: Tensor | None): ...
