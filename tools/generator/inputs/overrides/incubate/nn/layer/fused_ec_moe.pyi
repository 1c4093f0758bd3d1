from typing import Literal

from generator.inputs.markers import amend, releases
from paddle import Tensor

if releases("<3.0"):
    class FusedEcMoe:
        @amend
        def __init__(self, hidden_size: int, inter_size: int, num_experts: int, act_type: Literal["gelu", "relu"]): ...
        @amend
        def forward(self, x: Tensor, gate: Tensor) -> Tensor: ...
