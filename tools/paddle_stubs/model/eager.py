"""One eager run of the model, with its trace, and the guards that made-up inputs need."""

from __future__ import annotations

import _thread
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from paddle_stubs.model import explain, randomness
from paddle_stubs.model.calls import Call, Recorder, frozen
from paddle_stubs.model.evidence import Run
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import raised
from paddle_stubs.model.records import CannotCheck, Death, Fault, Step
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.trace import Trace
from paddle_stubs.model.tracer import Look, Tamper, Tracer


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
        return Run(sample, [call.row for call in recorder.calls], Trace(), None, fault, reach)
    return Run(sample, [call.row for call in recorder.calls], Trace(), result)


def live(
    model: Model,
    sample: Sample,
    look: Look = Look.GLANCE,
    tamper: Tamper | None = None,
    observe: Callable[[Call, Any], None] | None = None,
    seed: int = 0,
) -> tuple[Run, Tracer]:
    """A run whose result still holds tensors. Each run starts from the seed, as each of the exported model does."""

    def entered(call: Call, values: Any) -> None:
        with Tracer.paused():
            if call.outputs is None and values[0]:
                model.fit_norm(call.layer, values[0][0])
            if observe:
                observe(call, values)

    tensors, recorder = model.tensors(sample), Recorder(model.paths, entered)
    tracer = Tracer(model.sources, {key: name for key, (name, _) in model.weights.items()}, recorder, look, tamper)
    randomness.seed(seed)
    before = randomness.python_state()
    done = attempt(model, sample, recorder, lambda: tracer.call(lambda: model.call(model.target, tensors), tensors))
    if (after := randomness.python_state()) != before:
        tracer.trace.python_state = after
    return done._replace(trace=tracer.trace), tracer


def run(model: Model, sample: Sample, look: Look = Look.GLANCE, **options: Any) -> Run:
    done, _ = live(model, sample, look, **options)
    return done._replace(result=frozen(done.result))


def replay(model: Model, sequence: Sequence[Sample], seed: int = 0) -> list[Run]:
    model.state.restore()
    return [run(model, sample, seed=seed) for sample in sequence]


class Runner:
    """Announces each run. A model need not survive all made-up inputs, so a hang or a crash on them is a failed run."""

    def __init__(self, model: Model, step: Step, deaths: Sequence[Death]) -> None:
        self.model, self.step = model, step
        self._deaths = {death.risk: death for death in deaths}
        self._usual = 0.0  # seconds

    def __call__(self, sample: Sample, look: Look = Look.GLANCE, risk: str = "") -> Run:
        values = sample.swap.values if sample.swap else sample.values
        risk = risk or ("" if values == "positive" else f"{values} values")
        if death := self.death(risk):
            return Run(sample, [], Trace(), None, Fault("crash", "the process dies or hangs", death.place), (-1,))
        self.step(f"running eagerly on {values} values of {sample.text(self.model.specs)}", risk)
        began = time.monotonic()
        done = self._patiently(sample, look) if risk and self._usual else run(self.model, sample, look)
        if not done.fault:
            self._usual = max(self._usual, time.monotonic() - began)
        return done

    def fresh(self, sample: Sample, look: Look = Look.GLANCE, risk: str = "") -> Run:
        """A run from the model's first state."""
        self.model.state.restore()
        return self(sample, look, risk)

    def death(self, risk: str) -> Death | None:
        return self._deaths.get(risk)

    def _patiently(self, sample: Sample, look: Look) -> Run:
        """Give up on a run that takes far longer than usual: a loop may never end on values it was not written for."""
        previous, patience = signal.signal(signal.SIGINT, signal.default_int_handler), 1 + 50 * self._usual
        # A kernel cannot be interrupted. The parent process then starts again, without these values.
        timers = [threading.Timer(patience, _thread.interrupt_main), threading.Timer(patience + 5, os._exit, [1])]
        try:
            for timer in timers:
                timer.start()
            return run(self.model, sample, look)
        except (KeyboardInterrupt, CannotCheck) as error:
            return Run(sample, [], Trace(), None, Fault("timeout", str(error) or "it does not seem to end"))
        finally:
            for timer in timers:
                timer.cancel()
            signal.signal(signal.SIGINT, previous)
