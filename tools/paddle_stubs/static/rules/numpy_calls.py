"""NumPy, and the libraries built on it, given a graph value."""

from __future__ import annotations

import ast

from paddle_stubs.static import members
from paddle_stubs.static.findings import Located
from paddle_stubs.static.knowledge import is_tensor, leaves
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import ARRAY, DYNAMIC, Arguments, Tensor, Value


class NumpyCalls(Rule):
    code, catchable = "eager-only", True
    calls = r"(numpy|scipy|cv2|PIL|skimage|sklearn|pandas)\..*"

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        if name.removeprefix("numpy.") in members.NUMPY_PASSING:
            return None
        tensor = next((value for value in leaves(arguments.values()) if isinstance(value, Tensor)), None)
        what = "the size of a dynamic axis" if tensor == DYNAMIC else "the value of a tensor"
        message = f"`{name}` needs {what}, which a graph does not have yet; keep the tensor, and use Paddle's op"
        return tensor and self.report(node, message)

    def operated(self, left: Value, op: ast.AST, right: Value, node: Located) -> Verdict:
        if ARRAY in (left, right) and any(map(is_tensor, (left, right))) and not isinstance(op, (ast.Is, ast.IsNot)):
            return self.report(node, "a graph cannot combine a tensor with a NumPy array; use `paddle.to_tensor` on it")
        return None
