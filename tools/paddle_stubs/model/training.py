"""Run the model in training mode, forward and backward."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator
from typing import Any
from unittest import mock

import numpy as np

import paddle
from paddle_stubs.model import eager, explain, probes, target
from paddle_stubs.model.calls import frozen
from paddle_stubs.model.differences import difference
from paddle_stubs.model.evidence import Evidence, Run, Training
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import raised
from paddle_stubs.model.records import BACKWARD, CannotCheck, Fault
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.specs import Spec
from paddle_stubs.model.trace import MOVES, READS, Op, Trace, source
from paddle_stubs.model.tracer import Look, size_of
from paddle_stubs.model.trees import leaves

_FORWARD = "training mode"
_MOST_DETOURS = 8  # each costs a run
_TESTS = ("equal", "not_equal", "greater_than")  # which make a mask of the padding


def probe(run: eager.Runner, evidence: Evidence) -> None:
    """Fill in `evidence.training`, for a model that has something to learn."""
    model, first = run.model, evidence.runs[0].sample
    if all(weight.stop_gradient for _, weight in model.weights.values()):
        return
    mixed = any(each.sample.values == "mixed" and not each.has_nan for each in evidence.runs)
    sample = Sample(first.shapes, "mixed") if mixed else first
    training = _step(run, sample)
    # Ids and masks that are made up at random can be unusual, such as a row of nothing but padding.
    has_ids = any("float" not in spec.dtype for spec in model.specs)
    if sample != first and (training.run.fault or training.run.has_nan or (has_ids and not training.is_finite)):
        training = _step(run, sample := first)
    with contextlib.ExitStack() as stack:
        # Made-up ids are 0 or 1, so two are often equal, and their vectors have no distance. Ordinary ones differ.
        if not training.is_finite and (tables := _tables(model, training.run.trace)):
            for spec, rows in tables.items():
                stack.enter_context(mock.patch.object(spec, "bounds", (1, rows - 1)))
            training = _step(run, sample)
        if not training.run.fault:
            evidence.nans = evidence.nans or probes.nans([training.run], lambda each: _forward(run, each, Look.VALUES))
            if not run.death(BACKWARD) and (training.fault or not training.is_finite):
                training = _step(run, sample, Look.GRADIENTS)
            training.detours = list(_detours(run, training))
    training.lacks_arguments = target.takes_more(model.target, model.arguments)
    evidence.training = training


def _tables(model: Model, trace: Trace) -> dict[Spec, int]:
    """The inputs that only serve as ids of embeddings, with the number of rows that these have."""
    found = {}
    for spec, node in zip(model.specs, trace.inputs):
        users = [op for op in trace.ops if node in map(source, op.inputs[op.name in MOVES :]) and op.name not in _TESTS]
        if users and not spec.bounds and all(op.name == "embedding" for op in users):
            found[spec] = min(op.inputs[1].shape[0] for op in users)
    return {spec: rows for spec, rows in found.items() if rows > 2}


@contextlib.contextmanager
def _in_training_mode(model: Model) -> Iterator[None]:
    model.state.restore()
    try:
        yield
    finally:
        # Not the model's own `eval`, which may rebuild it. The state knows each layer's mode, but not Paddle's.
        paddle.nn.Layer().train() if model.train else paddle.nn.Layer().eval()
        model.state.restore()


def _live(run: eager.Runner, sample: Sample, look: Look, **options: Any) -> tuple[Run, list[Any]]:
    """A forward pass, and the hooks that it has left on tensors."""
    if death := run.death(_FORWARD):
        return Run(sample, [], Trace(), None, Fault("crash", death.message, death.place)), []
    run.step(f"running in training mode on {sample.text(run.model.specs)}", _FORWARD)
    try:
        run.model.set_mode(True)
        done, tracer = eager.live(run.model, sample, look, **options)
    except Exception as error:  # from the model's own `train`, or because this machine cannot run it
        reason = str(error) if isinstance(error, CannotCheck) else explain.gist(error)
        return Run(sample, [], Trace(), None, Fault("error", reason, run.model.sources.innermost(raised(error)))), []
    return done, tracer.hooks


def _forward(run: eager.Runner, sample: Sample, look: Look = Look.GLANCE, **options: Any) -> Run:
    with _in_training_mode(run.model):
        done, _ = _live(run, sample, look, **options)
        return done._replace(result=frozen(done.result))


def _step(run: eager.Runner, sample: Sample, look: Look = Look.GLANCE) -> Training:
    weights = {name: weight for name, weight in run.model.weights.values() if not weight.stop_gradient}
    with _in_training_mode(run.model):
        _clear(weights)
        done, hooks = _live(run, sample, look)
        training = Training(done._replace(result=frozen(done.result)))
        if not done.fault:
            training.fault = _backward(run, done.result)
        if not done.fault and not training.fault:
            training.gradients = {name: _size(weight) for name, weight in weights.items()}
        for hook in hooks:
            hook.remove()
        _clear(weights)
    return training


def _size(weight: Any) -> float | None:
    gradient = weight.grad
    return None if gradient is None else size_of(gradient)


def _clear(weights: dict[str, Any]) -> None:
    for weight in weights.values():
        weight.clear_gradient(False)


def _backward(run: eager.Runner, result: Any) -> Fault | None:
    """The loss weighs each element at random, since a plain sum of probabilities has no gradient."""
    if death := run.death(BACKWARD):
        return Fault(death.code, death.message, death.place)
    run.step("running backward", BACKWARD)
    tensors = [leaf for leaf in leaves(result) if isinstance(leaf, paddle.Tensor) and leaf.is_dense()]
    learning = [each for each in tensors if paddle.is_floating_point(each) and not each.stop_gradient]
    random = np.random.default_rng(0)
    try:
        losses = [
            (each.astype("float32") * paddle.to_tensor(random.uniform(0.5, 1.5, each.shape), "float32")).sum()
            for each in learning
            if math.prod(each.shape)
        ]
        if losses:
            paddle.add_n(losses).backward()
    except Exception as error:
        lacking = isinstance(error, MemoryError) or explain.is_of_machine(error)
        fault = Fault("" if lacking else "error", explain.gist(error), run.model.sources.innermost(raised(error)))
        fault.__cause__ = error
        return fault
    return None


def _detours(run: eager.Runner, training: Training) -> Iterator[Op]:
    """The trace cannot follow a value through NumPy or Python, so change it there and see if a result changes."""
    trace, sample = training.run.trace, training.run.sample
    if all(size is not None for size in training.gradients.values()):
        return
    reads = {op.place: n for n, op in enumerate(trace.ops) if op.name in READS and op.inputs and op.inputs[0].learns}
    for number in [number for number in reads.values() if not trace.ops[number].no_grad][:_MOST_DETOURS]:
        changed = _forward(run, sample, tamper=(number, lambda tensor: 0.25 - 1.5 * tensor))
        if not changed.fault and difference(training.run.floats, changed.floats):
            yield trace.ops[number]
