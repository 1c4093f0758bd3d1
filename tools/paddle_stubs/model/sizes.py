"""Sizes for the dynamic axes, in the order in which they are tried."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from paddle_stubs.model.specs import Spec

Shapes = tuple[tuple[int, ...], ...]  # one for each input
Axes = Mapping[str, tuple[int, int]]  # the sizes that the user gave

# Each entry is the two sizes of one attempt. Those of a batch are neighbours, so that a wrong `reshape([-1, n])`
# cannot pass because both happen to divide.
_BATCHES = [(2, 3), (16, 17), (128, 129)]
_VECTORS = [(2, 3), (2, 4), (8, 16), (48, 96), (1024, 2048)]
_LENGTHS = [(5, 7), (8, 16), (3, 4), (48, 96), (128, 256), (1024, 2048)]
_SIDES = [(64, 96), (64, 128), (128, 256), (224, 448), (256, 512), (16, 32), (5, 7)]
_MOST = 2_000_000  # elements in all the inputs, for any attempt but the first
BATCH = "batch"  # the one name that promises independent samples


class Axis(NamedTuple):
    """Dynamic axes that have one size in every run."""

    name: str
    places: tuple[tuple[int, int], ...]  # each is the number of an input, and of an axis in it

    @property
    def leads(self) -> bool:
        return all(axis == 0 for _, axis in self.places)

    def size(self, shapes: Shapes) -> int:
        return shapes[self.places[0][0]][self.places[0][1]]

    def resized(self, shapes: Shapes, size: int) -> Shapes:
        return tuple(
            tuple(size if (number, axis) in self.places else old for axis, old in enumerate(shape))
            for number, shape in enumerate(shapes)
        )


def dynamic_axes(specs: Sequence[Spec], one: Shapes, two: Shapes) -> list[Axis]:
    """The axes of an attempt. Those that share both of their sizes are one, unless they have different names."""
    places = [(number, axis) for number, spec in enumerate(specs) for axis in spec.dynamic]
    sizes = {(n, axis): (one[n][axis], two[n][axis]) for n, axis in places}
    names = {sizes[n, axis]: str(specs[n].shape[axis]) for n, axis in places if specs[n].shape[axis] != "?"}
    groups: dict[tuple[str, tuple[int, int]], list[tuple[int, int]]] = {}
    for n, axis in places:
        name = str(specs[n].shape[axis])
        groups.setdefault((names.get(sizes[n, axis], "?") if name == "?" else name, sizes[n, axis]), []).append(
            (n, axis)
        )
    return [Axis(name, tuple(group)) for (name, _), group in groups.items()]


def batch_axis(axes: Sequence[Axis]) -> Axis | None:
    """The axis named `batch`, or else the one that looks like it."""
    named = [axis for axis in axes if axis.name == BATCH]
    return next(iter(named or [axis for axis in axes if axis.leads]), None)


def is_tied(specs: Sequence[Spec], one: Shapes, two: Shapes) -> bool:
    """Whether a first axis that is only `?` has the sizes of a later axis."""
    return any(
        not axis.leads and any(index == 0 and specs[number].shape[0] == "?" for number, index in axis.places)
        for axis in dynamic_axes(specs, one, two)
    )


def attempts(specs: Sequence[Spec], given: Axes) -> list[tuple[Shapes, Shapes]]:
    """Pairs of shapes to try. The first keeps apart all axes that may differ, and the last tie batch and length."""
    return sorted(_attempts(specs, given), key=lambda pair: is_tied(specs, *pair))


def _attempts(specs: Sequence[Spec], given: Axes) -> Iterator[tuple[Shapes, Shapes]]:
    dynamic = [spec for spec in specs if spec.dynamic]
    batches = _VECTORS if all(len(spec.shape) == 1 for spec in dynamic) else _BATCHES
    first = next((spec for spec in dynamic if spec.dynamic[-1]), None)
    lengths = _SIDES if first and _is_picture(first) else _LENGTHS
    # The first axis of these may be a length, as in an adjacency matrix or a time-major sequence.
    unsure = [spec for spec in dynamic if spec.dynamic[0] == 0 and len(spec.shape) <= 3]
    unbatched = [group for n in (0, 1, len(unsure), 2) for group in itertools.combinations(unsure, n)][:12]
    rungs = [(batches[0], length) for length in lengths] + [(batch, lengths[0]) for batch in batches[1:]]
    seen: set[tuple[Shapes, Shapes]] = set()
    for (batch, length), group, form in itertools.product(rungs, unbatched, ("oblong", "square", "pyramid")):
        if form != "oblong" or (length == lengths[0] and lengths is _SIDES):
            one, two = (_shapes(specs, given, which, batch[which], length[which], group, form) for which in (0, 1))
            if (one, two) not in seen and (not seen or elements(two) <= _MOST):
                seen.add((one, two))
                yield one, two


def _shapes(
    specs: Sequence[Spec],
    given: Axes,
    which: int,
    batch: int,
    length: int,
    unbatched: Sequence[Spec],
    form: str,
) -> Shapes:
    named = {name: sizes[which] for name, sizes in given.items()}
    later = dict.fromkeys(size for spec in specs for size in spec.shape[1:] if isinstance(size, str) and size != "?")
    leading = dict.fromkeys(size for spec in specs for size in spec.shape[:1] if isinstance(size, str) and size != "?")
    if BATCH in later:  # as in `[length, batch]`, where the first axis is a length
        later = {name: None for name in {**leading, **later} if name != BATCH}
        leading = {BATCH: None}
    elif BATCH in leading:
        leading = {BATCH: None, **leading}
    for number, name in enumerate(later):
        named.setdefault(name, length * (number + 1))
    for number, name in enumerate([name for name in leading if name not in later]):
        named.setdefault(name, batch + 6 * number)
    pictures = [spec for spec in specs if _is_picture(spec)]

    def size(spec: Spec, index: int) -> int:
        axis = spec.shape[index]
        if axis != "?":
            return named[axis] if isinstance(axis, str) else axis
        if index == 0:
            return length if spec in unbatched or BATCH in spec.shape else batch
        if spec in pictures and form == "pyramid":
            return max(length >> pictures.index(spec), 1)
        return length + 32 if form == "oblong" and index == spec.dynamic[-1] else length

    return tuple(tuple(size(spec, index) for index in range(len(spec.shape))) for spec in specs)


def _is_picture(spec: Spec) -> bool:
    sides = [spec.shape[index] for index in spec.dynamic if index]
    return len(spec.shape) >= 4 and len(sides) >= 2 and (sides[-1] == "?" or sides[-1] != sides[-2])


def elements(shapes: Shapes) -> int:
    return sum(map(math.prod, shapes))


def size_in_bytes(specs: Sequence[Spec], shapes: Shapes) -> int:
    bits = [int(re.sub(r"\D", "", spec.dtype) or 8) for spec in specs]
    return sum(math.prod(shape) * each // 8 for shape, each in zip(shapes, bits))
