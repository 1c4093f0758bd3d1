"""A step of training fails, although the model runs in eval mode."""

from __future__ import annotations

from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence, Training
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Note, Rule, Verdict

CODE = "backward-fails"


def check(evidence: Evidence) -> Iterator[Verdict]:
    training = evidence.training
    if not training:
        return
    if fault := training.run.fault:
        # With labels missing, or at sizes that only eval mode takes, a sound model fails too.
        fixed_sizes = all(axis.leads for axis in evidence.axes)
        # So does one whose trainer sets an attribute first. A name that is close to another one is misspelt.
        sure = "did you mean" in fault.message if fault.code == "attribute" else fault.certain
        if sure and "NoneType" not in fault.message and fixed_sizes and not training.lacks_arguments:
            yield _caused(Fault(CODE, f"it fails in training mode: {fault}", fault.place), fault)
        else:
            hint = "; if it needs labels, give them with --input" if training.lacks_arguments else ""
            yield Note(f"training was not checked, since it fails in training mode: {fault}{hint}", fault.place)
    elif (fault := training.fault) and fault.code in ("error", "crash"):
        yield _caused(_blamed(training, fault), fault)
    elif fault:
        yield Note(f"the backward pass was not checked: {fault}", fault.place)


def _blamed(training: Training, fault: Fault) -> Fault:
    last = training.run.trace.last_gradient
    op = last.op if last else None  # whose gradient was being computed
    if op and "changed in place" in fault.message:
        writes = [node.overwritten_by for node in (*op.outputs, *op.inputs) if node.overwritten_by]
        for write in [each for each in writes if each is not op] or writes:
            needs = "its own gradient" if write is op else f"the gradient of {op.shown}"
            message = f"the backward pass fails: {write.shown} overwrites a value that {needs} needs"
            return Fault(
                CODE, f"{message}; use the op that makes a new tensor, or `clone` the value first", write.place
            )
    for each in training.run.trace.ops if fault.code == "crash" else ():
        if each.name == "grid_sample" and [node.learns for node in each.inputs] == [False, True]:
            message = "the backward pass of `grid_sample` kills the process on the CPU if its picture needs no gradient"
            return Fault(CODE, f"{message}; set `stop_gradient = False` on the picture first", each.place)
    at = f" at {op.shown}" if op and not fault.place else ""
    return Fault(CODE, f"the backward pass fails{at}: {fault}", fault.place or (op.place if op else None))


def _caused(fault: Fault, by: Fault) -> Fault:
    fault.__cause__ = by.__cause__
    return fault


RULE = Rule(
    CODE,
    check,
    meaning="in training mode, the forward or the backward pass raises",
    example="an in-place op on a value that the gradient needs; a wrong width in a head that only training uses",
    fine="a training mode that needs labels which it was not given, which gets a note",
)
