# Turns a result that is a union into `Any`, and keeps every other. Most are "a record or a tuple, by a flag".
# The choice is made among the overloads of a `__get__`, so the call itself has one signature and plain messages.
from collections.abc import Callable
from typing import Any, Generic, Protocol, overload, type_check_only

from typing_extensions import ParamSpec, TypeVar, TypeVarTuple, Unpack

from paddle._typing.matching import OneClass

_P = ParamSpec("_P")
_T = TypeVar("_T")
_ClassT = TypeVar("_ClassT")
_TupleT = TypeVar("_TupleT")
_Items = TypeVarTuple("_Items")
_T_co = TypeVar("_T_co", covariant=True)
_U_co = TypeVar("_U_co", covariant=True)

@type_check_only
class HasForwardExceptInMypy(Protocol[_P, _T_co]):
    """mypy does not take a plain method for overloads. It cannot use `Forward`, and needs only `OneClass`."""

    @overload
    def forward(self, *args: _P.args, **kwargs: _P.kwargs) -> _T_co: ...
    @overload
    def forward(self, *args: Any, **kwargs: Any) -> object: ...

@type_check_only
class _PartlyUnknown(Protocol):
    """Every object fits its result, as in `tuple | Unknown`, which checkers infer for unannotated code."""

    def fits(self, value: object, /) -> object: ...

@type_check_only
class _Gives(Protocol[_T_co, _U_co]):
    """Its result passes for both types."""

    def result(self) -> _T_co: ...
    def same_result(self) -> _U_co: ...

@type_check_only
class _Result(Generic[_T]):
    """Shows a result to the protocols above."""

    def fits(self, value: _T, /) -> object: ...
    def result(self) -> _T: ...
    def same_result(self) -> _T: ...

@type_check_only
class _Choice(_Result[_T], Generic[_P, _T]):
    @overload
    def __get__(self: _PartlyUnknown, call: object, owner: object, /) -> Callable[_P, Any]: ...
    @overload  # the class of a tuple has lost its length in pyrefly
    def __get__(
        self: _Gives[OneClass[_ClassT], tuple[Unpack[_Items]]],
        call: _Gives[OneClass[_ClassT], _TupleT],
        owner: object,
        /,
    ) -> Callable[_P, _TupleT]: ...
    @overload
    def __get__(self: _Gives[OneClass[_ClassT], object], call: object, owner: object, /) -> Callable[_P, _ClassT]: ...
    @overload
    def __get__(self, call: object, owner: object, /) -> Callable[_P, Any]: ...  # type: ignore[overload-cannot-match]  # a union

@type_check_only
class Forward(_Result[_T], Generic[_P, _T]):
    """A layer's `forward`, called through the layer."""

    __call__: _Choice[_P, _T]
