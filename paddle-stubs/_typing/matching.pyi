# Hand-written, and only in the stubs: types that say what the type system has no word for.
from typing import Any, Protocol, SupportsIndex, final, type_check_only

@final
@type_check_only
class Unannotated:
    """No value has this type, so only `Any` fits it. An overload that asks for it catches what is not annotated."""

# Every object has these two methods. One class each declares its own more vaguely, and so drops out.
@type_check_only
class NotALayer(Protocol):
    """Anything but a layer. Pass its `state_dict()`."""

    def __reduce_ex__(self, protocol: SupportsIndex, /) -> str | tuple[Any, ...]: ...

@type_check_only
class NotATransform(Protocol):
    """Anything but a transform, which is what the class of one gives when its parentheses are forgotten."""

    def __reduce__(self) -> str | tuple[Any, ...]: ...
