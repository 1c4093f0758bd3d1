# The gradual profile. strict.pyi says what each switch is for.
from collections.abc import Callable
from typing import Any, Generic, Protocol, overload, type_check_only

from typing_extensions import ParamSpec, TypeAlias, TypeAliasType, TypeVar

from paddle import Tensor
from paddle._typing.matching import Unannotated
from paddle_stubs.profiles._unions import Forward, HasForwardExceptInMypy
from paddle_stubs.profiles.standard import Absent, _Both
from paddle_stubs.profiles.strict import _Forward

__all__ = ["Absent", "Call", "Constant", "KeywordCall", "Layer", "Option", "OverloadedCall"]

_P = ParamSpec("_P")
_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)
_PairT = TypeVar("_PairT", bound=tuple[Tensor, Tensor])

AnyString = TypeAliasType("AnyString", str)  # beside a plain `str`, ty would drop the options and complete none
Option: TypeAlias = _T | AnyString
Constant: TypeAlias = _T | Tensor

class Layer:
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...  # a `type[Layer]` stands for any subclass
    def __getattr__(self, name: str) -> Any: ...

@type_check_only
class _Gives(Protocol[_T_co]):
    def forward(self, *inputs: Any, **kwargs: Any) -> _T_co: ...

@type_check_only
class _WithoutCache(Protocol):
    @overload
    def __call__(self, *inputs: Tensor | None, **kwargs: Tensor | None) -> Tensor: ...
    @overload
    def __call__(self, *inputs: Any, **kwargs: Any) -> Any: ...

@type_check_only
class _Function(Generic[_T_co]):
    def __call__(self, *inputs: Any, **kwargs: Any) -> Any: ...

@type_check_only
class Call(_Function[_T_co]):
    @overload  # also a `forward` whose result is not known, which the next overload would take for a tensor
    def __get__(self, layer: _Gives[Unannotated] | None, owner: object, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, layer: _Gives[Tensor], owner: object, /) -> Callable[..., Tensor]: ...
    @overload
    def __get__(self, layer: HasForwardExceptInMypy[_P, _PairT], owner: object, /) -> Forward[..., _PairT]: ...
    @overload
    def __get__(self, layer: _Gives[_PairT], owner: object, /) -> Callable[..., _PairT]: ...  # type: ignore[overload-cannot-match]  # it is for mypy
    @overload
    def __get__(self, layer: object, owner: object, /) -> Callable[..., Any]: ...

@type_check_only
class KeywordCall(Call[object]):
    def __init__(self, spelling: object, /) -> None: ...

@type_check_only
class OverloadedCall(_Function[_T_co]):
    @overload
    def __get__(self, layer: _Gives[Unannotated] | None, owner: object, /) -> Callable[..., Any]: ...
    @overload
    def __get__(self, layer: _Forward[_Both[Tensor, tuple[Any, ...]]], owner: object, /) -> _WithoutCache: ...
    @overload
    def __get__(self, layer: object, owner: object, /) -> Callable[..., Any]: ...
