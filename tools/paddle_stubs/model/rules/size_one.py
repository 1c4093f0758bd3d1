"""With a dynamic axis of size 1, the model fails or its result loses an axis."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence, Run
from paddle_stubs.model.places import syntax_at
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Note, Rule, Verdict
from paddle_stubs.model.sizes import BATCH
from paddle_stubs.model.trace import Node, Op

CODE = "size-one"


def check(evidence: Evidence) -> Iterator[Verdict]:
    usual = evidence.runs[0]
    for axis, run in evidence.ones.items():
        if not run.fault and (run.ranks == usual.ranks or len(run.ranks) != len(usual.ranks)):
            continue
        inputs = run.sample.text(evidence.specs)
        start = f"with {'a batch of one' if axis.name == BATCH else 'an axis of size 1'} ({inputs})"
        effect = f"it fails: {run.fault}" if run.fault else "the result has another number of axes"
        if op := _dropping(run, usual):
            fix = "name the axis to remove, as in `squeeze(-1)`, and never the dynamic one"
            cause = f"{op.shown} also removes that axis, giving {op.outputs[0]}"
            yield Fault(CODE, f"{start}, {cause}, and {effect}; {fix}", op.place)
        elif not run.fault:
            yield Fault(CODE, f"{start}, {effect}; keep the axis for every size")
        elif axis.name == BATCH and evidence.swaps and evidence.swaps.has_batch_axis() and not _is_refusal(run.fault):
            fix = "handle that case, since a last batch or a request may hold one sample, or give the sizes with --axis"
            yield Fault(CODE, f"{start}, {effect}; {fix}", run.fault.place)
        else:  # a kernel or a `topk` may well need more than one element
            yield Note(f"not checked on {inputs}, where it fails eagerly: {run.fault}", run.fault.place)


def _dropping(run: Run, usual: Run) -> Op | None:
    """The op at which an axis went missing, if it is still missing where the run ends."""
    twins = run.trace.twins(usual.trace)

    def is_short(node: Node) -> bool:
        return node in twins and len(node.shape) < len(twins[node].shape)

    used = {node for op in run.trace.ops if op.outputs for node in op.inputs}
    last = [node for op in run.trace.ops for node in op.outputs if node not in used]
    if run.fault:
        last += run.trace.ops[-1].inputs if run.trace.ops else []
    ops = run.trace.behind(last if run.fault else run.trace.results, is_short)
    return next((op for op in reversed(ops) if op.inputs and not any(map(is_short, op.inputs))), None)


def _is_refusal(fault: Fault) -> bool:
    """A `raise` or an `assert` shows that the author knows. A run that we gave up on shows nothing."""
    written = any(isinstance(node, (ast.Raise, ast.Assert)) for node in syntax_at(fault.place))
    return written or fault.code == "timeout"


RULE = Rule(
    CODE,
    check,
    meaning="a batch of one fails, or any dynamic axis is lost when its size is 1",
    example="`squeeze()` without an axis",
    fine="a length or a picture that is too small for a kernel, and your own `assert` or `raise`, which get a note",
)
