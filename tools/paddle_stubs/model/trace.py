"""The ops of one eager run, as plain data. `tracer` writes it, and the rules read it."""

from __future__ import annotations

import collections
import functools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from paddle_stubs.model.records import Place

_KEPT = 8192  # elements of each tensor, in a close look
# Ops that hand a tensor's values to Python.
READS = frozenset({"numpy", "item", "tolist", "array", "float", "int", "bool", "index"})
# Ops that move or copy elements and leave their values alone.
MOVES = frozenset(
    {
        *("reshape", "transpose", "flatten", "squeeze", "unsqueeze", "view_shape", "slice", "getitem", "split"),
        *("split_with_num", "unbind", "concat", "stack", "cast", "assign", "clone", "contiguous", "expand", "tile"),
        *("copy_to", "tensor_use_gpudnn"),
    }
)


@dataclass(eq=False)
class Node:
    """A tensor, between the op that made it and the next write to it."""

    shape: tuple[int, ...]
    dtype: str
    op: Op | None = field(default=None, repr=False)
    learns: bool = False  # a gradient can flow to it
    weight: str = ""  # its name, if it is a trainable parameter
    from_inputs: bool = False
    from_weights: bool = False
    from_chance: bool = False
    # The rest is known only from a close look.
    values: Any = field(default=None, repr=False)  # the elements at `positions(shape)`
    nan_share: float = 0
    infinite: bool = False
    gradient: float | None = None  # the size of its gradient
    overwritten_by: Op | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"

    @property
    def is_float(self) -> bool:
        return "float" in self.dtype


@dataclass(eq=False)
class Op:
    name: str  # of the kernel or method, without the underscores of an operator or of an in-place op
    shown: str  # what the user called, for messages
    place: Place | None
    within: tuple[str, ...]  # Paddle's functions and layers between that place and the kernel, innermost first
    inputs: list[Node]
    options: list[Any]  # the arguments that are numbers, strings or None
    outputs: list[Node] = field(default_factory=list)  # none if it raised
    in_place: bool = False
    no_grad: bool = False
    draws: bool = False  # random numbers
    layer: str = ""  # the class of the layer of Paddle's that ran it, if one did
    held: bool = False  # whether that layer is a sublayer of the target
    operand: Any = field(default=None, repr=False)  # the values of the first input, for losses that take logits


@dataclass
class Trace:
    ops: list[Op] = field(default_factory=list)
    inputs: list[Node] = field(default_factory=list)
    results: list[Node | None] = field(default_factory=list)  # one for each leaf of the result
    whole: bool = True  # false if there were too many ops to keep
    python_state: int | None = None  # of `random` and NumPy afterwards, if the run drew from them
    last_gradient: Node | None = None  # how far the backward pass came

    @property
    def draws(self) -> bool:
        return any(op.draws for op in self.ops)

    @property
    def straight(self) -> bool:
        """Whether nothing in it could make an export go wrong for some values only."""
        special = (op for op in self.ops if op.in_place or op.name in READS)
        return self.whole and not any(node.from_inputs for op in special for node in op.inputs)

    @property
    def writes_state(self) -> bool:
        """Whether it writes to a tensor that was there before the run."""
        return any(op.in_place and not op.inputs[0].op and not op.inputs[0].from_inputs for op in self.ops if op.inputs)

    def behind(self, nodes: Iterable[Node | None], through: Callable[[Node], bool] = lambda node: True) -> list[Op]:
        """The ops that led to `nodes`, in the order in which they ran. Only nodes that pass `through` are followed."""
        found: set[Op] = set()
        pending = [node for node in nodes if node]
        while pending:
            node = pending.pop()
            if node.op and node.op not in found and through(node):
                found.add(node.op)
                pending += node.op.inputs
        return [op for op in self.ops if op in found]

    def twins(self, other: Trace) -> dict[Node, Node]:
        """For each node, the one that the same op made in another run."""
        ours, theirs = self._numbered(), other._numbered()
        pairs = [(op.outputs, theirs[key].outputs) for key, op in ours.items() if key in theirs]
        return {node: twin for nodes in [(self.inputs, other.inputs), *pairs] for node, twin in zip(*nodes)}

    def _numbered(self) -> dict[object, Op]:
        counts: collections.Counter[object] = collections.Counter()
        numbered: dict[object, Op] = {}
        for op in self.ops:
            counts[op.place, op.name] += 1
            numbered[op.place, op.name, counts[op.place, op.name]] = op
        return numbered


@functools.lru_cache(maxsize=256)
def positions(shape: tuple[int, ...]) -> Any:
    """The flat indices of the elements that a close look keeps: all, or the same random choice in every run."""
    size = math.prod(shape)
    return np.arange(size) if size <= _KEPT else np.random.default_rng(0).integers(size, size=_KEPT)


def source(node: Node, passing: frozenset[str] = MOVES) -> Node:
    """What `node` was before the ops that only pass its values on."""
    while node.op and node.op.name in passing and node.op.inputs:
        node = node.op.inputs[0]
    return node
