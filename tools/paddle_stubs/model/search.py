"""Find inputs on which the model runs, and keep its results. If there are none, that is the finding."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from paddle_stubs.model import eager, explain, samples, sizes
from paddle_stubs.model.differences import hollow_results
from paddle_stubs.model.evidence import Evidence, Run
from paddle_stubs.model.model import Model
from paddle_stubs.model.records import Fault, Outcome, Row
from paddle_stubs.model.samples import Sample


class _Failure(NamedTuple):
    passed: Run | None  # at the first size of the pair
    failed: Run
    fault: Fault
    second_shapes: sizes.Shapes


def collect(run: eager.Runner, given: sizes.Axes, evidence: Evidence, outcome: Outcome) -> None:
    """Fill in the runs that the export has to match, and those with an axis of size 1."""
    if _glance(run, given, evidence, outcome):
        return
    first, second = working_sizes(run.model, given, run.fresh, evidence, outcome)
    start, other = first.sample, second.sample
    for axis in evidence.axes:
        if axis.name not in given:
            shapes = axis.resized(start.shapes, 1)
            evidence.ones[axis] = run.fresh(Sample(shapes, start.values), risk=f"size 1 at {axis.places}")
    ones = [each.sample for each in evidence.ones.values() if not each.fault and each.ranks == first.ranks]
    others = [other] if other != start else []
    if not start.small and first.trace.straight and start.values == "positive":
        evidence.runs = _in_turn(run, [start, *others, Sample(start.shapes, "mixed"), *ones])
        if evidence.runs and not hollow_results(evidence.runs):
            return
    least = ones[0].shapes if start.large and ones else start.shapes
    wanted = [start, *others, *(Sample(least, kind) for kind in samples.COMPARED if kind != start.values)]
    if start.small:
        wanted += [Sample(each.shapes, "mixed") for each in others]
    evidence.runs = _sequence(run, start, [*wanted, *ones], outcome)


def _glance(run: eager.Runner, given: sizes.Axes, evidence: Evidence, outcome: Outcome) -> bool:
    """Runs on larger inputs cost more than the export. A few are enough if the model does the same for all values."""
    one, two = sizes.attempts(run.model.specs, given)[0]
    axes, start = sizes.dynamic_axes(run.model.specs, one, two), Sample(one, "positive")
    if start.small or given or any(axis != sizes.batch_axis(axes) for axis in axes):
        return False
    others = [*([two] if axes and not start.large else []), axes[0].resized(one, 1) if axes else one]
    runs = _in_turn(run, [start, *(Sample(shapes, "mixed") for shapes in others)])
    if not runs or runs[0].ranks != runs[-1].ranks or hollow_results(runs):
        return False
    evidence.runs, evidence.axes, evidence.ones = runs, axes, dict.fromkeys(axes, runs[-1])
    outcome.shapes = _merged(runs[0].rows, runs[1].rows)
    return True


def _in_turn(run: eager.Runner, sequence: Sequence[Sample]) -> list[Run]:
    """Empty unless each run works and is straight."""
    run.model.state.restore()
    runs = []
    for sample in sequence:
        runs.append(run(sample))
        if runs[-1].fault or not runs[-1].trace.straight:
            return []
    return runs


def working_sizes(
    model: Model,
    given: sizes.Axes,
    fresh: Callable[[Sample], Run],
    evidence: Evidence,
    outcome: Outcome,
    values: Sequence[str] = ("positive", "mixed", "negative", "large"),
) -> tuple[Run, Run]:
    """Runs at two sizes that work. Else this raises the fault of the run that came furthest."""

    def furthest() -> _Failure:
        return max(failures, key=lambda each: (each.passed is not None, each.failed.reach))

    pairs = sizes.attempts(model.specs, given)
    failures: list[_Failure] = []
    for (one, two), kind in [*((pairs[0], kind) for kind in values), *((pair, "") for pair in pairs[1:])]:
        first = fresh(Sample(one, kind or furthest().failed.sample.values))
        last = first if first.fault or one == two else fresh(Sample(two, first.sample.values))
        if not last.fault:
            outcome.shapes = _merged(first.rows, last.rows)
            evidence.axes = sizes.dynamic_axes(model.specs, one, two)
            if sizes.is_tied(model.specs, one, two) and not sizes.is_tied(model.specs, *pairs[0]):
                evidence.untied = furthest().failed
            elif failures:
                _note_left_out(model, failures[0].failed.sample, failures[0].fault, outcome)
            return first, last
        failures.append(_Failure(None if first.fault else first, last, last.fault, two))
        if last.fault.certain:
            break
    passed, failed, fault, two = furthest()
    outcome.shapes, inputs = failed.rows, failed.sample.text(model.specs)
    if passed:
        fault.message += f"; it runs on {passed.sample.text(model.specs)}, but not on {inputs}"
    elif two != failed.sample.shapes:
        # A run at the other size shows which axes are dynamic. But `?` must not hide the very size that is wrong.
        other = fresh(Sample(two, failed.sample.values))
        outcome.shapes = _merged(failed.rows, other.rows)
        general = explain.generalized(fault.message, other.fault.message) if other.fault else fault.message
        hides = other.fault and other.fault.culprit != fault.culprit if fault.certain else re.search(r", ?\?", general)
        fault.message = f"{fault.message}; run on {inputs}" if hides else general
    raise fault


def _sequence(run: eager.Runner, start: Sample, wanted: Sequence[Sample], outcome: Outcome) -> list[Run]:
    """The calls of `start` and of each of `wanted` that works, one after another."""
    runs = [run.fresh(start)]
    for sample in wanted:
        latest = run(sample)
        if not latest.fault:
            runs.append(latest)
            continue
        if sample == start:
            latest.fault.message += "; the first call works, and this is the second"
        if sample == start or (latest.fault.certain and sample.shapes == start.shapes):
            outcome.shapes = latest.rows
            raise latest.fault
        if sample.values in samples.USUAL:
            _note_left_out(run.model, sample, latest.fault, outcome)
        runs = eager.replay(run.model, [each.sample for each in runs])
    return [each for each in runs if not each.fault]


def _note_left_out(model: Model, sample: Sample, fault: Fault, outcome: Outcome) -> None:
    message = f"not checked on {sample.values} values of {sample.text(model.specs)}, where it fails eagerly: {fault}"
    note = model.sources.problem(message, fault.place)
    if all(each.line != note.line for each in outcome.notes):
        outcome.notes.append(note)


def _merged(rows: list[Row], others: list[Row]) -> list[Row]:
    if [row.path for row in rows] != [row.path for row in others]:
        return rows
    return [Row(*map(explain.generalized, row, other)) for row, other in zip(rows, others)]
