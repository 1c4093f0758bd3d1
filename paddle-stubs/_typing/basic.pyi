# Hand-written: numbers, tensors, indices and nestings of them.
from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from typing_extensions import Never, TypeAlias

from paddle import ParamAttr, Tensor
from paddle.nn.initializer import Initializer
from paddle.regularizer import WeightDecayRegularizer
from paddle_stubs_profile import Constant

from .backport import EllipsisType
from .named import Named

_T = TypeVar("_T")

IntLike: TypeAlias = Named[Constant[int | np.integer[Any]], IntLike]
"""A whole number, such as an index, an offset or a seed."""

AxisLike: TypeAlias = Named[Constant[int | np.integer[Any]], AxisLike]
"""One axis. A negative one counts from the last."""

CountLike: TypeAlias = Named[Constant[int | np.integer[Any]], CountLike]
"""How many there are of something, such as channels, classes or steps."""

FloatLike: TypeAlias = Named[Constant[float | np.integer[Any] | np.floating[Any]], FloatLike]
"""A real number. `np.float64` is a `float` already, but `np.float32` is not."""

RateLike: TypeAlias = Constant[float]
"""A rate of learning, decay or dropout. Paddle refuses `np.float32` for most."""

# Not `Named`: every operator takes these, and mypy checks a recursive alias more slowly.
Numeric: TypeAlias = Tensor | int | float | complex | np.number[Any] | np.bool_
TensorLike: TypeAlias = Numeric | np.ndarray[Any, Any]
TensorOrTensors: TypeAlias = Tensor | Sequence[Tensor]

NestedSequence: TypeAlias = _T | Sequence[NestedSequence[_T]]
NestedList: TypeAlias = _T | list[NestedList[_T]]
NestedStructure: TypeAlias = _T | dict[str, NestedStructure[_T]] | Sequence[NestedStructure[_T]]
NumericSequence: TypeAlias = Sequence[Numeric]
NestedNumericSequence: TypeAlias = Numeric | Sequence[NestedNumericSequence | np.ndarray[Any, Any]]

_Positions: TypeAlias = int | Tensor | np.integer[Any] | np.ndarray[Any, Any]
# Three levels, spelt out: a recursive alias would let a string through, as a sequence of itself.
_PositionLists: TypeAlias = Sequence[_Positions | Sequence[_Positions | Sequence[_Positions]]]
_TensorIndexItem: TypeAlias = _Positions | slice | EllipsisType | _PositionLists | None
TensorIndex: TypeAlias = tuple[_TensorIndexItem, ...] | _TensorIndexItem

ParamAttrLike: TypeAlias = Named[ParamAttr | Initializer | WeightDecayRegularizer | str | bool, ParamAttrLike]

def unreached() -> Never: ...
