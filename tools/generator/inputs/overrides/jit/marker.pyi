from collections.abc import Callable
from typing import Protocol, overload, type_check_only

from typing_extensions import TypeVar

_FunctionT = TypeVar("_FunctionT", bound=Callable[..., object])

@type_check_only
class _Marker(Protocol):
    def __call__(self, fn: _FunctionT, /) -> _FunctionT: ...

@overload
def not_to_static(func: _FunctionT) -> _FunctionT: ...
@overload
def not_to_static(func: None = ...) -> _Marker: ...
@overload
def unified(fn: _FunctionT, *, for_sot=..., for_ast=...) -> _FunctionT: ...
@overload
def unified(fn: None = ..., *, for_sot=..., for_ast=...) -> _Marker: ...
