"""Ops that are added in the way of Paddle 2, which the graphs of Paddle 3 do not take."""

from __future__ import annotations

import ast

from paddle_stubs.static import members
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import Arguments


class LegacyOp(Rule):
    code, catchable = "legacy-op", True
    calls = r"paddle\.(append_op|create_var|current_block|_legacy_C_ops\..*)" * members.NEW_GRAPHS

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        start = f"`{name.removeprefix('paddle.')}` does not work in the graphs of Paddle 3"
        return self.report(node, f"{start}; call Paddle's own function for the op, or the op in `paddle._C_ops`")
