"""A float result depends on a weight only through an op without a gradient."""

from __future__ import annotations

import collections
from collections.abc import Iterable, Iterator

from paddle_stubs.model.evidence import Evidence, Training
from paddle_stubs.model.places import is_written_true
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Note, Rule, Verdict
from paddle_stubs.model.trace import READS, Node, Op

CODE = "gradient-cut"
_STEPS = ("round", "floor", "ceil", "trunc", "sign", "floor_divide", "heaviside")  # their gradient is zero everywhere


def check(evidence: Evidence) -> Iterator[Verdict]:
    training = evidence.training
    if not training or training.run.fault or not training.run.trace.whole:
        return
    trace = training.run.trace
    results = [node for node in trace.results if node and node.is_float]
    reached = set(_weights_behind(results))
    ops = trace.behind(results, lambda node: not (node.op and _is_meant(node.op)))
    used = {*results, *(node for op in ops for node in op.inputs)}
    suspects = {*(op for op in ops if _cuts(op, used)), *training.detours}
    blamed: set[str] = set()
    explained: dict[Op, set[str]] = collections.defaultdict(set)  # the weights that a later cut is to blame for
    for op in filter(suspects.__contains__, reversed(trace.ops)):
        # The real gradient also knows the paths that the trace does not show, such as those through a PyLayer.
        names = [name for name in _weights_behind(op.inputs) if not training.gradients.get(name)]
        if cut := [name for name in names if name not in reached and name not in explained[op]]:
            blamed.update(cut)
            for earlier in suspects.intersection(trace.behind(op.inputs)):
                explained[earlier].update(cut)
            yield Fault(CODE, f"{_listed(cut)} cannot learn: {_cause(op)}; {_fix(op)}", op.place)
    if evidence.is_whole_layer and (unused := [name for name in _unused(training) if name not in blamed]):
        minds = "`DataParallel` fails on that without `find_unused_parameters=True`"
        yield Note(f"no result depends on {_listed(unused)} in training mode; {minds}")


def _is_meant(op: Op) -> bool:
    asked = op.name in ("detach", "stop_gradient")
    return asked or op.no_grad or ("to_tensor" in op.shown and is_written_true("stop_gradient", op.place))


def _cuts(op: Op, used: set[Node]) -> bool:
    """Only an output in use counts: a norm also gives its statistics, and `topk` its indices."""
    stops = op.name in _STEPS or any(node in used and not node.learns for node in op.outputs)
    return stops and any(node.learns for node in op.inputs)


def _weights_behind(nodes: Iterable[Node]) -> list[str]:
    """The weights that a gradient of these tensors would reach."""
    seen, pending = dict[Node, None](), list(nodes)
    while pending:
        node = pending.pop()
        if node.learns and node not in seen:
            seen[node] = None
            pending += node.op.inputs if node.op and node.op.name not in _STEPS else []
    return sorted({node.weight for node in seen if node.weight})


def _unused(training: Training) -> list[str]:
    trace = training.run.trace
    reads = [node for op in trace.ops if op.name in READS for node in op.inputs]
    used = {node.weight for op in trace.behind([*trace.results, *reads]) for node in op.inputs}
    return [name for name, size in training.gradients.items() if size is None and name not in used]


def _listed(names: list[str]) -> str:
    others = len(names) - 1
    return f"`{names[0]}`" + (f" and {others} more weight{'s' * (others > 1)}" if others else "")


def _cause(op: Op) -> str:
    if op.name in READS:
        return f"the result depends on it only through {op.shown}, which takes the values out of Paddle"
    return f"the result depends on it only through {op.shown}, which has no gradient"


def _fix(op: Op) -> str:
    if op.name in READS or "to_tensor" in op.shown:
        return "keep the tensor and use Paddle's ops, or `detach` it if that is meant"
    return "train on the values before it or on a smooth form such as softmax, or `detach` them if that is meant"


RULE = Rule(
    CODE,
    check,
    meaning="a float result depends on a weight only through an op without a gradient",
    example="`argmax`, a comparison, `round`, `paddle.to_tensor(tensor)`, a trip through NumPy",
    fine="`detach`, `no_grad` and frozen weights; gradients that are zero; an unused weight, which gets a note",
)
