"""What Paddle can join where the two sides of a tensor condition meet, and what comes of it.

The sides must have the same shape of lists, tuples and dicts. Each pair of leaves must be tensors of one dtype and
rank, a tensor and a number, numbers of one kind, or both None. A tensor loop asks much the same of a name before and
after its body.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable, NamedTuple

from paddle_stubs.static import values as v
from paddle_stubs.static.knowledge import MAX_NESTING, is_known, join, options
from paddle_stubs.static.values import GRAPH_ONLY, NONE, NUMBER, UNKNOWN, Items, Number, Tensor, Value


class Clash(NamedTuple):
    """Two values that cannot be joined. They are the offending items if `inside`, else the whole values."""

    first: Value
    second: Value
    inside: bool = False

    def describe(self, first_place: str, second_place: str) -> str:
        """What differs, and the mend."""
        first, second, inside = self
        names, sides = [str(first), str(second)], (first, second)
        if isinstance(first, Tensor) and isinstance(second, Tensor):
            by_dtype = _differ(first.dtype, second.dtype)
            names = [f"a tensor of {t.dtype if by_dtype else f'rank {len(t.axes or ())}'}" for t in (first, second)]
            advice = "make them alike with `astype`" if by_dtype else "make them alike with `reshape`"
        elif any(isinstance(side, Items) for side in sides):
            advice = "give both the same count of tensors and the same keys, padding with zeros if need be"
        elif NONE in sides:
            advice = "use a tensor such as `paddle.zeros_like(x)` in place of None"
        elif all(isinstance(side, Number) for side in sides):
            advice = "write both as the same kind of number"
        else:
            advice = "a graph carries only tensors and numbers, so compute the tensor itself under the condition"
        return f"{'a container with ' * inside}{names[0]} {first_place} and {names[1]} {second_place}; {advice}"


def _pairs(first: Items, second: Items) -> Iterator[tuple[Value, Value]]:
    theirs = second.items or ()
    if first.kind is dict and set(first.keys) == set(second.keys):
        theirs = tuple(theirs[second.keys.index(key)] for key in first.keys)
    return zip(first.items or (), theirs)


def find_clash(first: Value, second: Value, test: Callable[[Value, Value], bool], depth: int = 0) -> Clash | None:
    """A pair that fails `test`, provided that there is one whichever way Python conditions have gone."""
    found = None
    for ours in options(first):
        for theirs in options(second):
            found = Clash(ours, theirs, depth > 0) if test(ours, theirs) else None
            if not found and isinstance(ours, Items) and isinstance(theirs, Items) and depth < MAX_NESTING:
                found = next(filter(None, (find_clash(*pair, test, depth + 1) for pair in _pairs(ours, theirs))), None)
            if not found:
                return None
    return found


def _differ(first: object, second: object) -> bool:
    return first is not None and second is not None and first != second


def structures_differ(first: Value, second: Value) -> bool:
    if isinstance(first, Items) and isinstance(second, Items):
        return first.items is not None and second.items is not None and len(first.items) != len(second.items)
    return is_known(first) and is_known(second) and isinstance(first, Items) != isinstance(second, Items)


def branches_differ(first: Value, second: Value) -> bool:
    """Whether joining the two sides of a condition fails."""
    if isinstance(first, Tensor) and isinstance(second, Tensor):
        ranks = [None if side.axes is None else len(side.axes) for side in (first, second)]
        return _differ(first.dtype, second.dtype) or _differ(*ranks)
    if isinstance(first, Number) and isinstance(second, Number):
        return _differ(first.kind, second.kind)
    if structures_differ(first, second) or first.opaque or second.opaque:
        return True
    return is_known(first) and is_known(second) and (first is NONE) != (second is NONE)


def keys_differ(first: Value, second: Value) -> bool:
    """Whether these are dicts that Paddle joins without complaint, under the first one's keys."""
    if not (isinstance(first, Items) and isinstance(second, Items)) or dict not in (first.kind, second.kind):
        return False
    exact = None not in (first.items, second.items)
    return first.kind is not second.kind or (exact and set(first.keys) != set(second.keys))


def any_clash(first: Value, second: Value) -> Clash | None:
    return find_clash(first, second, branches_differ) or find_clash(first, second, keys_differ)


def is_absent(value: Value) -> bool:
    """Whether Paddle certainly takes the variable for undefined, as it does one that holds None."""
    if isinstance(value, v.Either):
        return all(map(is_absent, value.options))
    return value is v.UNBOUND or value is NONE or isinstance(value, v.Lost)


def merge(first: Value, second: Value, depth: int = 0) -> Value:
    """The value after a condition whose sides do not clash. Numbers that differ become tensors."""
    if first is second and isinstance(first, Tensor):
        return first
    if isinstance(first, Number) and isinstance(second, Number):
        return NUMBER if None in (first.constant, second.constant) else first if first == second else GRAPH_ONLY
    if {type(first), type(second)} == {Tensor, Number}:
        return GRAPH_ONLY
    if isinstance(first, Items) and isinstance(second, Items) and first is not second and depth < MAX_NESTING:
        if first.array_line or second.array_line:
            return first if first.array_line else second
        if first.items and second.items and len(first.items) == len(second.items):
            return Items(first.kind, [merge(*pair, depth + 1) for pair in _pairs(first, second)], keys=first.keys)
    joined = join(first, second)
    return join(joined, NUMBER) if any(isinstance(option, Number) for option in options(joined)) else joined


def enter_loop(value: Value) -> Value:
    """What the body of a tensor loop sees of a name that it assigns: numbers have become tensors."""
    if isinstance(value, Items) and value.items and any(isinstance(item, Number) for item in value.items):
        return Items(value.kind, [GRAPH_ONLY if isinstance(i, Number) else i for i in value.items], keys=value.keys)
    numeric = any(isinstance(option, Number) for option in options(value))
    return GRAPH_ONLY if isinstance(value, Number) else UNKNOWN if numeric else value
