"""In an annotation, a name such as `features` or `channels` is often a size that the layer fixes. Find that size."""

from __future__ import annotations

from collections.abc import Callable

from paddle_stubs.model import sizes
from paddle_stubs.model.evidence import Run
from paddle_stubs.model.model import Model
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.specs import Spec

_MOST_TRIED = 8


def pin(model: Model, given: sizes.Axes, fresh: Callable[[Sample], Run]) -> dict[str, int]:
    """Fix each such axis at the size of a weight, where the model then gets further. Gives the sizes chosen."""

    def progress() -> tuple[object, ...]:
        run = fresh(Sample(sizes.attempts(model.specs, given)[0][0], "positive"))
        return (not run.fault, len(run.rows), len(run.trace.ops))

    def apply(chosen: dict[str, int]) -> None:
        for spec, shape in zip(model.specs, shapes):
            spec.shape = tuple(chosen.get(str(axis), axis) for axis in shape)

    shapes, pinned = [spec.shape for spec in model.specs], dict[str, int]()
    names = [name for spec in model.specs for name in _widths(spec) if name not in (*given, sizes.BATCH, "?")]
    widths = list(dict.fromkeys(size for _, weight in model.weights.values() for size in weight.shape[:2]))
    best = progress() if names else (True,)
    while not best[0]:
        before = pinned
        for name in dict.fromkeys(name for name in names if name not in before):
            for width in widths[: _MOST_TRIED * len(model.specs)]:
                apply({**before, name: width})
                if (reached := progress()) > best:
                    best, pinned = reached, {**before, name: width}
        if pinned is before:
            break
    apply(pinned)
    return pinned


def _widths(spec: Spec) -> list[str]:
    """The names where a layer looks for its features or channels."""
    if "float" not in spec.dtype or not spec.shape:
        return []
    found = [spec.shape[-1], *(spec.shape[1:2] if len(spec.shape) > 2 and isinstance(spec.shape[-1], str) else ())]
    return [axis for axis in [*found, *(spec.shape[1:2] if len(spec.shape) > 3 else ())] if isinstance(axis, str)]
