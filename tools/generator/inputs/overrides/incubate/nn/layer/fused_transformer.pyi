from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor

class FusedTransformer:
    @amend
    def __init__(attn_dropout: float | None): ...

class FusedMultiHeadAttention:
    pre_ln_scale: Tensor | Any
    pre_ln_bias: Tensor | Any
    ln_scale: Tensor | Any
    ln_bias: Tensor | Any

class FusedMultiTransformer:
    ln_biases: list[Tensor] | Any
    qkv_biases: list[Tensor] | Any
    linear_biases: list[Tensor] | Any
    ffn_ln_biases: list[Tensor] | Any
    ffn1_biases: list[Tensor] | Any
    ffn2_biases: list[Tensor] | Any
