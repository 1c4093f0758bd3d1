"""Further eager runs, each of which asks one question of the model. The rules judge the answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from paddle_stubs.model import eager, samples, sizes
from paddle_stubs.model.evidence import Evidence, Run, Swaps
from paddle_stubs.model.samples import Sample, Swap
from paddle_stubs.model.tracer import Look


def swaps(run: eager.Runner, evidence: Evidence) -> Swaps | None:
    """Replace the first sample of a batch, and then the last, and keep all else."""
    axis = sizes.batch_axis(evidence.axes)
    if not axis or len(axis.places) > len({number for number, _ in axis.places}):  # an input is a table of all pairs
        return None
    several = [each for each in evidence.runs if axis.size(each.sample.shapes) > 1]
    if not several:
        return None
    sample = next((each for each in several if not each.has_nan), several[0]).sample
    base = evidence.runs[0] if sample == evidence.runs[0].sample else run.fresh(sample)
    resized = _resized(run, evidence, axis, base)
    if base.fault or resized.fault:
        return None
    # Mixed ids may happen to equal those that they replace.
    has_ids = any("float" not in spec.dtype for spec in evidence.specs)
    # A first axis that is only `?` gets the size of the batch, but may hold something else, such as a memory.
    own = axis._replace(places=tuple((n, at) for n, at in axis.places if evidence.specs[n].shape[at] == axis.name))
    found = None
    for values in dict.fromkeys([*(["negative"] if has_ids else []), "mixed", sample.values]):
        numbers = (0, axis.size(sample.shapes) - 1)
        swapped = {number: run.fresh(sample._replace(swap=Swap(own, number, values))) for number in numbers}
        if any(each.fault for each in swapped.values()):
            continue
        found = Swaps(axis, base, resized, swapped)
        if found.leaks():
            base, resized, *closely = (
                run.fresh(each.sample, Look.VALUES) for each in (base, resized, *swapped.values())
            )
            return Swaps(axis, base, resized, dict(zip(numbers, closely)))
        if not sample.small and not any(each.has_nan for each in swapped.values()):
            break
    return found


def _resized(run: eager.Runner, evidence: Evidence, axis: sizes.Axis, base: Run) -> Run:
    """A run that differs from `base` in the size of the batch alone."""
    shapes = base.sample.shapes
    for each in evidence.runs:
        size = axis.size(each.sample.shapes)
        if size != axis.size(shapes) and each.sample.shapes == axis.resized(shapes, size) and each.ranks == base.ranks:
            return each
    size = max(axis.size(each.sample.shapes) for each in evidence.runs)
    return run.fresh(Sample(axis.resized(shapes, size + (size == axis.size(shapes))), base.sample.values))


def nans(runs: Sequence[Run], look_closely: Callable[[Sample], Run]) -> list[Run]:
    """If all `runs` gave NaN, a close look with every kind of values."""
    if not all(each.has_nan for each in runs if each.sample.values != "zero"):
        return []
    looks = (look_closely(Sample(runs[0].sample.shapes, kind)) for kind in samples.VALUES)
    return [each for each in looks if not each.fault]
