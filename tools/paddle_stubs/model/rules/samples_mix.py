"""In eval mode, the result of one sample changes with another sample."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from paddle_stubs.model.evidence import Evidence, Swaps, moved
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules import loss_broadcasts
from paddle_stubs.model.rules.rule import Note, Rule, Shown, Verdict
from paddle_stubs.model.sizes import BATCH
from paddle_stubs.model.trace import READS, Node, Op, positions

CODE = "samples-mix"
_PRODUCTS = ("matmul", "bmm", "einsum", "mm", "addmm")
_INDEXES = ("getitem", "slice")


def check(evidence: Evidence) -> Iterator[Verdict]:
    swaps = evidence.swaps
    if not swaps:
        return
    leaks, named = swaps.leaks(), swaps.axis.name == BATCH
    if not leaks:
        if swaps.has_batch_axis():
            yield Shown(
                "its samples do not mix" if named else "its samples do not mix, which only `batch` would enforce"
            )
        elif named and swaps.ignores_samples():
            yield from _of_one_sample(swaps)
        return
    spread = _Spread(swaps)
    for op in dict.fromkeys(op for number in leaks for op in _culprits(swaps, number, spread)):
        message = f"one sample's result changes with the other samples: {_cause(op, spread)}"
        place = op.place if op else None
        if named:
            yield Fault(CODE, message, place)
        else:
            hint = f"if `{swaps.axis.name}` is a batch of independent samples, name it `batch` to make this a finding"
            yield Note(f"{message}; {hint}", place)


def _culprits(swaps: Swaps, number: int, spread: _Spread) -> list[Op | None]:
    """The ops to blame for the result of this number. None stands for a cause that the trace does not show."""
    trace = swaps.base.trace
    result = [trace.results[number]]
    reads = [node for op in trace.ops if op.name in READS for node in op.inputs]
    paths = {tuple(op.place for op in run.trace.ops) for run in (swaps.base, *swaps.swapped.values())}
    for ends in (reads, result) if len(paths) > 1 else (result, reads):  # what Python reads decides which ops run
        ops = trace.behind(ends, lambda node: not spread.is_apart(node))
        if first := list(_first_to_mix(ops, spread)):
            return [
                op for op in first if not (loss_broadcasts.is_mistaken(op, ops) or spread.is_table_of_pairs(op, ops))
            ]
    return [None]


def _first_to_mix(ops: list[Op], spread: _Spread) -> Iterator[Op]:
    spoilt: set[Node] = set()
    for op in ops:
        if spoilt.isdisjoint(op.inputs):
            if not any(map(spread.is_mixed, op.outputs)):
                continue
            yield op
        spoilt.update(op.outputs)


def _of_one_sample(swaps: Swaps) -> Iterator[Verdict]:
    """A result with no batch axis may be meant. It is not if the index was meant for torch's pair of results."""
    spread, trace = _Spread(swaps), swaps.base.trace
    for op in trace.behind(trace.results):
        if op.name in _INDEXES and spread.batch_axes(op.inputs[0]) and not spread.batch_axes(op.outputs[0]):
            message = f"the result comes from one sample alone: {_cause(op, spread)}"
            yield Fault(CODE, message, op.place) if _takes_a_pair(op) else Note(message, op.place)
            return


class _Spread:
    """Which samples each tensor of the run depends on."""

    def __init__(self, swaps: Swaps) -> None:
        self._swaps, self._resized = swaps, swaps.base.trace.twins(swaps.resized.trace)
        self._swapped = {number: swaps.base.trace.twins(run.trace) for number, run in swaps.swapped.items()}

    def batch_axes(self, node: Node) -> list[int]:
        return self._swaps.batch_axes(node.shape, self._resized[node].shape) if node in self._resized else []

    def _changes(self, node: Node) -> dict[int, np.ndarray]:
        """For each sample that was replaced, the elements that changed."""
        twins = {number: twins.get(node) for number, twins in self._swapped.items()}
        known = {n: twin for n, twin in twins.items() if twin and twin.shape == node.shape and twin.values is not None}
        return {number: moved(node.values, twin.values) for number, twin in known.items() if node.values is not None}

    def _strays(self, node: Node, axis: int) -> bool:
        changes = self._changes(node)
        rows = np.unravel_index(positions(node.shape), node.shape)[axis] if changes and node.values.size else ()
        return any((changed & (rows != number)).any() for number, changed in changes.items() if changed.size)

    def is_apart(self, node: Node) -> bool:
        """Whether each sample is in its own place, so that nothing before this tensor is to blame."""
        axes = self.batch_axes(node)
        return not node.from_inputs or (len(axes) == 1 and not self._strays(node, axes[0]))

    def is_mixed(self, node: Node) -> bool:
        axes, changes = self.batch_axes(node), list(self._changes(node).values())
        if len(axes) == 1:
            return self._strays(node, axes[0])
        if len(changes) < 2:
            return False
        # Without a batch axis: an element depends on two samples, or the tensor has kept one sample and lost another.
        picks_one = node.op is not None and node.op.name in _INDEXES and changes[0].any() != changes[1].any()
        return bool((changes[0] & changes[1]).any()) or picks_one

    def is_table_of_pairs(self, op: Op, later: list[Op]) -> bool:
        """A table of all pairs is meant. It is not if it weighs the samples themselves, which is attention."""
        tables = {node for each in later for node in each.outputs if len(self.batch_axes(node)) == 2}
        if not any(node in tables and self.batch_axes(node) == [0, 1] for node in op.outputs):
            return False
        products = (each for each in later if each.name in _PRODUCTS and not tables.issuperset(each.outputs))
        return not any(tables.intersection(each.inputs) for each in products)


def _takes_a_pair(op: Op) -> Op | None:
    """The op before an index, if that gives a pair in torch."""
    before = op.inputs[0].op if op.name in _INDEXES and op.inputs else None
    return before if before and before.name in ("max", "min", "argsort", "median") else None


def _cause(op: Op | None, spread: _Spread) -> str:
    if op is None:
        return "look for code that reads the whole batch, such as a statistic or a condition on it"
    given = next((node for node in op.inputs if spread.batch_axes(node)), op.inputs[0] if op.inputs else None)
    axis = next(iter(spread.batch_axes(given)), 0) if given else 0
    if op.name in ("reshape", "view_shape"):
        return f"{op.shown} moves elements of {given} from one sample to another; to swap axes, use `transpose`"
    if before := _takes_a_pair(op):
        return f"the index picks a sample, since {before.shown} gives one tensor and not a pair as in torch; drop it"
    if op.name in _INDEXES:
        return f"the index picks from axis {axis} of {given}, which is the batch; index another axis, as in `x[:, 0]`"
    if op.name == "batch_norm":
        return (
            f"{op.shown} uses the statistics of the batch; make it a sublayer in `__init__`, so that `eval` reaches it"
        )
    if op.name == "rnn":
        return f"{op.shown} takes the batch for the time; transpose its input, or change `time_major`"
    if len(spread.batch_axes(op.outputs[0])) == 2:
        return f"{op.shown} pairs each sample with every other; attention takes [batch, length, features]"
    return f"{op.shown} works across axis {axis} of {given}, which is the batch; give it another axis"


RULE = Rule(
    CODE,
    check,
    meaning="in eval mode, one sample's result changes with another sample",
    example="softmax or mean over axis 0; `reshape` for `transpose`; torch's `max(1)[0]`; attention fed time-first",
    fine="a loss that reduces over the batch; a table of all pairs; a result with no batch axis",
)
