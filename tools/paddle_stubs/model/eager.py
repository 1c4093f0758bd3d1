"""Find inputs on which the model runs, and keep its results. If there are none, that is the finding."""

from __future__ import annotations

import _thread
import os
import re
import signal
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from paddle_stubs.model import explain, samples
from paddle_stubs.model.calls import Recorder, frozen
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import raised
from paddle_stubs.model.records import CannotCheck, Fault, Outcome, Row
from paddle_stubs.model.samples import Sample


class Run(NamedTuple):
    sample: Sample
    rows: list[Row]
    result: Any = None
    fault: Fault | None = None
    reach: tuple[int, ...] = ()  # how far a failed run came


class _Failure(NamedTuple):
    passed: Run | None  # at the first size of the pair
    failed: Run
    fault: Fault
    second_shapes: samples.Shapes


def attempt(model: Model, sample: Sample, recorder: Recorder, action: Callable[[], Any], graph: bool = False) -> Run:
    try:
        with recorder.watching():
            result = action()
    except (Exception, SystemExit) as error:
        fault = explain.eager(error, recorder.failed, model.sources)
        if graph and (fault.code == "error" or explain.is_of_export(error)):
            fault = explain.export(error, recorder.failed, model.sources, "does not convert")
            fault.certain = True
        fault.__cause__ = error
        reach = (len(recorder.calls), *(place.line for place in model.sources.users(raised(error))))
        return Run(sample, [call.row for call in recorder.calls], None, fault, reach)
    return Run(sample, [call.row for call in recorder.calls], result)


def run(model: Model, sample: Sample, recorder: Recorder | None = None) -> Run:
    tensors = model.tensors(sample)
    return attempt(model, sample, recorder or Recorder(model.paths), lambda: frozen(model.call(model.target, tensors)))


def replay(model: Model, sequence: Sequence[Sample], seed: int = 0) -> list[Run]:
    model.state.restore(seed)
    return [run(model, sample) for sample in sequence]


def glance(model: Model, given: samples.Axes, run_one: Callable[[Sample], Run], outcome: Outcome) -> list[Run]:
    """The fewest runs that can clear a model with large inputs. Empty for other models, and if either fails."""
    pair, began = samples.least(model.specs, given), time.monotonic()
    model.state.restore()
    if pair and not (first := run_one(pair[0])).fault:
        second = _patiently(run_one, pair[1], time.monotonic() - began)
        outcome.shapes = _merged(first.rows, second.rows)
        return [] if second.fault else [first, second]
    return []


def search(
    model: Model,
    given: samples.Axes,
    run_one: Callable[[Sample], Run],
    outcome: Outcome,
    values: Sequence[str] = ("positive", "mixed", "negative", "large"),
) -> tuple[Run, Run]:
    """Runs at two sizes that work, each from the model's first state. Else the fault of the run that came furthest."""

    def fresh(shapes: samples.Shapes, kind: str) -> Run:
        model.state.restore()
        return run_one(Sample(shapes, kind))

    def furthest() -> _Failure:
        return max(failures, key=lambda each: (each.passed is not None, each.failed.reach))

    pairs = list(samples.attempts(model.specs, given))
    failures: list[_Failure] = []
    for (one, two), kind in [*((pairs[0], kind) for kind in values), *((pair, "") for pair in pairs[1:])]:
        first = fresh(one, kind or furthest().failed.sample.values)
        last = first if first.fault or one == two else fresh(two, first.sample.values)
        if not last.fault:
            outcome.shapes = _merged(first.rows, last.rows)
            for failure in failures[:1]:
                _note_left_out(model, failure.failed.sample, failure.fault, outcome)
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
        other = fresh(two, failed.sample.values)
        outcome.shapes = _merged(failed.rows, other.rows)
        general = explain.generalized(fault.message, other.fault.message) if other.fault else fault.message
        hides = other.fault and other.fault.culprit != fault.culprit if fault.certain else re.search(r", ?\?", general)
        fault.message = f"{fault.message}; run on {inputs}" if hides else general
    raise fault


def sequence(model: Model, first: Run, second: Run, run_one: Callable[[Sample], Run], outcome: Outcome) -> list[Run]:
    """The calls that the export has to match, one after another: a repeat, the other size, and other values."""
    start, kinds = first.sample, samples.VALUES if first.sample.small else samples.USUAL
    wanted = [start, *([second.sample] if second.sample != start else [])]
    wanted += [Sample(start.shapes, kind) for kind in kinds if kind != start.values]
    if start.small and second.sample != start:
        wanted.append(Sample(second.sample.shapes, "mixed"))
    runs, usual = [first] if second is first else replay(model, [start]), 0.0
    for sample in wanted:
        began = time.monotonic()
        latest = run_one(sample) if sample.values == start.values else _patiently(run_one, sample, usual)
        if not latest.fault:
            runs.append(latest)
            usual = usual or time.monotonic() - began
            continue
        if sample == start:
            latest.fault.message += "; the first call works, and this is the second"
        if sample == start or (latest.fault.certain and sample.shapes == start.shapes):
            outcome.shapes = latest.rows
            raise latest.fault
        if sample.values in samples.USUAL:
            _note_left_out(model, sample, latest.fault, outcome)
        runs = replay(model, [each.sample for each in runs])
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


def _patiently(run_one: Callable[[Sample], Run], sample: Sample, usual_seconds: float) -> Run:
    """Give up on a run that takes far longer than usual: a loop may never end on values it was not written for."""
    previous, patience = signal.signal(signal.SIGINT, signal.default_int_handler), 1 + 50 * usual_seconds
    # A kernel cannot be interrupted. The parent process then starts again, without these values.
    timers = [threading.Timer(patience, _thread.interrupt_main), threading.Timer(patience + 5, os._exit, [1])]
    try:
        for timer in timers:
            timer.start()
        return run_one(sample)
    except (KeyboardInterrupt, CannotCheck) as error:
        return Run(sample, [], None, Fault("error", str(error) or "it does not seem to end"))
    finally:
        for timer in timers:
            timer.cancel()
        signal.signal(signal.SIGINT, previous)
