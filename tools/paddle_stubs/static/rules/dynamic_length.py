"""Python going through something whose length only the graph knows, which fails or never ends."""

from __future__ import annotations

import ast

from paddle_stubs.static.knowledge import constant_of
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import DYNAMIC, Arguments, Items, Number


class DynamicLength(Rule):
    code = "dynamic-length"
    calls = r"paddle\.(unbind|unstack)"

    def iterated(self, iterable: Items, node: ast.expr) -> Verdict:
        message = "Python cannot go through this, since only the graph knows its length; use a `for` statement"
        return None if iterable.array_line else self.report(node, f"{message}, or an op such as `paddle.arange`")

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        axes = getattr(arguments.get(0, "x", "input"), "axes", None)
        axis = constant_of(arguments.get(1, "axis", "dim") or Number(int, 0)) if axes else None
        if axes and isinstance(axis, int) and len(arguments.values()) < 3 and axes[axis % len(axes)] == DYNAMIC:
            return self.report(node, "a dynamic axis cannot be split into a list; loop over it with a `for` statement")
        return None
