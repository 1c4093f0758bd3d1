"""What Paddle can join where the two sides of a tensor condition meet, and what comes of it.

The sides must have the same shape of lists, tuples and dicts. Each pair of leaves must be tensors, a tensor
and a number, numbers of one kind, or both None. A tensor loop asks much the same of a name before and after its body.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable, NamedTuple

from paddle_stubs.static.values import (
    GRAPH_ONLY,
    NONE,
    NUMBER,
    UNKNOWN,
    Items,
    Number,
    Tensor,
    Text,
    Value,
    join,
    options,
)


class Clash(NamedTuple):
    """Two values that cannot be joined. They are the offending items if `inside`, else the whole values."""

    first: Value
    second: Value
    inside: bool = False

    def describe(self, first_place: str, second_place: str) -> str:
        first, second = self.first.describe(), self.second.describe()
        return f"{'a container with ' if self.inside else ''}{first} {first_place} and {second} {second_place}"

    def advice(self) -> str:
        sides = (self.first, self.second)
        if any(isinstance(side, Items) for side in sides):
            return "give both the same count of tensors and the same keys, padding with zeros if need be"
        if any(side is NONE for side in sides):
            return "use a tensor such as `paddle.zeros_like(x)` in place of None"
        if all(isinstance(side, Number) for side in sides):
            return "write both as the same kind of number"
        return "a graph carries only tensors and numbers, so compute the tensor itself under the condition"


_Test = Callable[[Value, Value], bool]


def _is_known(value: Value) -> bool:
    return value is NONE or value.opaque or isinstance(value, (Tensor, Number, Items))


def _pairs(first: Items, second: Items) -> Iterator[tuple[Value, Value]]:
    if first.items is None or second.items is None:
        return
    if first.kind is dict and second.kind is dict and set(first.keys) == set(second.keys):
        theirs = dict(zip(second.keys, second.items))
        yield from ((item, theirs[key]) for key, item in zip(first.keys, first.items))
    else:
        yield from zip(first.items, second.items)


def _find(first: Value, second: Value, test: _Test) -> Clash | None:
    """A pair that fails `test`, provided that there is one whichever way Python conditions have gone."""
    found = None
    for ours in options(first):
        for theirs in options(second):
            found = _find_one(ours, theirs, test)
            if found is None:
                return None
    return found


def _find_one(first: Value, second: Value, test: _Test) -> Clash | None:
    if test(first, second):
        return Clash(first, second)
    if isinstance(first, Items) and isinstance(second, Items):
        for ours, theirs in _pairs(first, second):
            if found := _find(ours, theirs, test):
                return found._replace(inside=True)
    return None


def _shapes_differ(first: Value, second: Value) -> bool:
    if isinstance(first, Items) and isinstance(second, Items):
        return first.items is not None and second.items is not None and len(first.items) != len(second.items)
    return _is_known(first) and _is_known(second) and isinstance(first, Items) != isinstance(second, Items)


def _branches_differ(first: Value, second: Value) -> bool:
    if _shapes_differ(first, second) or first.opaque or second.opaque:
        return True
    if isinstance(first, Number) and isinstance(second, Number):
        return None not in (first.kind, second.kind) and first.kind is not second.kind
    return _is_known(first) and _is_known(second) and (first is NONE) != (second is NONE)


def _keys_differ(first: Value, second: Value) -> bool:
    if not (isinstance(first, Items) and isinstance(second, Items)):
        return False
    if (first.kind is dict) != (second.kind is dict):
        return True
    return first.kind is dict and None not in (first.items, second.items) and set(first.keys) != set(second.keys)


def _loop_refuses(before: Value, after: Value) -> bool:
    return _shapes_differ(before, after) or (isinstance(before, (Tensor, Number)) and (after is NONE or after.opaque))


def _loop_drops(before: Value, after: Value) -> bool:
    if isinstance(before, Text) and isinstance(after, Text):
        return None not in (before.constant, after.constant) and before != after
    return (before is NONE or before.opaque) and _is_known(after) and before != after


def branch_clash(first: Value, second: Value) -> Clash | None:
    """Why joining the two sides of a condition fails, if it does."""
    return _find(first, second, _branches_differ)


def key_clash(first: Value, second: Value) -> Clash | None:
    """Dicts that Paddle joins without complaint, under the first one's keys."""
    return _find(first, second, _keys_differ)


def loop_clash(before: Value, after: Value) -> Clash | None:
    """Why carrying a name round a loop fails, if it does."""
    return _find(before, after, _loop_refuses)


def loop_loss(before: Value, after: Value) -> Clash | None:
    """A change that a loop accepts but does not carry, because what it starts from is no tensor."""
    return _find(before, after, _loop_drops)


def merge(first: Value, second: Value) -> Value:
    """The value after a condition whose sides do not clash. Numbers that differ become tensors."""
    if isinstance(first, Number) and isinstance(second, Number):
        if None in (first.constant, second.constant):
            return NUMBER
        return first if first == second else GRAPH_ONLY
    if isinstance(first, (Tensor, Number)) and isinstance(second, (Tensor, Number)):
        return first if first == second else GRAPH_ONLY
    if isinstance(first, Items) and isinstance(second, Items) and first.items and second.items:
        return Items(first.kind, [merge(ours, theirs) for ours, theirs in _pairs(first, second)], keys=first.keys)
    joined = join(first, second)
    return join(joined, NUMBER) if any(isinstance(option, Number) for option in options(joined)) else joined


def enter_loop(value: Value) -> Value:
    """What the body of a tensor loop sees of a name that it assigns: numbers have become tensors."""
    if isinstance(value, Number):
        return GRAPH_ONLY
    if isinstance(value, Items) and value.items:
        items = tuple(map(enter_loop, value.items))
        return value if items == value.items else Items(value.kind, items, keys=value.keys)
    return UNKNOWN if any(isinstance(option, Number) for option in options(value)) else value
