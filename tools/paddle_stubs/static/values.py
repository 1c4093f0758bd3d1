"""What the checker knows of a value, and how that knowledge combines where Python paths meet."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Callable, NamedTuple

from paddle_stubs.static.findings import Code, Located

_MAX_OPTIONS = 8
_MAX_ITEMS = 64
_MAX_NESTING = 4


class Value:
    # True for what is certainly neither a tensor, a number, None nor a container: no graph can carry it.
    opaque = False

    def describe(self) -> str:
        return "a value"


class Marker(Value):
    """A value that is known by its identity alone."""

    def __init__(self, description: str) -> None:
        self._description = description

    def describe(self) -> str:
        return self._description


UNKNOWN: Value = Marker("another value")
UNBOUND: Value = Marker("nothing")
NONE: Value = Marker("None")


@dataclass(frozen=True)
class Tensor(Value):
    """A graph value. Some, like the result of `x.item()`, are plain Python values when run eagerly."""

    eager: bool

    def describe(self) -> str:
        return "a tensor"


TENSOR = Tensor(eager=True)
GRAPH_ONLY = Tensor(eager=False)


@dataclass(frozen=True)
class Number(Value):
    """A bool, int or float. One of unknown kind may also be a graph value, as a dynamic dimension is."""

    kind: type | None = None
    constant: float | None = None

    def describe(self) -> str:
        return "a number" if self.kind is None else "an int" if self.kind is int else f"a {self.kind.__name__}"


NUMBER = Number()
BOOL = Number(bool)
TRUE = Number(bool, True)
FALSE = Number(bool, False)


@dataclass(frozen=True)
class Text(Value):
    constant: str | None = None
    opaque = True

    def describe(self) -> str:
        return "a string"


class Items(Value):
    """A list, tuple, dict or other iterable. The one mutable value: it forgets what a change may have falsified."""

    def __init__(
        self,
        kind: type,
        items: Sequence[Value] | None = None,
        *,
        element: Value | None = None,
        keys: Sequence[object] = (),
        first: Value | None = None,
        graph_length: bool | None = False,
    ) -> None:
        self.kind = kind
        self.keys = tuple(keys)  # of a dict or a named tuple, in the order of `items`
        self.graph_length = graph_length  # whether a loop over it is a graph loop; None when that cannot be told
        self.first = first  # the start of a count whose end is not known
        self.holders = 0  # names and containers that have referred to it
        self.items = None if items is None else tuple(items)
        self._element = element
        parts = [part for item in self.items or [element or UNKNOWN] for part in options(item)]
        self.nesting: int = 1 + max((part.nesting for part in parts if isinstance(part, Items)), default=0)
        if self.nesting > _MAX_NESTING:
            self.items, self._element, self.nesting = None, UNKNOWN, 1
        elif self.items is not None and len(self.items) > _MAX_ITEMS:
            self.forget_length()

    @property
    def element(self) -> Value:
        """Any one item; for a dict, any one of its values."""
        if self._element is None:
            self._element = join_all(self.items or ())
        return self._element

    def forget_length(self) -> None:
        self._element = self.element
        self.items = None

    def forget(self) -> None:
        if self.kind is not tuple:
            self.items, self.first, self._element = None, None, UNKNOWN

    def describe(self) -> str:
        if self.items is None:
            return f"a {self.kind.__name__}"
        if not self.items:
            return f"an empty {self.kind.__name__}"
        if self.kind is dict:
            return f"a dict of {', '.join(map(repr, self.keys))}"
        return f"a {self.kind.__name__} of {len(self.items)}"


@dataclass(frozen=True)
class Either(Value):
    """One of several values, as Python conditions decide."""

    options: tuple[Value, ...]

    def describe(self) -> str:
        return " or ".join(dict.fromkeys(option.describe() for option in self.options))


class Fact(NamedTuple):
    """A Python condition, and how it came out on the path being followed."""

    test: ast.expr
    holds: bool


@dataclass(frozen=True)
class Lost(Value):
    """What a name holds once conversion has dropped its value. That does harm only if the name is read."""

    code: Code
    message: str
    cause: Located
    at_read: bool = False  # reported where it is read, rather than at its cause
    given: tuple[Fact, ...] = ()  # the Python conditions under which it is lost


@dataclass(frozen=True)
class Deleted(Value):
    statement: ast.Delete


@dataclass(frozen=True)
class External(Value):
    """Something imported or built in that the stubs do not describe, by its dotted name."""

    name: str


@dataclass(frozen=True)
class Alias(Value):
    """A type expression that is read only when an annotation names it."""

    expression: ast.expr
    lookup: Callable[[ast.Name], Value]


def options(value: Value) -> tuple[Value, ...]:
    return value.options if isinstance(value, Either) else (value,)


def present(value: Value) -> Value:
    """The value, given that it is not None."""
    if not isinstance(value, Either):
        return value
    return join_all(option for option in value.options if option is not NONE)


def constant(value: object) -> Value:
    if value is None:
        return NONE
    if isinstance(value, (bool, int, float)):
        return Number(type(value), value)
    return Text(value) if isinstance(value, str) else UNKNOWN


def constant_of(value: Value) -> float | str | None:
    return value.constant if isinstance(value, (Number, Text)) else None


def truth(value: Value) -> bool | None:
    """How the value comes out as a condition, where that is certain."""
    if value is NONE:
        return False
    if isinstance(value, Items):
        return None if value.items is None else bool(value.items)
    known = constant_of(value)
    return None if known is None else bool(known)


def hold(value: Value) -> Value:
    """Note that one more name or container refers to the value."""
    if isinstance(value, Items):
        value.holders += 1
    elif isinstance(value, Either):
        for option in value.options:
            hold(option)
    return value


def share(value: Value) -> Value:
    """Note that the value can be reached, and so changed, in ways that are not followed."""
    return hold(hold(value))


def given(value: Value, fact: Fact) -> Value:
    """The value, with any loss in it tied to the fact."""
    if isinstance(value, Lost) and len(value.given) < _MAX_OPTIONS:
        return replace(value, given=(*value.given, fact))
    if isinstance(value, Either):
        return Either(tuple(given(option, fact) for option in value.options))
    return value


def join_all(values: Iterable[Value]) -> Value:
    result: Value | None = None
    for value in values:
        result = value if result is None else join(result, value)
    return result or UNKNOWN


def join(first: Value, second: Value) -> Value:
    """A description that fits both values."""
    if first is second or first == second:
        return first
    result = list(options(first))
    for new in options(second):
        for index, old in enumerate(result):
            common = _common(old, new)
            if common is not None:
                result[index] = common
                break
        else:
            result.append(new)
    if UNKNOWN in result or len(result) > _MAX_OPTIONS:
        result = [UNKNOWN, *(option for option in result if isinstance(option, Lost))]
    return result[0] if len(result) == 1 else Either(tuple(result))


def _common(first: Value, second: Value) -> Value | None:
    if first == second or (isinstance(first, Lost) and isinstance(second, Lost)):
        return first
    if isinstance(first, Tensor) and isinstance(second, Tensor):
        return GRAPH_ONLY
    if isinstance(first, Number) and isinstance(second, Number):
        return Number(first.kind if first.kind is second.kind else None)
    if isinstance(first, Text) and isinstance(second, Text):
        return Text()
    if isinstance(first, Items) and isinstance(second, Items) and (first.kind is dict) == (second.kind is dict):
        return _common_items(first, second)
    return None


def _common_items(first: Items, second: Items) -> Items:
    kind = first.kind if first.kind is second.kind else list
    length = first.graph_length if first.graph_length == second.graph_length else None
    ours, theirs = first.items, second.items
    if ours is not None and theirs is not None and len(ours) == len(theirs) and first.keys == second.keys:
        result = Items(kind, list(map(join, ours, theirs)), keys=first.keys, graph_length=length)
    else:
        element = join_all(side.element for side in (first, second) if side.items != ())
        result = Items(kind, element=element, graph_length=length)
    result.holders = max(first.holders, second.holders)
    return result
