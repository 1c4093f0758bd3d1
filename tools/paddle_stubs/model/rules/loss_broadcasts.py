"""The guess and the target of a loss differ in shape, and Paddle broadcasts them without a word."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Verdict
from paddle_stubs.model.trace import Node, Op, source

CODE = "loss-broadcasts"
# Paddle's losses that compare element by element.
_LOSS = re.compile(
    r"(?i)mse_?loss|l1_?loss|square_error|huber|binary_cross|bce|kl_?div|log_loss|poisson_?nll|gaussian_?nll"
    r"|margin_?ranking|soft_?margin|hinge_?embedding|focal"
)
_ELEMENTWISE = ("subtract", "add", "multiply", "divide", "huber_loss", "kldiv_loss", "dist")


def check(evidence: Evidence) -> Iterator[Verdict]:
    for trace in evidence.traces:
        ops = trace.behind(trace.results)
        for op in [op for op in ops if is_mistaken(op, ops)]:
            guess, target = sorted(op.inputs[:2], key=lambda node: not node.from_weights)
            message = f"{op.shown} broadcasts {guess} against {target}"
            if _both_grow(op):
                message += ", so each sample meets the targets of all samples"
            yield Fault(CODE, f"{message}; give both one shape, as with `squeeze(-1)` or `reshape`", op.place)


def is_mistaken(op: Op, ops: list[Op]) -> bool:
    """`ops` are those that lead to the results."""
    if op.name not in _ELEMENTWISE or len(op.inputs) != 2 or not op.outputs:
        return False
    one, two = op.inputs
    if not (one.from_inputs and two.from_inputs):
        return False
    if any(_LOSS.search(name) for name in (*op.within, op.layer)):
        narrow = min(op.inputs, key=lambda node: math.prod(node.shape))
        is_given = source(narrow, frozenset({"cast"})).op is None and math.prod(narrow.shape) > 1
        return _both_grow(op) or (op.name == "subtract" and is_given and math.prod(narrow.shape) < _size(op))
    # By hand, a table of all pairs looks the same. There the author adds the axis, or both sides are of one kind.
    same_sizes = [size for size in one.shape if size != 1] == [size for size in two.shape if size != 1]
    if op.name == "add" or not _both_grow(op) or not same_sizes or len(one.shape) == len(two.shape):
        return False
    by_chance = not any(map(_was_given_an_axis, op.inputs)) or _is_plain_error(op, ops)
    return by_chance and one.from_weights != two.from_weights


def _is_plain_error(op: Op, ops: list[Op]) -> bool:
    """Whether this is the only table, and is just squared or made positive and then averaged into one number."""
    if op.name != "subtract" or sum(_both_grow(each) for each in ops if each.name in _ELEMENTWISE and each.inputs) > 1:
        return False
    for names in (("pow", "square", "abs"), ("mean", "sum")):
        users = [each for each in ops if op.outputs[0] in each.inputs]
        if len(users) != 1 or users[0].name not in names:
            return False
        op = users[0]
    return _size(op) == 1


def _size(op: Op) -> int:
    return math.prod(op.outputs[0].shape)


def _both_grow(op: Op) -> bool:
    return all(math.prod(node.shape) < _size(op) for node in op.inputs)


def _was_given_an_axis(node: Node) -> bool:
    op = source(node, frozenset({"cast"})).op
    return (
        op is not None and op.name in ("unsqueeze", "getitem", "reshape") and len(node.shape) > len(op.inputs[0].shape)
    )


RULE = Rule(
    CODE,
    check,
    meaning="the guess and the target of a loss differ in shape",
    example="`[batch,1]` against `[batch]`, in `mse_loss` or in `(guess - target) ** 2`",
    fine="a constant or a weight as the target; a table of all pairs, made with `unsqueeze`",
)
