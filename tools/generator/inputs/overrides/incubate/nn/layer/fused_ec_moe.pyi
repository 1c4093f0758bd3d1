from typing import Literal

from generator.inputs.markers import amend
from paddle import Tensor

class FusedEcMoe:  # <3.0
    @amend
    def __init__(self, hidden_size: int, inter_size: int, num_experts: int, act_type: Literal["gelu", "relu"]): ...
    @amend
    def forward(self, x: Tensor, gate: Tensor) -> Tensor: ...
