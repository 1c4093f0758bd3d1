# Hand-written, and only in the stubs: types that say what the type system has no word for.
from typing import Any, Protocol, SupportsIndex, TypeVar, final, type_check_only

import numpy as np
from typing_extensions import TypeAlias

from paddle import Tensor

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)
_T_contra = TypeVar("_T_contra", contravariant=True)

@final
@type_check_only
class Unannotated:
    """No value has this type, so only `Any` fits it. An overload that asks for it catches what is not annotated."""

@type_check_only
class OneClass(Protocol[_T]):
    """An object of this very class. A subclass does not fit it, and for no `_T` does a union."""

    @property  # type: ignore[override]  # `object` has `type[Self]`
    def __class__(self) -> type[_T]: ...
    @__class__.setter
    def __class__(self, cls: type[_T], /) -> None: ...

@type_check_only
class LayerOf(Protocol[_T_contra, _T_co]):
    """A layer that takes one value, and gives one."""

    def forward(self, input: _T_contra, /) -> _T_co: ...
    def full_name(self) -> str: ...

TensorLayer: TypeAlias = LayerOf[Tensor, Tensor]
AnyLayer: TypeAlias = (
    LayerOf[list[Any], object]
    | LayerOf[tuple[Any, ...], object]
    | LayerOf[dict[Any, Any], object]
    | LayerOf[np.ndarray[Any, Any], object]
    | LayerOf[None, object]
)
"""A layer that takes more than a tensor, as one without annotations does."""

# Every object has these two methods. One class each declares its own more vaguely, and so drops out.
@type_check_only
class Saveable(Protocol):
    """Anything but a layer. Pass its `state_dict()`."""

    def __reduce_ex__(self, protocol: SupportsIndex, /) -> str | tuple[Any, ...]: ...

@type_check_only
class Transformed(Protocol):
    """Anything but a transform, which is what the class of one gives when its parentheses are forgotten."""

    def __reduce__(self) -> str | tuple[Any, ...]: ...
