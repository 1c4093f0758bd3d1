from generator.inputs.markers import amend
from paddle import Tensor

@amend
def moe_gate_dispatch_and_quant(corr_bias: Tensor | None): ...
