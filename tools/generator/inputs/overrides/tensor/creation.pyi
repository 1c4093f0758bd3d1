from collections.abc import Sequence
from typing import Any, Literal, overload

import numpy as np
from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import IndexDTypeLike, NestedNumericSequence, TensorDTypeLike, TensorLike

_Bound: TypeAlias = float | Tensor | np.integer[Any] | np.floating[Any]

# Calling one makes a tensor as `Tensor(...)` does, and ported code annotates with them.
BFloat16Tensor: TypeAlias = Tensor
BoolTensor: TypeAlias = Tensor
ByteTensor: TypeAlias = Tensor
CharTensor: TypeAlias = Tensor
DoubleTensor: TypeAlias = Tensor
FloatTensor: TypeAlias = Tensor
HalfTensor: TypeAlias = Tensor
IntTensor: TypeAlias = Tensor
LongTensor: TypeAlias = Tensor
ShortTensor: TypeAlias = Tensor

@amend
def tensor(dtype: TensorDTypeLike | None): ...
@amend
def to_tensor(dtype: TensorDTypeLike | None): ...
@amend
def empty(dtype: TensorDTypeLike | None): ...
@amend
def empty_like(dtype: TensorDTypeLike | None): ...
@amend
def asarray(dtype: TensorDTypeLike | None) -> Tensor: ...
@amend
def create_parameter(dtype: TensorDTypeLike): ...
@amend
def arange(start: _Bound, end: _Bound | None, step: _Bound): ...
@amend
def range(start: _Bound, end: _Bound | None, step: _Bound) -> Tensor: ...
@amend
def linspace(start: _Bound, stop: _Bound): ...
@amend
def tril_() -> Tensor: ...
@amend
def triu_() -> Tensor: ...
@amend
def tril_indices(dtype: IndexDTypeLike): ...
@amend
def triu_indices(dtype: IndexDTypeLike): ...
@amend
def diag(padding_value: float): ...
@amend
def diag_embed(input: TensorLike | NestedNumericSequence): ...
@amend
def assign(x: TensorLike | NestedNumericSequence): ...
@overload
def meshgrid(
    tensors: Sequence[Tensor], /, *, name: str | None = None, indexing: Literal["ij", "xy"] | None = None
) -> list[Tensor]: ...
@overload
def meshgrid(*args: Tensor, name: str | None = None, indexing: Literal["ij", "xy"] | None = None) -> list[Tensor]: ...
@amend  # <3.0
def linspace(num: float | Tensor): ...
