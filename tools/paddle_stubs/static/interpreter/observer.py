"""What can be observed of a conversion."""

from __future__ import annotations

import ast
from typing import Optional

from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.flow import Flow
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.values import Arguments, Instance, Items, Value

Verdict = Optional[Value]  # None for no objection, and otherwise what the fault leaves of the result


class Observer:
    def began(self) -> Verdict:
        """A conversion starts."""

    def member(self, owner: Value, node: ast.Attribute) -> Verdict:
        """A member of a graph value, or of one of its blank properties, is named."""

    def attribute_read(self, slot: Slot, node: ast.expr) -> Verdict:
        """An attribute of an object is read, and holds a number, a tensor, a container or None."""

    def attribute_set(self, slot: Slot, value: Value, node: ast.expr) -> Verdict:
        """An attribute of an object is about to be set."""

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        """A function outside the project is called: `math.sqrt`, `dict.get`, or `paddle.NAME` for any of Paddle's."""

    def layer_built(self, layer: Instance, node: ast.expr) -> Verdict:
        """The constructor of one of Paddle's layers has run."""

    def layer_called(self, layer: Instance, node: ast.expr) -> Verdict:
        """A layer is about to run."""

    def operated(self, left: Value, op: ast.AST, right: Value, node: Located) -> Verdict:
        """An operator or a comparison is applied. An f-string's format counts as `%`."""

    def indexed(self, owner: Value, index: Value, node: ast.Subscript) -> Verdict:
        """An item is read or set."""

    def iterated(self, iterable: Items, node: ast.expr) -> Verdict:
        """Python itself goes through something whose length only the graph knows."""

    def tested(self, node: ast.expr, construct: str) -> Verdict:
        """Python itself takes the truth of a tensor."""

    def type_tested(self, subject: Value, classes: list[Value], node: ast.expr) -> Verdict:
        """`isinstance` or `type` is asked of a value."""

    def discarded(self, node: ast.Call) -> Verdict:
        """The result of a call has been thrown away."""

    def written(self, slot: Slot, value: Value, node: Located, method: str) -> Verdict:
        """Something from before a tensor condition is about to change under it."""

    def joined(self, name: str, first: Value, second: Value, node: Located) -> Verdict:
        """The sides of a tensor condition meet with values for a name or, without one, for an expression."""

    def carried(self, name: str, before: Value, after: Value, node: ast.stmt) -> Verdict:
        """A loop on a tensor carries a name round."""

    def left(self, sides: list[Flow], node: Located) -> Verdict:
        """Control has left the two sides of a tensor condition, or the body of a loop on a tensor."""

    def stopped(self, node: ast.Break | ast.While) -> Verdict:
        """A tensor is to decide whether a loop that Python runs goes on."""

    def returned(self, value: Value, node: ast.expr) -> Verdict:
        """The entry point gives its result to eager code."""
