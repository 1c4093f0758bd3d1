from typing import Literal

from generator.inputs.markers import amend
from paddle import Tensor

@amend  # <3.0
def fused_ec_moe(
    x: Tensor,
    gate: Tensor,
    bmm0_weight: Tensor,
    bmm0_bias: Tensor,
    bmm1_weight: Tensor,
    bmm1_bias: Tensor,
    act_type: Literal["gelu", "relu"],
) -> Tensor: ...
