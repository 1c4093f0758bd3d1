# The strict profile. The other two state only where they differ from it.
from typing import Annotated

from typing_extensions import ParamSpec, TypeAlias, TypeVar

from paddle._typing import DTypeLike
from paddle._typing.matching import Unannotated
from paddle.nn.layer.layers import _HasForward

__all__ = ["Absent", "Input", "Layer", "Lenient", "Option"]

_T = TypeVar("_T")
_P = ParamSpec("_P")

# `Annotated` passes a type through unchanged, and unlike `| Never` it leaves no trace in messages.
Option: TypeAlias = Annotated[_T, "option"]
"""A parameter that takes one of these strings."""
Input: TypeAlias = Annotated[_T, "input"]
"""An argument of a layer that declares its own `__call__`."""
Lenient: TypeAlias = Unannotated
"""The `self` of the last `__call__` of a layer that overloads `forward`, which takes any arguments. No layer fits."""
Absent: TypeAlias = None
"""What stands in for a `grad` or a `bias` that is not there."""

# The base of `paddle.nn.Layer`. It has the same name because checkers name it in their messages.
class Layer:
    def __init__(self, name_scope: str | None = None, dtype: DTypeLike | None = "float32") -> None: ...
    def __call__(self: _HasForward[_P, _T], *inputs: _P.args, **kwargs: _P.kwargs) -> _T: ...
