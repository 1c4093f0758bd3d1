# Hand-written: shapes, axes and the sizes of kernels.
from collections.abc import Sequence
from typing import Any

import numpy as np
from typing_extensions import TypeAlias

from paddle import Tensor
from paddle_stubs_profile import Constant

from .basic import IntLike
from .named import Named
from .options import PaddingAlgorithm

_Dim: TypeAlias = int | Tensor | np.integer[Any]
_IntArray: TypeAlias = np.ndarray[Any, np.dtype[np.integer[Any]]]

_StaticShapeLike: TypeAlias = Sequence[_Dim] | Tensor | _IntArray
_DynamicShapeLike: TypeAlias = Sequence[_Dim | None] | Tensor | _IntArray  # None: known only when the graph runs
ShapeLike: TypeAlias = Named[_DynamicShapeLike, ShapeLike]

AxesLike: TypeAlias = Named[_Dim | Sequence[_Dim], AxesLike]
"""One axis or several."""

SizeLike: TypeAlias = Named[int | Sequence[IntLike], SizeLike]
"""One size for all axes, or one for each. Paddle takes a bare NumPy integer for a sequence, and raises."""

WindowLike: TypeAlias = Named[int | Sequence[_Dim], WindowLike]
"""The size, stride or padding of a kernel: a `SizeLike` whose items may also be 0-D tensors."""

PaddingLike: TypeAlias = Named[PaddingAlgorithm | int | Sequence[int] | Sequence[Sequence[int]], PaddingLike]
"""The padding of a convolution or a pool: `"SAME"` or `"VALID"`, one size, one for each axis or side, or pairs."""

OutputSizeLike: TypeAlias = Named[Constant[int | Sequence[_Dim | None] | _IntArray], OutputSizeLike]
"""The size of an adaptive pool's result. None keeps the size of that axis."""

MarginsLike: TypeAlias = Named[_Dim | Sequence[_Dim], MarginsLike]
"""What a padding layer adds: one size for all sides, or one for each."""

# The length is not part of the type: real code builds these with `tuple(...)`, slices and comprehensions.
SizeN: TypeAlias = int | Sequence[int]
Size1: TypeAlias = SizeN
Size2: TypeAlias = SizeN
Size3: TypeAlias = SizeN
Size4: TypeAlias = SizeN
Size5: TypeAlias = SizeN
Size6: TypeAlias = SizeN
