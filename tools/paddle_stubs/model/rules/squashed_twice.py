"""Probabilities go into a loss that takes logits."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Verdict
from paddle_stubs.model.trace import MOVES, Node, Op, Trace, source

CODE = "squashed-twice"
_KEEPS_PROBABILITIES = MOVES | {"clip", "dropout", "gather", "gather_nd", "index_select", "masked_select", "mean"}
_CROSS_ENTROPY = ("cross_entropy_with_softmax", "softmax_with_cross_entropy")
_TAKE_LOGITS = ("sigmoid_cross_entropy_with_logits", "log_softmax", "warpctc")
_TAKE_PROBABILITIES = ("bce_loss", "log_loss", "log", *_CROSS_ENTROPY)


def check(evidence: Evidence) -> Iterator[Verdict]:
    for trace in evidence.traces:
        for op in trace.behind(trace.results):
            if op.inputs and _squashes_for_a_loss(op, trace) and (origin := _origin(op)):
                message = f"{op.shown} takes logits, and gets the probabilities of {origin}, so it learns slowly"
                other = ", or pass `use_softmax=False`" if op.name in _CROSS_ENTROPY else ""
                yield Fault(CODE, f"{message}; give it the scores from before that step{other}", op.place)


def _squashes_for_a_loss(op: Op, trace: Trace) -> bool:
    if op.name in _CROSS_ENTROPY:
        return bool([each for each in op.options if type(each) is bool][1])  # `use_softmax`
    if op.name in ("softmax", "sigmoid") and _squash(op.inputs[0]):
        losses = (each for each in trace.ops if each.name in _TAKE_PROBABILITIES and each.inputs)
        return any(source(each.inputs[0], _KEEPS_PROBABILITIES).op is op for each in losses)
    return op.name in _TAKE_LOGITS


def _origin(op: Op) -> str:
    """What made the op's first input probabilities; empty if it holds none."""
    if squash := _squash(op.inputs[0]):
        return squash
    values = op.operand
    if values is None or not op.inputs[0].from_weights or not values.size or not 0 <= values.min() < values.max():
        return ""
    sums = (values.sum(axis) for axis, size in enumerate(values.shape) if size > 1)
    return "an earlier step" if any(np.allclose(each, 1, rtol=1e-4) for each in sums) else ""


def _squash(node: Node) -> str:
    op = source(node, _KEEPS_PROBABILITIES).op
    if op and op.name in ("softmax", "sigmoid"):
        return op.shown
    names: list[str] = []
    while op and len(op.inputs) == 1 and len(names) < 3:
        names.append(op.name)
        op = op.inputs[0].op
    return "a sigmoid" if names in (["divide", "add", "exp"], ["reciprocal", "add", "exp"]) else ""


RULE = Rule(
    CODE,
    check,
    meaning="probabilities go into a loss that takes logits",
    example="softmax before `cross_entropy`; sigmoid before `BCEWithLogitsLoss`",
    fine="`use_softmax=False`; probabilities as soft labels; `log_softmax` before `cross_entropy`",
)
