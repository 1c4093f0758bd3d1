"""Writes to a tensor that a graph does not make in place."""

from __future__ import annotations

import ast

from paddle_stubs.static import members
from paddle_stubs.static.knowledge import is_tensor
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import Arguments, Value


class LostInPlace(Rule):
    code = "lost-in-place"
    calls = rf"paddle\.(relu_|{'|'.join(members.NOT_IN_PLACE)})"
    _latest: tuple[ast.expr | None, int] = None, 0  # the last in-place call, and its count of tensors and the like
    _of_tensor: ast.expr | None = None  # the last item that was read, if of a tensor

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        if getattr(arguments.get(0, "x"), "eager", False):
            self._latest = node, len(arguments.positional)
        return None

    def discarded(self, node: ast.Call) -> Verdict:
        if node is not self._latest[0] or not isinstance(node.func, ast.Attribute):
            return None
        receiver = node.args[0] if len(node.args) == self._latest[1] > 0 else node.func.value
        name, result = ast.unparse(receiver), f"{ast.unparse(node.func)[:-1]}(...)"
        start = f"`{node.func.attr}` leaves `{name}` as it was in a graph"
        if isinstance(receiver, ast.Name):
            self.run.store.write(self.frame.slot(name), self.lose(node, f"{start}; write `{name} = {result}`"))
        elif not isinstance(receiver, ast.Call):
            self.report(node, f"{start}; write `paddle.assign({result}, {name})`")
        return None

    def indexed(self, owner: Value, index: Value, node: ast.Subscript) -> Verdict:
        if isinstance(node.ctx, ast.Load):
            self._of_tensor = node if is_tensor(owner) else None
        elif node.value is self._of_tensor:
            self.report(node, "in a graph this writes to a copy of the slice; index once, as in `x[i, j] = value`")
        return None
