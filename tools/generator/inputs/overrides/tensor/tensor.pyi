import builtins

from _typeshed import MaybeNone
from typing_extensions import CapsuleType

from generator.inputs.markers import releases
from paddle import Tensor
from paddle.base.libpaddle import TensorDistAttr

if releases("<3.3"):
    class TensorBase:
        @property
        def shape(self) -> list[builtins.int]:
            """The length of each axis."""
        @property
        def size(self) -> builtins.int:
            """The number of elements."""
        def __dlpack__(self, stream: builtins.int | None = None) -> CapsuleType: ...

if releases("<3.2"):
    class TensorBase:
        def copy_(self, other: Tensor, blocking: builtins.bool, /) -> Tensor:
            """Overwrite the values with those of `other`."""

if releases("<3.0"):
    class TensorBase:
        @property
        def dist_attr(self) -> TensorDistAttr | MaybeNone: ...
