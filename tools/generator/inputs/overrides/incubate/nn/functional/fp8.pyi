from collections.abc import Sequence
from typing import Literal

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def fused_transpose_split_quant(
    x: Tensor, input_scales: Tensor | None, tokens_per_expert: Sequence[int]
) -> tuple[list[Tensor], list[Tensor]]: ...
@amend
def fp8_gemm_blockwise(a: Tensor, a_decode_scale: Tensor, b: Tensor, b_decode_scale: Tensor) -> Tensor: ...

# Gives (values, scales), followed by the transposed pair if `input_transpose` and not `return_transpose_only`.
@amend
def fp8_quant_blockwise(
    quant_method: Literal["1x128", "128x128"], output_type: Literal["e4m3"]
) -> tuple[Tensor, ...]: ...
