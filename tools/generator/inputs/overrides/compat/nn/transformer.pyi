from typing import Any

from paddle.compat.nn import Linear

class MultiheadAttention:
    kdim: int
    vdim: int
    head_dim: int
    out_proj: Linear | Any
