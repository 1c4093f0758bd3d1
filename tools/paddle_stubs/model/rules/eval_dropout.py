"""Dropout acts although the model is in eval mode."""

from __future__ import annotations

from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.places import is_written_true
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Note, Rule, Verdict
from paddle_stubs.model.trace import MOVES, Node, Op, Trace, source

CODE = "eval-dropout"
_START = "dropout acts in eval mode, so each call gives another result"
_TO_MASK = frozenset({"greater_than", "greater_equal", "less_than", "less_equal", "floor", "bernoulli"})
_ARITHMETIC = frozenset({"multiply", "divide", "scale"})


def check(evidence: Evidence) -> Iterator[Verdict]:
    for trace in [run.trace for run in evidence.runs if evidence.has_eval_mode and run.trace.draws]:
        for op in trace.behind(trace.results):
            if op.draws and (op.name == "rnn" or any("dropout" in name for name in (op.name, *op.within))):
                yield _of_paddles(op)
            elif draw := _mask_applied_by(op, trace):
                yield Fault(
                    CODE, f"{_START}: this mask is drawn in every mode; do it under `if self.training`", draw.place
                )


def _of_paddles(op: Op) -> Verdict:
    # `eval` reaches every sublayer, so one that is still training was told to.
    if op.held or is_written_true("training", op.place):
        return Note(f"{_START}; this is taken to be meant, since the code asks for training mode", op.place)
    if op.layer:
        fix = (
            f"`eval` does not reach this {op.shown}; make it a sublayer in `__init__`, in an `nn.LayerList` if need be"
        )
    else:
        fix = f"{op.shown} does not know the mode; pass `training=self.training`"
    return Fault(CODE, f"{_START}: {fix}", op.place)


def _mask_applied_by(op: Op, trace: Trace) -> Op | None:
    """Dropout by hand: a mask of pure chance zeroes parts of the data, and the rest is scaled up to make up for it."""
    masks = [node for node in op.inputs if node.from_chance and not node.from_inputs and not node.from_weights]
    data = [node for node in op.inputs if node.from_inputs]
    if op.name not in ("multiply", "where") or not masks or not data or any("dropout" in name for name in op.within):
        return None
    made = source(masks[0], MOVES | _ARITHMETIC).op
    steps = trace.behind(masks[:1], lambda node: node.from_chance)
    if not made or made.name not in _TO_MASK or any(step.name in ("argsort", "topk", "randperm") for step in steps):
        return None
    after = [each.outputs[0] for each in trace.ops if each.outputs and op.outputs[0] in each.inputs]
    return steps[0] if any(map(_is_scaled, [masks[0], *data, *after])) else None


def _is_scaled(node: Node) -> bool:
    """Whether it was made larger by a number, or scaled by a tensor that may hold the share to keep."""
    op = source(node).op
    if op is None or op.name not in _ARITHMETIC or any(each.from_inputs for each in op.inputs[1:]):
        return False
    number = next((each for each in op.options if isinstance(each, (int, float))), None)
    if number is None:
        return not any(each.from_weights for each in op.inputs[1:])
    return 0 < number < 1 if op.name == "divide" else 1 < number <= 20


RULE = Rule(
    CODE,
    check,
    meaning="dropout acts although the model is in eval mode",
    example="`F.dropout` without `training=`; `nn.Dropout` made in `forward`; a drop path that ignores `self.training`",
    fine="sampling on purpose; `training=True` written out, which gets a note",
)
