# Hand-written: shapes, axes and the sizes of kernels.
from collections.abc import Sequence
from typing import Any

import numpy as np
from typing_extensions import TypeAlias

from paddle import Tensor

from .basic import IntLike

_Dim: TypeAlias = int | Tensor | np.integer[Any]
_IntArray: TypeAlias = np.ndarray[Any, np.dtype[np.integer[Any]]]

_StaticShapeLike: TypeAlias = Sequence[_Dim] | Tensor | _IntArray
_DynamicShapeLike: TypeAlias = Sequence[_Dim | None] | Tensor | _IntArray  # None: known only when the graph runs
ShapeLike: TypeAlias = _DynamicShapeLike

AxesLike: TypeAlias = _Dim | Sequence[_Dim]
"""One axis or several."""

SizeLike: TypeAlias = int | Sequence[IntLike]
"""One size for all axes, or one for each. Paddle takes a bare NumPy integer for a sequence, and raises."""

WindowLike: TypeAlias = int | Sequence[_Dim]
"""The size, stride or padding of a kernel: a `SizeLike` whose items may also be 0-D tensors."""

# The length is not part of the type: real code builds these with `tuple(...)`, slices and comprehensions.
SizeN: TypeAlias = int | Sequence[int]
Size1: TypeAlias = SizeN
Size2: TypeAlias = SizeN
Size3: TypeAlias = SizeN
Size4: TypeAlias = SizeN
Size5: TypeAlias = SizeN
Size6: TypeAlias = SizeN
