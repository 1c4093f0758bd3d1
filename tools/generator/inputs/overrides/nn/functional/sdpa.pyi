from typing import Literal

from generator.inputs.markers import amend
from paddle.nn.functional.sdpa import SDPParams

@amend
def can_use_flash_attention(params: SDPParams | Literal[False]): ...
@amend
def can_use_mem_efficient_attention(params: SDPParams | Literal[False]): ...
