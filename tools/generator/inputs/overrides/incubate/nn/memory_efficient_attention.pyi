from paddle import Tensor
from paddle.incubate.nn.attn_bias import AttentionBias

def memory_efficient_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_bias: Tensor | AttentionBias | None = ...,
    p: float = ...,
    scale: float | None = ...,
    training: bool = ...,
) -> Tensor: ...
