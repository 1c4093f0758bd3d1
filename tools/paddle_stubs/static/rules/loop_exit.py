"""A loop that starts on a Python condition and ends on a tensor."""

from __future__ import annotations

import ast

from paddle_stubs.static.rules import Rule, Verdict

_BY_BREAK = (
    "a tensor condition cannot end a loop that Python runs; count with a tensor, "
    "as in `for i in range(paddle.to_tensor(n))`, or put the condition in a `while`"
)
_BY_FLAG = (
    "this condition starts as a Python value and turns into a tensor; "
    "make it a tensor before the loop, as in `done = paddle.to_tensor(False)`"
)


class LoopExit(Rule):
    code = "loop-exit"

    def stopped(self, node: ast.Break | ast.While) -> Verdict:
        return self.report(node, _BY_BREAK if isinstance(node, ast.Break) else _BY_FLAG)
