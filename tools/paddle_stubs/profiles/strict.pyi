# The strict profile. The other two state only where they differ from it.
from collections.abc import Callable
from typing import Annotated, Any, Generic, Protocol, overload, type_check_only

from typing_extensions import Concatenate, ParamSpec, TypeAlias, TypeVar

from paddle._typing import DTypeLike
from paddle.nn.layer.layers import _HasForward

__all__ = ["Absent", "Call", "Constant", "KeywordCall", "Layer", "Option", "OverloadedCall"]

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)
_LayerT_co = TypeVar("_LayerT_co", covariant=True)
_R = TypeVar("_R")
_P = ParamSpec("_P")
_Q = ParamSpec("_Q")

# `Annotated` passes a type through unchanged, and unlike `| Never` it leaves no trace in messages.
Option: TypeAlias = Annotated[_T, "option"]
"""A parameter that takes one of these strings."""
Constant: TypeAlias = Annotated[_T, "constant"]
"""A number for a layer's constructor. A 0-D tensor may run there, but most tensors there are a mistake."""
Absent: TypeAlias = None
"""What stands in for a `grad` or a `bias` that is not there."""

# The base of `paddle.nn.Layer`. It has the same name because checkers name it in their messages.
class Layer:
    def __init__(self, name_scope: str | None = None, dtype: DTypeLike | None = "float32") -> None: ...

@type_check_only
class _Forward(Protocol[_T_co]):
    @property
    def forward(self) -> _T_co: ...

@type_check_only
class EitherSpelling(Protocol[_P, _Q, _T_co]):
    @overload
    def __call__(self, *inputs: _P.args, **kwargs: _P.kwargs) -> _T_co: ...
    @overload
    def __call__(self, *inputs: _Q.args, **kwargs: _Q.kwargs) -> _T_co: ...

@type_check_only
class _Function(Generic[_LayerT_co]):
    """pyright skips `__get__` for signature help, and where a layer is passed as a function."""

    def __call__(self: _Function[_HasForward[_P, _T]], *inputs: _P.args, **kwargs: _P.kwargs) -> _T: ...

@type_check_only
class Call(_Function[_LayerT_co]):
    """The `__call__` of most layers."""

    @overload
    def __get__(self, layer: None, owner: object, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, _T], owner: object, /) -> Callable[_P, _T]: ...

@type_check_only
class KeywordCall(_Function[_LayerT_co], Generic[_LayerT_co, _Q, _R]):
    """The `__call__` of a layer that also takes its inputs under other names, as `Conv2D` takes `input=`."""

    def __init__(self, spelling: Callable[Concatenate[_LayerT_co, _Q], _R], /) -> None: ...
    @overload
    def __get__(self, layer: None, owner: object, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, _T], owner: object, /) -> EitherSpelling[_P, _Q, _T]: ...

@type_check_only
class OverloadedCall(_Function[_LayerT_co]):
    """The `__call__` of a layer whose `forward` has overloads, of which a ParamSpec would keep only the first."""

    @overload
    def __get__(self, layer: None, owner: object, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, layer: _Forward[_T], owner: object, /) -> _T: ...
