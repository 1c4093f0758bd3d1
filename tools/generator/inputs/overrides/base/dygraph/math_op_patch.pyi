from collections.abc import Sequence
from typing import overload

from typing_extensions import Self

from paddle import Tensor
from paddle._typing import IntLike
from paddle.base.libpaddle import Size

class TensorSize(int):
    def __new__(cls, shape: Sequence[int]) -> Self: ...
    @overload  # the shape
    def __call__(self, dim: slice | None = None) -> Size: ...
    @overload  # the length of one axis
    def __call__(self, dim: IntLike | Tensor) -> int: ...
