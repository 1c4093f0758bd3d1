"""Returns under a tensor condition that Paddle cannot join."""

from __future__ import annotations

import ast

from paddle_stubs.static import merging
from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.flow import Flow
from paddle_stubs.static.rewriting import ends_with
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import NONE, UNKNOWN


class BranchReturns(Rule):
    code = "branch-returns"

    def left(self, sides: list[Flow], node: Located) -> Verdict:
        returns = [returned for side in sides for returned in side.returns]
        if not returns or any(side.raises for side in sides):
            return None
        valued = next((each for each in returns if merging.any_clash(each.value, NONE)), None)
        if len(sides) == 1:
            mend = "assign the result, `break`, and return it after the loop"
            return valued and self.report(
                node, f"this loop on a tensor returns {valued.value} on line {valued.line}; {mend}"
            )
        if all(side.returns for side in sides):
            return self._unlike(sides[0], sides[1], node) or self._unlike(sides[1], sides[0], node)
        body = getattr(self.frame.scope.node, "body", [])
        last = isinstance(node, ast.stmt) and ends_with(body, node)
        if not valued and not last and isinstance(body[-1], ast.Return) and body[-1].value:
            valued = next((each for each in returns if each.value is not NONE), None)  # as it does at its end
        if not valued:
            return None
        what = "a value" if valued.value is UNKNOWN else valued.value
        start = f"this tensor condition returns {what} on line {valued.line}"
        if last:
            return self.report(node, f"{start} and falls off the end otherwise; return its like on every path")
        place = "from inside a loop" if self.frame.loops else "from a nested block or an `else`"
        mend = "assign the result on every path, and return it once at the end"
        return self.report(node, f"{start} and goes on otherwise, which Paddle cannot do {place}; {mend}")

    def _unlike(self, ours: Flow, theirs: Flow, node: Located) -> Verdict:
        for returned in ours.returns:
            clashes = [merging.any_clash(returned.value, other.value) for other in theirs.returns]
            if all(clashes) and clashes[-1] and not (theirs.onward and returned.value is NONE):
                sides = clashes[-1].describe(f"on line {returned.line}", f"on line {theirs.returns[-1].line}")
                return self.report(node, f"this tensor condition returns {sides}")
        return None
