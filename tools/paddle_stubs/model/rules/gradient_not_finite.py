"""The results are finite, and a weight's gradient is not."""

from __future__ import annotations

import collections
import math
from collections.abc import Iterator

import numpy as np

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Note, Rule, Shown, Verdict
from paddle_stubs.model.trace import Node, Op, Trace

CODE = "gradient-not-finite"
_HUGE = 1e15  # a gradient that has grown so far overflows in an untrained model, through no op's fault
# Ops whose slope is infinite somewhere. Where several ops share an input, one of these is the cause.
_STEEP = ("sqrt", "rsqrt", "pow", "log", "divide", "reciprocal", "acos", "asin", "atan", "exp", "norm", "dist")


def check(evidence: Evidence) -> Iterator[Verdict]:
    training = evidence.training
    if not training or training.run.fault or training.fault:
        return
    if training.is_finite:
        if any(size is not None for size in training.gradients.values()):
            yield Shown("its gradients are finite")
        return
    finite = all(np.isfinite(result).all() for result in training.run.floats)
    ops = [op for op in _culprits(training.run.trace) if all((node.gradient or 0) < _HUGE for node in op.outputs)]
    if finite and ops:
        for op in ops:
            yield Fault(CODE, f"the gradient of {op.shown} is not finite on ordinary inputs: {_fix(op)}", op.place)
    elif not evidence.nans:
        yield Note("the gradients were not checked, since the untrained model overflows in training mode")


def _culprits(trace: Trace) -> list[Op]:
    """The last op that can be the cause, and each other one that spoils a gradient on its own."""
    suspects = [op for op in reversed(trace.ops) if _turns_bad(op)]
    steep = [op for op in suspects if any(name in op.name for name in _STEEP)]
    users = collections.Counter(node for op in trace.ops for node in op.inputs)
    alone = [op for op in steep[1:] if any(_is_bad(node) and users[node] == 1 for node in op.inputs)]
    return [*(steep or suspects)[:1], *alone]


def _is_bad(node: Node) -> bool:
    return node.gradient is not None and not math.isfinite(node.gradient)


def _turns_bad(op: Op) -> bool:
    flows = any(node.gradient is not None for node in op.outputs)
    return flows and not any(map(_is_bad, op.outputs)) and any(map(_is_bad, op.inputs))


def _fix(op: Op) -> str:
    if any(node.nan_share or node.infinite for node in op.outputs):
        return "a later `where` or mask hides its bad values, but not their gradient; make its input safe instead"
    if op.name in ("acos", "asin"):
        return "its slope is infinite at 1 and -1; `clip` its input to just inside them"
    return "its slope is infinite at zero; add a small number first, as in `sqrt(x + 1e-12)`"


RULE = Rule(
    CODE,
    check,
    meaning="on ordinary inputs the results are finite, and a gradient is NaN or infinite",
    example="`sqrt` of a distance to itself; `where(x > 0, sqrt(x), 0)`",
    fine="overflow in an untrained model, which gets a note",
)
