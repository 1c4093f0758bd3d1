"""Made-up inputs: sizes for the dynamic axes, in the order in which they are tried, and seeded values."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from paddle_stubs.model.specs import Spec

Shapes = tuple[tuple[int, ...], ...]  # one for each input
Axes = Mapping[str, tuple[int, int]]  # the sizes that the user gave

# Each entry is the two sizes of one attempt. Those of a batch are neighbours, so that a wrong `reshape([-1, n])`
# cannot pass because both happen to divide.
_BATCHES = [(2, 3), (16, 17), (128, 129)]
_VECTORS = [(2, 3), (2, 4), (8, 16), (48, 96), (1024, 2048)]
_LENGTHS = [(5, 7), (8, 16), (3, 4), (48, 96), (128, 256), (1024, 2048)]
_SIDES = [(64, 96), (64, 128), (128, 256), (224, 448), (256, 512), (16, 32), (5, 7)]
# Numbers of elements in all the inputs.
_SMALL, _LARGE, _MOST = 4096, 100_000, 2_000_000

# A kind of values -> the range of its floats and that of its integers. Ids of 0 and 1 fit any embedding, and larger
# integers are not safe: as lengths or indices they make some kernels write out of bounds.
VALUES = {
    "positive": ((0.1, 0.9), (1, 1)),
    "mixed": ((-2, 2), (0, 1)),
    "negative": ((-0.9, -0.1), (0, 0)),
    "large": ((1, 9), (0, 1)),
    "large mixed": ((-9, 9), (0, 1)),
    "zero": ((0, 0), (0, 0)),
}
USUAL = ("positive", "mixed", "negative")  # the others are for small inputs


class Sample(NamedTuple):
    shapes: Shapes
    values: str

    def arrays(self, specs: Sequence[Spec]) -> list[Any]:
        random = np.random.default_rng(list(VALUES).index(self.values))
        return [_array(spec, shape, self.values, random) for spec, shape in zip(specs, self.shapes)]

    def text(self, specs: Sequence[Spec]) -> str:
        return ", ".join(str(Spec(spec.dtype, shape)) for spec, shape in zip(specs, self.shapes)) or "no tensors"

    @property
    def small(self) -> bool:
        return _elements(self.shapes) <= _SMALL


def _array(spec: Spec, shape: tuple[int, ...], values: str, random: np.random.Generator) -> Any:
    floats, integers = VALUES[values]
    if spec.dtype == "bool" or "int" in spec.dtype:
        low, high = spec.bounds or integers
        return np.asarray(random.integers(int(low), int(high), shape, endpoint=True)).astype(spec.dtype)
    # Evenly spread and shuffled, so that even two mixed elements have both signs.
    count, (low, high) = math.prod(shape), spec.bounds or floats
    spread = (random.permutation(count) + random.uniform(0.05, 0.95, count)) / max(count, 1)
    return (low + (high - low) * spread).reshape(shape).astype(spec.dtype.replace("bfloat16", "float32"))


def attempts(
    specs: Sequence[Spec], given: Axes, batches: Sequence[tuple[int, int]] = ()
) -> Iterator[tuple[Shapes, Shapes]]:
    """Pairs of shapes to try. The first keeps apart all axes that may differ; later ones tie more of them."""
    dynamic = [spec for spec in specs if spec.dynamic]
    batches = batches or (_VECTORS if all(len(spec.shape) == 1 for spec in dynamic) else _BATCHES)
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
            if (one, two) not in seen and (not seen or _elements(two) <= _MOST):
                seen.add((one, two))
                yield one, two


def least(specs: Sequence[Spec], given: Axes) -> tuple[Sample, Sample] | None:
    """For large inputs, whose runs cost more than the export: the two samples that cover sizes and signs."""
    if _elements(next(attempts(specs, given))[0]) < _LARGE:
        return None
    one, two = next(attempts(specs, given, [(1, 2)]))
    return Sample(one, "positive"), Sample(two, "mixed")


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
            return length if spec in unbatched else batch
        if spec in pictures and form == "pyramid":
            return max(length >> pictures.index(spec), 1)
        return length + 32 if form == "oblong" and index == spec.dynamic[-1] else length

    return tuple(tuple(size(spec, index) for index in range(len(spec.shape))) for spec in specs)


def _is_picture(spec: Spec) -> bool:
    sides = [spec.shape[index] for index in spec.dynamic if index]
    return len(spec.shape) >= 4 and len(sides) >= 2 and (sides[-1] == "?" or sides[-1] != sides[-2])


def _elements(shapes: Shapes) -> int:
    return sum(map(math.prod, shapes))
