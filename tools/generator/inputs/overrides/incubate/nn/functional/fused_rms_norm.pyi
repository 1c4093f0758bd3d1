from paddle import Tensor

# Gives (out, residual_out), and in the legacy static mode the inverse variance as well.
def fused_rms_norm(
    x: Tensor,
    norm_weight: Tensor,
    norm_bias: Tensor | None,
    epsilon: float,
    begin_norm_axis: int = ...,
    bias: Tensor | None = ...,
    residual: Tensor | None = ...,
    quant_scale: float = ...,
    quant_round_type: int = ...,
    quant_max_bound: float = ...,
    quant_min_bound: float = ...,
) -> tuple[Tensor, ...]: ...
