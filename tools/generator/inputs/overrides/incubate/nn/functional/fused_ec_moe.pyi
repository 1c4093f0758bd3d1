from typing import Literal

from generator.inputs.markers import amend, releases
from paddle import Tensor

if releases("<3.0"):
    @amend
    def fused_ec_moe(
        x: Tensor,
        gate: Tensor,
        bmm0_weight: Tensor,
        bmm0_bias: Tensor,
        bmm1_weight: Tensor,
        bmm1_bias: Tensor,
        act_type: Literal["gelu", "relu"],
    ) -> Tensor: ...
