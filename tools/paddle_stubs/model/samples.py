"""Made-up inputs: seeded values of several kinds."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from paddle_stubs.model.sizes import Axis, Shapes, elements
from paddle_stubs.model.specs import Spec

_SMALL, _LARGE = 4096, 100_000  # numbers of elements in all the inputs
_MOST_SHUFFLED = 1_000_000  # elements of one input; a larger one repeats them

# A kind of values -> the range of its floats and that of its integers. Ids of 0 and 1 fit any embedding, and larger
# integers are not safe: as lengths or indices they make some kernels write out of bounds.
VALUES = {
    "positive": ((0.1, 0.9), (1, 1)),
    "mixed": ((-2, 2), (0, 1)),
    "negative": ((-0.9, -0.1), (0, 0)),
    "large": ((1, 9), (0, 1)),
    "large mixed": ((-9, 9), (0, 1)),
    "zero": ((0, 0), (0, 0)),
    "huge": ((100, 900), (0, 1)),
}
USUAL = ("positive", "mixed", "negative")
COMPARED = (*USUAL, "large", "large mixed", "zero")  # huge values only serve to clear an op of making NaN


class Swap(NamedTuple):
    """One sample of a batch is drawn anew."""

    axis: Axis
    number: int
    values: str


class Sample(NamedTuple):
    shapes: Shapes
    values: str
    swap: Swap | None = None
    nudge: int = 0  # the seed of a change to the last bits of each float, which shows how far rounding carries

    def arrays(self, specs: Sequence[Spec]) -> list[Any]:
        arrays = self._drawn(specs, self.values, 0)
        if self.swap:
            others = self._drawn(specs, self.swap.values, 1 + self.swap.number)
            for number, axis in self.swap.axis.places:
                part = (*[slice(None)] * axis, self.swap.number)
                arrays[number][part] = others[number][part]
        for array in arrays if self.nudge else ():
            if array.dtype.kind == "f":
                array *= 1 + np.finfo(array.dtype).eps * np.random.default_rng(self.nudge).integers(-2, 3, array.shape)
        return arrays

    def _drawn(self, specs: Sequence[Spec], values: str, draw: int) -> list[Any]:
        random = np.random.default_rng(list(VALUES).index(values) + len(VALUES) * draw)
        return [_array(spec, shape, values, random) for spec, shape in zip(specs, self.shapes)]

    def text(self, specs: Sequence[Spec]) -> str:
        return ", ".join(str(Spec(spec.dtype, shape)) for spec, shape in zip(specs, self.shapes)) or "no tensors"

    @property
    def small(self) -> bool:
        return elements(self.shapes) <= _SMALL

    @property
    def large(self) -> bool:
        return elements(self.shapes) >= _LARGE


def _array(spec: Spec, shape: tuple[int, ...], values: str, random: np.random.Generator) -> Any:
    (floats, integers), count = VALUES[values], min(math.prod(shape), _MOST_SHUFFLED + 3)
    if spec.dtype == "bool" or "int" in spec.dtype:
        low, high = spec.bounds or integers
        return np.resize(random.integers(int(low), int(high), count, endpoint=True).astype(spec.dtype), shape)
    # Evenly spread and shuffled, so that even two mixed elements have both signs.
    low, high = spec.bounds or floats
    spread = (random.permutation(count) + random.uniform(0.05, 0.95, count)) / max(count, 1)
    return np.resize((low + (high - low) * spread).astype(spec.dtype.replace("bfloat16", "float32")), shape).copy()
