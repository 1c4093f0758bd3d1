from collections.abc import Sequence
from typing import Any, Literal, overload

import numpy as np
from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import (
    DTypeLike,
    IndexDTypeLike,
    IntLike,
    NestedNumericSequence,
    NestedSequence,
    ShapeLike,
    TensorLike,
)

_Reduce: TypeAlias = Literal["assign", "add", "mul", "multiply", "mean", "amin", "amax"]
_Ints: TypeAlias = Sequence[int | Tensor | np.integer[Any]]

# the process crashes when `x` comes by keyword
def index_put_(x, /, indices, value, accumulate=..., name=...): ...  # >=3.3
@amend
def roll(shifts: int | Sequence[int] | Tensor): ...
@amend
def scatter_reduce(reduce: _Reduce | Literal["sum", "prod"]): ...
@amend
def tolist() -> Any: ...
@amend
def split(num_or_sections: int | _Ints): ...
@amend
def tile(repeat_times: IntLike | ShapeLike): ...
@amend
def broadcast_to(shape: int | ShapeLike): ...
@amend
def as_strided(shape: int | Sequence[int], stride: int | Sequence[int]): ...
@amend
def repeat(repeats: int | ShapeLike): ...
@amend
def view(shape_or_dtype: _Ints | DTypeLike): ...
@amend
def unique(dtype: IndexDTypeLike): ...
@amend
def masked_fill(x: Tensor): ...
@amend
def index_add_(alpha: float): ...
@amend
def index_fill(value: complex | Tensor) -> Tensor: ...
@amend
def index_fill_() -> Tensor: ...
@amend
def scatter_add(src: Tensor | float): ...
@overload
def unique_consecutive(
    x,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[False] = ...,
    axis=...,
    dtype: IndexDTypeLike = ...,
    name=...,
) -> Tensor: ...
@overload
def unique_consecutive(
    x,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[False] = ...,
    axis=...,
    dtype: IndexDTypeLike = ...,
    name=...,
) -> tuple[Tensor, Tensor]: ...
@overload
def unique_consecutive(
    x,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[True] = ...,
    axis=...,
    dtype: IndexDTypeLike = ...,
    name=...,
) -> tuple[Tensor, Tensor]: ...
@overload
def unique_consecutive(
    x,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[True] = ...,
    axis=...,
    dtype: IndexDTypeLike = ...,
    name=...,
) -> tuple[Tensor, Tensor, Tensor]: ...
@overload
def atleast_1d(inputs: TensorLike | NestedNumericSequence, /, *, name: str | None = None) -> Tensor: ...
@overload
def atleast_1d(*inputs: TensorLike | NestedNumericSequence, name: str | None = None) -> list[Tensor]: ...
@overload
def atleast_2d(inputs: TensorLike | NestedNumericSequence, /, *, name: str | None = None) -> Tensor: ...
@overload
def atleast_2d(*inputs: TensorLike | NestedNumericSequence, name: str | None = None) -> list[Tensor]: ...
@overload
def atleast_3d(inputs: TensorLike | NestedNumericSequence, /, *, name: str | None = None) -> Tensor: ...
@overload
def atleast_3d(*inputs: TensorLike | NestedNumericSequence, name: str | None = None) -> list[Tensor]: ...
@overload
def gather(
    x: Tensor, index: Tensor, axis: Tensor | int | None = None, name: str | None = None, out: Tensor | None = None
) -> Tensor: ...
@overload  # torch's spelling
def gather(input: Tensor, dim: int, index: Tensor, out: Tensor | None = None) -> Tensor: ...
@overload
def scatter(
    x: Tensor,
    index: Tensor,
    updates: Tensor,
    overwrite: bool = True,
    name: str | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def scatter(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor | float,
    reduce: _Reduce | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def scatter(
    input: Tensor,
    dim: int,
    index: Tensor,
    *,
    value: Tensor | float,
    reduce: _Reduce | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
@overload
def scatter_(x: Tensor, index: Tensor, updates: Tensor, overwrite: bool = True, name: str | None = None) -> Tensor: ...
@overload  # torch's spelling
def scatter_(input: Tensor, dim: int, index: Tensor, src: Tensor | float, reduce: _Reduce | None = None) -> Tensor: ...
@overload  # torch's spelling
def scatter_(
    input: Tensor, dim: int, index: Tensor, *, value: Tensor | float, reduce: _Reduce | None = None
) -> Tensor: ...
@amend
def tensordot(axes: int | Sequence[NestedSequence[IntLike]] | Tensor): ...
@amend  # <3.1
def unstack() -> list[Tensor]: ...
@amend  # <3.0
def vsplit(num_or_sections: int | Sequence[int]): ...
