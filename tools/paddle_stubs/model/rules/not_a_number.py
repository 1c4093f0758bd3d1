"""An op makes NaN whatever the inputs."""

from __future__ import annotations

import math
from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence, Run
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Verdict
from paddle_stubs.model.trace import Op, Trace, source

CODE = "not-a-number"
_OUTSIDE = "it gets values outside its range; `clip` them first"
_NEGATIVE = "it gets negative values; keep them above zero with `clip`, `abs` or `softplus`"
_FIXES = {
    **dict.fromkeys(("log", "log2", "log10", "log1p", "sqrt", "rsqrt", "pow", "elementwise_pow"), _NEGATIVE),
    **dict.fromkeys(("acos", "asin", "acosh", "atanh", "logit", "erfinv"), _OUTSIDE),
    **dict.fromkeys(
        ("softmax", "log_softmax"), "a whole row is masked with -inf; leave one element, or mask with -1e9"
    ),
    "divide": "it divides zero by zero; add a small number to the divisor",
    "multiply": "it multiplies zero by infinity; use `paddle.where`, or a large finite number",
}
_TESTS = ("equal", "not_equal", "greater_than", "greater_equal", "less_than", "less_equal", "one_hot", "nonzero")
# An untrained model can outgrow a float in these, which is no mistake of its author's.
_GROWING = (
    "exp",
    "matmul",
    "linear",
    "conv",
    "depthwise_conv",
    "multiply",
    "square",
    "pow",
    "add",
    "scale",
    "sum",
    "batch_norm",
)


def check(evidence: Evidence) -> Iterator[Verdict]:
    if not evidence.nans:
        return
    first, *others = evidence.nans
    twins = [(run, first.trace.twins(run.trace)) for run in others]
    for op in first.trace.behind(first.trace.results, lambda node: node.nan_share > 0):
        if not _makes_nan(op) or _overflowed(op, first.trace) or _nothing_was_chosen(op, first.trace):
            continue
        made = next(node for node in op.outputs if node.nan_share)
        same = [(run, twin.op) for run, nodes in twins if (twin := nodes.get(made)) and twin.op]
        if not any(_clears(each) for run, each in same if run.sample.values != "zero" or _zero_counts(op, same)):
            yield Fault(CODE, f"{op.shown} gives NaN whatever the inputs: {_fix(op)}", op.place)


def _makes_nan(op: Op) -> bool:
    asked = not op.inputs or any(isinstance(each, float) and math.isnan(each) for each in op.options)
    return not asked and not any(node.nan_share for node in op.inputs)


def _nothing_was_chosen(op: Op, trace: Trace) -> bool:
    """An average over the elements that pass a test, such as `label == 5`, which no made-up input may pass."""
    counts = [node for node in op.inputs[1:] if op.name == "divide" and not node.from_weights]
    ops = trace.behind([*counts, *(node for node in op.inputs if 0 in node.shape)])
    return any(each.name in _TESTS and each.outputs[0].from_inputs for each in ops)


def _clears(op: Op) -> bool:
    return not any(node.nan_share for node in (*op.inputs, *op.outputs))


def _zero_counts(op: Op, same: list[tuple[Run, Op]]) -> bool:
    """Inputs of zero clear an op that needs an order among them, as the corners of a box do, and no other."""
    everywhere = all(each.outputs[0].nan_share == 1 for run, each in same if run.sample.values != "zero")
    return not everywhere and not op.outputs[0].from_weights


def _overflowed(op: Op, trace: Trace) -> bool:
    origins = trace.behind(op.inputs, lambda node: node.infinite)
    return any(
        each.name.startswith(_GROWING) and each.outputs[0].from_weights
        for each in [*origins, op]
        if not any(node.infinite for node in each.inputs)
        and not any(isinstance(option, float) and math.isinf(option) for option in each.options)
        and (each is not op or each.outputs[0].infinite or each.name not in _FIXES)
    )


def _fix(op: Op) -> str:
    before = source(op.inputs[0]).op
    if op.name == "log" and before and before.name in ("log_softmax", "logsigmoid"):
        return f"{before.shown} has taken the logarithm already; drop one of the two"
    return _FIXES.get(op.name, "look at the values that it gets")


RULE = Rule(
    CODE,
    check,
    meaning="an op makes NaN whatever the inputs, and it reaches the result",
    example="`log` of log-probabilities; a softmax over a row that is masked in full",
    fine="an op that needs inputs in some range, such as `log(x)`; overflow in an untrained model",
)
