"""Values that Paddle cannot join after a tensor condition, or carry round a loop on a tensor."""

from __future__ import annotations

import ast

from paddle_stubs.static import merging
from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import is_python, leaves, options
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.values import NONE, UNKNOWN, Arguments, Items, Number, Tensor, Text, Value


class BranchValues(Rule):
    code = "branch-values"
    calls = r"list\.(append|pop)|paddle\.(to_tensor|add_n)"

    def joined(self, name: str, first: Value, second: Value, node: Located) -> Verdict:
        if name and (absent := [side for side in (first, second) if merging.is_absent(side)]):
            message = (
                f"`{name}` is None on a path through the tensor condition on {self.where(node)}, and Paddle then "
                "drops it on both; start it as a tensor, such as `paddle.zeros_like(x)`"
            )
            return self.lose(node, message, name, at_read=True) if all(NONE in options(a) for a in absent) else None
        clash = merging.any_clash(first, second)
        if clash is None or not name:
            return clash and self.report(
                node, f"this tensor condition gives {clash.describe('on one side', 'on the other')}"
            )
        message = f"`{name}` is {clash.describe('on one path', 'on the other through this tensor condition')}"
        unsure = any(o is UNKNOWN or merging.is_absent(o) for side in (first, second) for o in options(side))
        fails = merging.find_clash(first, second, merging.branches_differ) and not unsure
        return self.report(node, message, name) if fails else self.lose(node, message, name)

    def carried(self, name: str, before: Value, after: Value, node: ast.stmt) -> Verdict:
        refused = merging.find_clash(before, after, _loop_refuses)
        clash = refused or merging.find_clash(before, after, _loop_drops)
        message = f"`{name}` is {clash and clash.describe('before this loop on a tensor', 'after its body')}"
        return clash and (self.report(node, message, name) if refused else self.lose(node, message, name))

    def written(self, slot: Slot, value: Value, node: Located, method: str) -> Verdict:
        call = getattr(self.frame.statement, "value", None)
        if (
            isinstance(value, Items)
            and value.array_line
            and isinstance(slot.owner, Items)
            and isinstance(call, ast.Call)
        ):
            wrong = next(filter(is_python, (*self._added, *(slot.owner.items or ()))), None)
            if wrong and self.run.regions[-1].frame is self.frame:
                start = f"`{slot}` changes length under the tensor condition on {self.where(self.run.regions[-1].node)}"
                self.report(node, f"{start}, so it can hold only tensors, not {wrong}; use `paddle.to_tensor`")
        return None

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        self._added = arguments.positional[1:] if name == "list.append" else ()
        return (
            self.returned(arguments.get(0) or UNKNOWN, node) if name in ("paddle.to_tensor", "paddle.add_n") else None
        )

    def returned(self, value: Value, node: ast.expr) -> Verdict:
        for part in leaves([value]):
            if isinstance(part, Items) and part.array_line:
                message = (
                    f"the length of `{part.label}` depends on the tensor condition on line {part.array_line}, so it is "
                    f"no list any more; turn it into a tensor with `paddle.stack({part.label})` or `paddle.concat`"
                )
                return self.report(node, message)
        return None

    def iterated(self, iterable: Items, node: ast.expr) -> Verdict:
        return self.returned(iterable, node)


def _loop_refuses(before: Value, after: Value) -> bool:
    carried = isinstance(before, (Tensor, Number))
    return merging.structures_differ(before, after) or (carried and (after is NONE or after.opaque))


def _loop_drops(before: Value, after: Value) -> bool:
    """Whether a loop accepts the change but does not carry it, because what it starts from is no tensor."""
    if isinstance(before, Text) and isinstance(after, Text):
        return None not in (before.constant, after.constant) and before != after
    return (before is NONE or before.opaque) and (is_python(after) or isinstance(after, Tensor)) and before != after
