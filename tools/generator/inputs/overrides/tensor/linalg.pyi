from collections.abc import Sequence
from typing import Literal, overload

from typing_extensions import deprecated

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import InexactDTypeLike

@overload  # >=3.2
def transpose_(x: Tensor, perm: Sequence[int], name: str | None = ...) -> Tensor: ...
@overload  # two axes are read as `perm=[0]`. With another first axis, it raises or mixes up the values; >=3.2
@deprecated("This runs, but swaps no axes. Pass the whole permutation, as in `transpose_([1, 0])`.")
def transpose_(x: Tensor, perm: Literal[0], name: int, /) -> Tensor: ...
@amend
def vector_norm(dtype: InexactDTypeLike | None): ...
@amend
def norm(dtype: InexactDTypeLike | None): ...
@amend
def cross(axis: int | None): ...
@amend
def matrix_power() -> Tensor: ...
@amend
def lu_solve() -> Tensor: ...
@amend
def histogramdd(bins: int | Sequence[int] | Sequence[Tensor] | Tensor): ...
@amend
def fp8_fp8_half_gemm_fused(
    x: Tensor,
    y: Tensor,
    bias: Tensor | None,
    scale: float,
    output_dtype: Literal["float16", "bfloat16"],
    act: Literal["identity", "relu", "gelu"],
) -> Tensor: ...
@amend
def matrix_norm(axis: Sequence[int]): ...
