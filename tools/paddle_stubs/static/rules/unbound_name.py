"""A name that a tensor condition binds on some paths only."""

from __future__ import annotations

from paddle_stubs.static import merging
from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import options
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import NONE, Value


class UnboundName(Rule):
    code = "unbound-name"

    def joined(self, name: str, first: Value, second: Value, node: Located) -> Verdict:
        if not name or not any(merging.is_absent(side) and NONE not in options(side) for side in (first, second)):
            return None
        message = (
            f"`{name}` is bound on only some paths through the tensor condition on {self.where(node)}; "
            "bind it to a tensor before the condition, or in every branch"
        )
        return self.lose(node, message, name, at_read=True)

    def written(self, slot: Slot, value: Value, node: Located, method: str) -> Verdict:
        region = self.run.regions[-1]
        if method not in ("def", "del") or region.frame is not self.frame:
            return None
        under = f"under the tensor condition on {self.where(region.node)}"
        if method == "del":
            self.report(node, f"`{slot}` is deleted {under}; drop the `del`", str(slot))
            return None
        message = f"`{slot}` is defined {under}, and Paddle keeps it there; define it before the condition"
        return self.lose(region.node, message, str(slot), at_read=True)
