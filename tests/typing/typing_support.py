"""Hold a real value against the type that the checkers were asked to confirm."""

from collections.abc import Collection, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import numpy as np

import paddle

_T = TypeVar("_T")


def check(value: _T, expected: object) -> _T:
    """Give `value` back, or fail unless it is of the type `expected`, items included."""
    if expected is Any or expected is object:
        raise TypeError(f"every value is {expected}: name the type that this one has at run time")
    assert matches(value, expected), f"expected {expected}, got {type(value)}: {value!r:.300}"
    return value


def matches(value: Any, expected: Any) -> bool:
    origin, arguments = get_origin(expected), get_args(expected)
    if expected is Any:
        return True
    if expected is paddle.Tensor:  # the one annotation also stands for a value in a graph
        return isinstance(value, (paddle.Tensor, paddle.pir.Value))
    if origin is None:
        return isinstance(value, NoneType if expected is None else expected)
    if origin is Union or origin is UnionType:
        return any(matches(value, member) for member in arguments)
    if origin is Literal:
        return any(type(value) is type(member) and value == member for member in arguments)
    if origin is np.typing.NDArray or origin is np.ndarray:
        scalar = arguments[0] if origin is np.typing.NDArray else get_args(arguments[1])[0]
        return isinstance(value, np.ndarray) and (scalar is Any or np.issubdtype(value.dtype, scalar))
    return isinstance(value, origin) and _items_match(value, origin, arguments)


def _items_match(value: Any, origin: type, arguments: tuple[Any, ...]) -> bool:
    if origin is tuple and arguments[-1:] != (...,):
        return len(value) == len(arguments) and all(map(matches, value, arguments))
    if origin is type:
        return issubclass(value, arguments[0])
    if issubclass(origin, Mapping):
        return all(matches(key, arguments[0]) and matches(item, arguments[1]) for key, item in value.items())
    if issubclass(origin, Collection):
        return all(matches(item, arguments[0]) for item in value)
    return True  # an iterator would be used up by looking, and other classes do not show their arguments
