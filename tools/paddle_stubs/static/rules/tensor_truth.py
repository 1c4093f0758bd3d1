"""Python asking for the truth of a tensor, where Paddle does not convert the test."""

from __future__ import annotations

import ast
import re

from paddle_stubs.static.findings import Located
from paddle_stubs.static.knowledge import is_tensor, item_of
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import DYNAMIC, NUMBER, Arguments, Items, Number, Value

_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_WHOLE = re.compile(r"(?<![\w.])\w+\.shape(?![\w\[])")
_ADVICE = {
    "a chained comparison": "write `a < x and x < b`",
    "the `if` of a comprehension": "stack the items and index with a mask",
    "this condition": "Paddle does not convert this function, so use `paddle.where`, or make it a plain function",
    "`in`": "join the comparisons with `or`",
    "comparing lists": "compare the fixed sizes one by one, and leave out the dynamic ones",
    "the built-in `sorted`": "use `paddle.sort`",
}


class TensorTruth(Rule):
    code, catchable = "tensor-truth", True
    calls = "min|max|any|all|sorted"

    def tested(self, node: Located, construct: str, advice: str = "") -> Verdict:
        return self.report(node, f"{construct} asks Python for the truth of a tensor; {_ADVICE.get(construct, advice)}")

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        compared = arguments.positional
        if not compared or arguments.keyword("key"):
            return None
        if isinstance(only := compared[0], Items) and len(compared) == 1:
            compared = (
                (only.element,) if only.items is None else only.items if len(only.items) > (name[0] != "a") else ()
            )
        advice = f"use `paddle.{name}{'imum' * (len(arguments.positional) > 1)}`"
        return self.tested(node, f"the built-in `{name}`", advice) if any(map(is_tensor, compared)) else None

    def operated(self, left: Value, op: ast.AST, right: Value, node: Located) -> Verdict:
        if not isinstance(right, Items):
            return None
        if not isinstance(op, (ast.In, ast.NotIn)):
            asks = isinstance(op, _COMPARISONS) and self._compares_sizes(left, right, node)
            return self.tested(node, "comparing lists") if asks else None
        if right.kind not in (list, tuple):
            return None
        sized = isinstance(left, Number) and DYNAMIC in (right.items or ()) and left not in (right.items or ())
        if sized or any(self._compares_sizes(left, each, node) for each in right.items or ()):
            return self.tested(node, "comparing lists")
        return self.tested(node, "`in`") if is_tensor(left) and isinstance(item_of(right), Number) else None

    def _compares_sizes(self, left: Value, right: Value, node: Located) -> bool:
        """Whether Python, going through two lists, comes to the size of a dynamic axis."""
        if not (isinstance(left, Items) and isinstance(right, Items) and left.kind is right.kind) or left is right:
            return False
        for ours, theirs in ((left.items, right), (right.items, left)):
            if ours and (theirs.element == NUMBER if theirs.items is None else len(theirs.items) == len(ours)):
                # Where we have lost track of the axes, a variable's whole shape is taken to keep the dynamic ones.
                measured = NUMBER in ours and not getattr(ours[0], "kind", None) and _WHOLE.search(ast.unparse(node))
                if DYNAMIC in ours or (measured and self.conversion.dynamic and self.frame.converted):
                    return True
        return False
