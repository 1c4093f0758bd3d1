import builtins

from _typeshed import MaybeNone
from typing_extensions import CapsuleType

from paddle import Tensor
from paddle.base.libpaddle import TensorDistAttr

class TensorBase:  # <3.3
    @property
    def shape(self) -> list[builtins.int]:
        """The length of each axis."""
    @property
    def size(self) -> builtins.int:
        """The number of elements."""
    def __dlpack__(self, stream: builtins.int | None = None) -> CapsuleType: ...

class TensorBase:  # <3.2
    def copy_(self, other: Tensor, blocking: builtins.bool, /) -> Tensor:
        """Overwrite the values with those of `other`."""

class TensorBase:  # <3.0
    @property
    def dist_attr(self) -> TensorDistAttr | MaybeNone: ...
