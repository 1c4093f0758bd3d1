# Hand-written, and only in the stubs: lets a class stand in for a module (see `_callable_modules`).
from typing import Generic, TypeVar, type_check_only

_FunctionT = TypeVar("_FunctionT")

@type_check_only
class Unbound(Generic[_FunctionT]):
    """A function in a class that is never bound. Unlike `staticmethod`, it keeps all the function's overloads."""

    def __init__(self, function: _FunctionT, /) -> None: ...
    def __get__(self, instance: object, owner: type, /) -> _FunctionT: ...
