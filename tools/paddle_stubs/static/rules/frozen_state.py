"""State on `self` that each call advances, and that conversion advances once."""

from __future__ import annotations

import ast

from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import is_tensor
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.scopes import last_name
from paddle_stubs.static.values import NONE, Arguments, Items, Lost, Tensor, Value


class FrozenState(Rule):
    code = "frozen-state"
    calls = r"list\.append"

    def began(self) -> Verdict:
        self._found: dict[Slot, Value | None] = {}  # what a call finds there; None if it sets it first
        self._used: set[Slot] = set()
        self._updates: dict[Slot, Lost] = {}
        return None

    def attribute_read(self, slot: Slot, node: ast.expr) -> Verdict:
        self._found.setdefault(slot, slot.read())
        statement = self.frame.statement
        shows = isinstance(statement, ast.If) and all(
            isinstance(s, ast.Expr) for s in statement.body + statement.orelse
        )
        targets = getattr(statement, "targets", [getattr(statement, "target", None)])
        if not (shows or isinstance(statement, (ast.Expr, ast.Assert)) or isinstance(targets[0], ast.Attribute)):
            self._used.add(slot)
        return self._judge(slot)

    def attribute_set(self, slot: Slot, value: Value, node: ast.expr) -> Verdict:
        found, statement = self._found.setdefault(slot, None), self.frame.statement
        if not found or slot.owner.born > self.conversion.born or (is_tensor(found) and not self.conversion.saves):
            return None  # until it is saved, a graph assigns to its buffers
        advances = _advances(statement, slot.name)
        if found is NONE and isinstance(value, Tensor):  # unless it is a cache, which is filled once
            code = list(ast.walk(self.frame.scope.node))
            tests = [part for part in code if isinstance(part, ast.If) and _names(part.test, slot.name)]
            once = _names(getattr(statement, "value", node), slot.name) or any(node in ast.walk(t) for t in tests)
            advances = not once or any(_advances(part, slot.name) for part in code)
        return self._update(slot, node) if advances and not isinstance(found, Items) else None

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        history = arguments.positional[0]
        slot = next((slot for slot, found in self._found.items() if found is history), None)
        if not (slot and isinstance(history, Items) and history.born < self.conversion.born):
            return None
        for part in ast.walk(self.frame.scope.node):  # a list that the function empties keeps nothing
            empties = last_name(part) in ("clear", "pop") or isinstance(
                getattr(part, "ctx", None), (ast.Store, ast.Del)
            )
            if empties and _names(part, slot.name):
                return None
        return self._update(slot, node)

    def _update(self, slot: Slot, node: ast.expr) -> Verdict:
        message = f"`{slot}` changes with each call, but only once in a graph; pass it in, and return its new value"
        self._updates[slot] = self.lose(node, message)
        return self._judge(slot)

    def _judge(self, slot: Slot) -> Verdict:
        if slot in self._updates and slot in self._used:
            self.run.report(self._updates.pop(slot).report)
        return None


def _names(code: ast.AST, name: str) -> bool:
    return any(getattr(part, "attr", "") == name for part in ast.walk(code))


def _advances(statement: ast.AST | None, name: str) -> bool:
    """Whether the statement computes the attribute from itself, other than by a cast or the like."""
    if not (isinstance(statement, ast.Assign) and _names(statement.targets[0], name)):
        return isinstance(statement, ast.AugAssign) and _names(statement.target, name)
    calls = [part for part in ast.walk(statement) if isinstance(part, ast.Call)]
    steps = [
        call for call in calls if last_name(getattr(call.func, "value", None)) == "self" or last_name(call) == "concat"
    ]
    sums = [part for part in ast.walk(statement) if isinstance(part, (ast.BinOp, ast.UnaryOp))]
    return any(_names(part, name) for part in (*steps, *sums))
