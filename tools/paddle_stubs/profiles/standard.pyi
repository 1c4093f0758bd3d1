# The standard profile. strict.pyi says what each switch is for.
from collections.abc import Callable
from typing import Any, Generic, Protocol, overload, type_check_only

from typing_extensions import Concatenate, ParamSpec, TypeAlias, TypeVar

from paddle import Tensor
from paddle._jedi import TYPE_CHECKING
from paddle._typing.matching import OneClass, Unannotated
from paddle.nn.layer.layers import _HasForward
from paddle_stubs.profiles._unions import Forward, HasForwardExceptInMypy
from paddle_stubs.profiles.strict import Constant, EitherSpelling, Layer as _StrictLayer, Option, _Forward, _Function

__all__ = ["Absent", "Call", "Constant", "KeywordCall", "Layer", "Option", "OverloadedCall"]

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)
_U_co = TypeVar("_U_co", covariant=True)
_LayerT_co = TypeVar("_LayerT_co", covariant=True)
_R = TypeVar("_R")
_P = ParamSpec("_P")
_Q = ParamSpec("_Q")
_TensorT = TypeVar("_TensorT", bound=Tensor)
_OverloadsT = TypeVar(
    "_OverloadsT", bound=_Both[Tensor, tuple[Any, ...]] | _Both[tuple[Any, Any], tuple[Any, Any, Any]]
)

Absent: TypeAlias = Any  # `Tensor | Any` demands no test for None, and still reports what a Tensor lacks

if not TYPE_CHECKING:  # for Jedi, which loses a union with `Any`
    Absent = None

class Layer(_StrictLayer):
    def __getattr__(self, name: str) -> Any: ...  # parameters, buffers and sublayers are registered by name

@type_check_only
class _Both(Protocol[_T_co, _U_co]):
    """A function with overloads for both results. One that gives their union does not fit."""

    @overload
    def __call__(self, *args: Any, **kwargs: Any) -> _T_co: ...
    @overload
    def __call__(self, *args: Any, **kwargs: Any) -> _U_co: ...  # type: ignore[overload-cannot-match]  # pyright: ignore[reportOverlappingOverload]

@type_check_only
class Call(_Function[_LayerT_co]):
    @overload
    def __get__(self, layer: None, owner: object, /) -> Callable[..., Any]: ...
    @overload  # the commonest case, which needs no second step
    def __get__(self, layer: _HasForward[_P, _TensorT], owner: object, /) -> Callable[_P, _TensorT]: ...
    @overload
    def __get__(self, layer: HasForwardExceptInMypy[_P, _T], owner: object, /) -> Forward[_P, _T]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, OneClass[_T]], owner: object, /) -> Callable[_P, _T]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, object], owner: object, /) -> Callable[_P, Any]: ...

@type_check_only
class KeywordCall(_Function[_LayerT_co], Generic[_LayerT_co, _Q, _R]):
    def __init__(self, spelling: Callable[Concatenate[_LayerT_co, _Q], _R], /) -> None: ...
    @overload
    def __get__(self, layer: None, owner: object, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, _TensorT], owner: object, /) -> EitherSpelling[_P, _Q, _TensorT]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, _R], owner: object, /) -> EitherSpelling[_P, _Q, _R]: ...
    @overload
    def __get__(self, layer: HasForwardExceptInMypy[_P, _T], owner: object, /) -> Forward[_P, _T]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, OneClass[_T]], owner: object, /) -> Callable[_P, _T]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, object], owner: object, /) -> Callable[_P, Any]: ...

@type_check_only
class OverloadedCall(_Function[_LayerT_co]):
    @overload
    def __get__(self, layer: None, owner: object, /) -> Callable[..., Any]: ...
    @overload  # an unannotated override, which the next would take for overloads
    def __get__(self, layer: _HasForward[_P, Unannotated], owner: object, /) -> Callable[_P, Any]: ...
    @overload
    def __get__(self, layer: _Forward[_OverloadsT], owner: object, /) -> _OverloadsT: ...
    @overload
    def __get__(self, layer: HasForwardExceptInMypy[_P, _T], owner: object, /) -> Forward[_P, _T]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, OneClass[_T]], owner: object, /) -> Callable[_P, _T]: ...
    @overload
    def __get__(self, layer: _HasForward[_P, object], owner: object, /) -> Callable[_P, Any]: ...
