"""Probabilities go into a loss that takes logits."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Verdict
from paddle_stubs.model.trace import MOVES, Node, Op, Trace, source

CODE = "squashed-twice"
_KEEPS_PROBABILITIES = MOVES | {
    *("clip", "dropout", "gather", "gather_nd", "index_select", "masked_select", "mean", "max", "pool2d", "pool3d"),
    *("nearest_interp", "linear_interp", "bilinear_interp", "bicubic_interp", "trilinear_interp"),
}
_JOINS = frozenset({"concat", "stack"})
_DEEPEST = 6  # steps of arithmetic between the probabilities and the loss
_CROSS_ENTROPY = ("cross_entropy_with_softmax", "softmax_with_cross_entropy")
_TAKE_LOGITS = ("sigmoid_cross_entropy_with_logits", "log_softmax", "logsigmoid", "warpctc")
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
    shown, most = _bounded(node, _DEEPEST)
    return shown if math.isclose(most, 1, abs_tol=0.01) else ""


def _bounded(node: Node, depth: int) -> tuple[str, float]:
    """The softmax or sigmoid behind a tensor, and the most that it can hold. An average of several has 1 too."""
    op = source(node, _KEEPS_PROBABILITIES - _JOINS).op
    if op and op.name in ("softmax", "sigmoid"):
        return op.shown, 1
    if _is_sigmoid_by_hand(op):
        return "a sigmoid", 1
    if not op or not depth or op.name not in (*_JOINS, "add", "multiply", "divide"):
        return "", math.nan
    parts = [_bounded(each, depth - 1) for each in op.inputs]
    if not all(shown for shown, _ in parts):
        return "", math.nan
    bounds = [most for _, most in parts]
    numbers = [each for each in op.options if isinstance(each, (int, float))]
    if op.name in _JOINS:
        return parts[0][0], max(bounds)
    if op.name == "divide":
        return parts[0][0], bounds[0] / numbers[0] if numbers and numbers[0] > 1 else math.nan
    return parts[0][0], (sum if op.name == "add" else math.prod)([*bounds, *numbers])


def _is_sigmoid_by_hand(op: Op | None) -> bool:
    names: list[str] = []
    while op and len(op.inputs) == 1 and len(names) < 3:
        names.append(op.name)
        op = op.inputs[0].op
    return names in (["divide", "add", "exp"], ["reciprocal", "add", "exp"])


RULE = Rule(
    CODE,
    check,
    meaning="probabilities go into a loss that takes logits",
    example="softmax before `cross_entropy`; sigmoid before `BCEWithLogitsLoss`",
    fine="`use_softmax=False`; probabilities as soft labels; `log_softmax` before `cross_entropy`",
)
