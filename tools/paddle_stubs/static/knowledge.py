"""What follows from a description of a value, and how descriptions combine where Python paths meet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, Callable

from paddle_stubs.static.values import NONE, NUMBER, UNKNOWN, Class, Either, Items, Lost, Number, Tensor, Text, Value

MAX_OPTIONS = 8
MAX_NESTING = 3  # of containers that are looked into, which may also hold themselves
_MAX_NUMBER = 2**63
_MAX_TEXT = 1000


def options(value: Value) -> tuple[Value, ...]:
    return value.options if isinstance(value, Either) else (value,)


def present(value: Value) -> Value:
    """The value, given that it is not None."""
    return join_all(option for option in value.options if option is not NONE) if isinstance(value, Either) else value


def constant(value: object) -> Value:
    if isinstance(value, (list, tuple)):
        return Items(type(value), [constant(item) for item in value])
    return _scalar(value) if isinstance(value, (int, float, str)) else NONE if value is None else UNKNOWN


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: float | str) -> Value:
    if isinstance(value, str):
        return Text(value if len(value) < _MAX_TEXT else None)
    return Number(type(value), value if abs(value) < _MAX_NUMBER else None)


def constant_of(value: Value | None) -> Any:
    return value.constant if isinstance(value, (Number, Text)) else None


def concrete(value: Value, depth: int = 0) -> Any:
    """The Python object that the value certainly is. Raises LookupError if there is none."""
    if isinstance(value, Items) and value.items is not None and value.kind in (list, tuple) and depth < MAX_NESTING:
        return value.kind(concrete(item, depth + 1) for item in value.items)
    if value is not NONE and constant_of(value) is None:
        raise LookupError
    return constant_of(value)


def fold(function: Callable[..., object], *values: Value) -> Value | None:
    """The result of one of Python's own pure functions, if its arguments are constants that it takes."""
    try:
        return constant(function(*map(concrete, values)))
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return None


def truth(value: Value) -> bool | None:
    """How the value comes out as a condition, where that is certain."""
    if isinstance(value, (Number, Text)):
        return None if value.constant is None else bool(value.constant)
    if isinstance(value, Items):
        return None if value.items is None else bool(value.items)
    if isinstance(value, Either):
        return agreed(map(truth, value.options))
    return False if value is NONE else value.opaque or None


def agreed(verdicts: Iterable[bool | None]) -> bool | None:
    distinct = set(verdicts)
    return distinct.pop() if len(distinct) == 1 else None


def some(verdicts: set[bool | None]) -> bool | None:
    return True if True in verdicts else None if None in verdicts else False


def is_python(value: Value) -> bool:
    """Whether the value is certainly not a tensor."""
    return all(o is NONE or o.opaque or isinstance(o, Items) or getattr(o, "kind", None) for o in options(value))


def is_known(value: Value) -> bool:
    return all(o is NONE or o.opaque or isinstance(o, (Number, Items)) or is_tensor(o) for o in options(value))


def is_key(value: Value) -> bool:
    return value is NONE or constant_of(value) is not None or isinstance(value, Class)


def is_tensor(value: Value | None) -> bool:
    """Whether the value is a tensor by more than assumption."""
    return isinstance(value, Tensor) and not value.assumed


def item_of(container: Items) -> Value:
    """Any one item; for a dict, any one of its values."""
    return container.element if container.items is None else join_all(container.items)


def leaves(values: Iterable[Value], depth: int = 0) -> Iterator[Value]:
    """The values, and all that they may be or hold."""
    for value in values:
        for option in options(value):
            yield option
            if isinstance(option, Items) and depth < MAX_NESTING:
                yield from leaves([option.element] if option.items is None else dict.fromkeys(option.items), depth + 1)


def join_all(values: Iterable[Value]) -> Value:
    result: Value | None = None
    for value in values:
        result = value if result is None else join(result, value)
    return result or UNKNOWN


def join(first: Value, second: Value, depth: int = 0) -> Value:
    """A description that fits both values."""
    if first is second or first == second:
        return first
    result = list(options(first))
    for new in options(second):
        for index, old in enumerate(result):
            if common := _common(old, new, depth):
                result[index] = common
                break
        else:
            result.append(new)
    if UNKNOWN in result or len(result) > MAX_OPTIONS:
        result = [UNKNOWN, *(option for option in result if isinstance(option, Lost))]
    return result[0] if len(result) == 1 else Either(tuple(result))


def _common(first: Value, second: Value, depth: int) -> Value | None:
    if first == second or (isinstance(first, Lost) and isinstance(second, Lost)):
        return first
    if isinstance(first, Tensor) and isinstance(second, Tensor):
        ours, theirs, axes = first.axes, second.axes, None
        if ours is not None and theirs is not None and len(ours) == len(theirs):
            axes = tuple(one if one == other else NUMBER for one, other in zip(ours, theirs))
        dtype = first.dtype if first.dtype == second.dtype else None
        return Tensor(first.eager and second.eager, axes, dtype, first.assumed or second.assumed)
    if isinstance(first, Number) and isinstance(second, Number):
        return Number(first.kind if first.kind is second.kind else None)
    if isinstance(first, Items) and isinstance(second, Items) and (first.kind is dict) == (second.kind is dict):
        return _common_items(first, second, depth + 1) if depth < MAX_NESTING else UNKNOWN
    return Text() if isinstance(first, Text) and isinstance(second, Text) else None


def _common_items(first: Items, second: Items, depth: int) -> Items:
    kind = first.kind if first.kind is second.kind else list
    result = Items(kind, graph_length=first.graph_length if first.graph_length == second.graph_length else None)
    result.born, result.lost = min(first.born, second.born), first.lost or second.lost
    ours, theirs = first.items, second.items
    if ours is not None and theirs is not None and len(ours) == len(theirs) and first.keys == second.keys:
        result.items, result.keys = tuple(join(one, other, depth) for one, other in zip(ours, theirs)), first.keys
    else:
        parts = [part for side in (first, second) for part in ([side.element] if side.items is None else side.items)]
        result.element = parts[0] if parts else UNKNOWN
        for part in parts[1:]:
            result.element = join(result.element, part, depth)
    return result
