"""A `raise` under a tensor condition, which conversion always reaches."""

from __future__ import annotations

from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.flow import Flow
from paddle_stubs.static.rules import Rule, Verdict


class BranchRaises(Rule):
    code, catchable = "branch-raises", True

    def left(self, sides: list[Flow], node: Located) -> Verdict:
        for raises in filter(None, (side.raises for side in sides)):
            start = f"conversion takes every side of the tensor condition on {self.where(node)}"
            self.report(raises, f"{start}, so this always raises; `assert` the tensor condition instead")
        return None
