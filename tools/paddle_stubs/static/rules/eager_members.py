"""Members and functions that only eager tensors have."""

from __future__ import annotations

import ast

from paddle_stubs.static import members
from paddle_stubs.static.interpreter.objects import Blank
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import is_tensor
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import Arguments, Instance, Tensor, Value


class EagerMembers(Rule):
    code, catchable = "eager-only", True
    calls = rf"paddle\.(size|program_guard|{'|'.join(members.REFUSING - {'unfold'})})"

    def member(self, owner: Value, node: ast.Attribute) -> Verdict:
        name = node.attr
        if isinstance(owner, Blank):
            return self.report(node, f"`{owner.name}` is None in a graph; decide on the device outside converted code")
        if name in members.MISSING or name in members.REFUSING:
            fault = "exists only on eager tensors" if name in members.MISSING else "refuses graph mode"
            return self.report(node, f"`{name}` {fault}; {members.advice(name)}")
        if isinstance(owner, Tensor) and not owner.eager and not self.run.stubs.tensor.attribute(name, owner):
            return self.report(node, f"conversion keeps this value a tensor, which has no `{name}`; use Paddle's ops")
        return None

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        name = name.removeprefix("paddle.")
        if name == "size":
            return self.report(node, "`size` cannot be called in a graph; write `x.shape` or `x.shape[axis]`")
        if name == "program_guard":
            return self.report(node, "ops under `program_guard` go to another program than the converted one; drop it")
        refuses = is_tensor(arguments.get(0, "x"))
        return self.report(node, f"`{name}` refuses graph mode; {members.advice(name)}") if refuses else None

    def attribute_set(self, slot: Slot, value: Value, node: ast.expr) -> Verdict:
        if isinstance(slot.owner, Instance) and slot.owner.cls.name == "PyLayerContext" and is_tensor(value):
            return self.report(node, "a graph cannot keep a tensor on the context; use `ctx.save_for_backward`")
        return None
