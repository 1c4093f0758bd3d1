"""Writes under a tensor condition that Paddle does not carry out of it."""

from __future__ import annotations

from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import constant_of, is_tensor
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import NONE, Instance, Value


class OuterWrite(Rule):
    code = "outer-write"

    def written(self, slot: Slot, value: Value, node: Located, method: str) -> Verdict:
        region, unseen = self.run.regions[-1], method in ("extend", "insert", "update")
        direct, under = region.frame is self.frame, f"under the tensor condition on line {region.node.lineno}"
        if direct and self.frame.scope.outer.get(slot.name):  # Paddle generates invalid code for this
            message = f"the global `{slot}` is assigned under this tensor condition; use a local, and return it"
            self.report(region.node, message, slot.name)
        unchanged = (value is NONE or constant_of(value) is not None) and value == slot.read()
        if (direct and not unseen) or unchanged or (isinstance(slot.owner, Instance) and not is_tensor(value)):
            return None
        how = f"`{slot}.{method}(...)`" if direct else f"the write to `{slot}` on {self.where(node)}"
        mend = f"assign a new value to `{slot}`" if direct else f"return the new value, and assign it to `{slot}`"
        message = f"{how} happens {under}, unseen by Paddle; {mend} in the branch"
        return self.lose(node if direct else region.frame.call or node, message, str(slot), source=region.frame.source)
