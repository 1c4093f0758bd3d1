"""Python that needs the value of a tensor, or the size of a dynamic axis."""

from __future__ import annotations

import ast
import re

from paddle_stubs.static.findings import Located
from paddle_stubs.static.knowledge import constant_of, is_tensor, leaves
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import ARRAY, DYNAMIC, Arguments, Items, Tensor, Text, Value

_NUMERIC_PERCENT = re.compile(r"%[-+ #0-9.*]*([a-zA-Z%])")
_NUMERIC_BRACES = re.compile(r"\{[^{}:!]*(:[^{}]+)?[^{}]*\}")
_FORMAT_OUTSIDE = "return the tensor and format it outside"


class TensorValue(Rule):
    code, catchable = "eager-only", True
    calls = r"round|divmod|bool|int|float|(math|random)\..*|dict\.get|str\.format"

    def _needs(self, node: Located, what: str, value: Value, advice: str) -> Verdict:
        lacking = "the size of a dynamic axis" if value == DYNAMIC else "the value of a tensor"
        return self.report(node, f"{what} needs {lacking}, which a graph does not have yet; {advice}")

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        tensor = next(filter(is_tensor, arguments.positional), None)
        if tensor is None:
            return None
        if name in ("round", "divmod") or (name.startswith(("math.", "random.")) and name != "math.prod"):
            return self._needs(node, f"`{name}`", tensor, "keep the tensor, and use an operator or Paddle's op")
        if name in ("bool", "int", "float") and not self.frame.converted:
            return self._needs(node, f"`{name}` in a function that Paddle does not convert", tensor, "use `astype`")
        if name == "dict.get" and is_tensor(arguments.get(1)):
            return self._needs(node, "this key", tensor, "choose with `if`")
        specs = _NUMERIC_BRACES.findall(constant_of(arguments.get(0)) or "") if name == "str.format" else []
        if any(spec and is_tensor(value) for spec, value in zip(specs, arguments.positional[1:])):
            return self._needs(node, "a format like `:.2f`", tensor, _FORMAT_OUTSIDE)
        return None

    def operated(self, left: Value, op: ast.AST, right: Value, node: Located) -> Verdict:
        if isinstance(op, ast.Mult) and isinstance(left, Items) and isinstance(right, Tensor) and not right.eager:
            return self._needs(node, "repeating a list", right, "use `paddle.full` or `paddle.tile`")
        if isinstance(op, ast.Mod) and isinstance(left, Text):
            kinds = [kind for kind in _NUMERIC_PERCENT.findall(left.constant or "") if kind != "%"]
            for kind, value in zip(kinds, right.items or () if isinstance(right, Items) else [right]):
                if kind not in "sra" and is_tensor(value):
                    return self._needs(node, "a format like `:.2f`", value, _FORMAT_OUTSIDE)
        return None

    def indexed(self, owner: Value, index: Value, node: ast.Subscript) -> Verdict:
        # A list of unknown length that was made in the conversion may have become a tensor array.
        python = isinstance(owner, Items) and (
            owner.items is not None or owner.keys or owner.born < self.conversion.born
        )
        tensor = next(filter(is_tensor, leaves([index])), None) if python or owner is ARRAY else None
        return tensor and self._needs(node, "this index", tensor, "choose with `if`, or index a tensor")
