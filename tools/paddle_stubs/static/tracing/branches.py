"""Conditions, and where their sides meet."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import partial
from typing import Callable, NamedTuple

from paddle_stubs.static.findings import Code, Located
from paddle_stubs.static.merging import Clash, branch_clash, key_clash, merge
from paddle_stubs.static.rewriting import carried_names, ends_with
from paddle_stubs.static.tracing.calls import Calls
from paddle_stubs.static.tracing.context import ONWARD, Flow, Region, Returned
from paddle_stubs.static.tracing.objects import Environment, TensorArray
from paddle_stubs.static.tracing.store import Changes, Slot
from paddle_stubs.static.values import (
    NONE,
    UNBOUND,
    UNKNOWN,
    Deleted,
    Fact,
    Lost,
    Value,
    given,
    join_all,
    options,
    truth,
)


class Side(NamedTuple):
    """What one side of a condition did. Its changes have been taken back."""

    flow: Flow
    changes: Changes
    fact: Fact | None = None


class Branches(Calls):
    def side(self, work: Callable[[], Flow], fact: Fact | None = None) -> Side:
        depth = len(self.facts)
        if fact:
            self.facts.append(fact)
        self.store.begin()
        flow = work()
        del self.facts[depth:]
        return Side(flow, self.store.undo(), fact)

    def on_If(self, node: ast.If, env: Environment) -> Flow:
        test = self.evaluate(node.test, env)
        if self.is_tensor_condition(test, node.test):
            return self.tensor_if(node, env)
        known = truth(test)
        if known is not None:
            return self.block(node.body if known else node.orelse, env)
        blocks = ((node.body, True), (node.orelse, False))
        return self.python_join([self.side(partial(self.block, b, env), Fact(node.test, holds)) for b, holds in blocks])

    def on_IfExp(self, node: ast.IfExp, env: Environment) -> Value:
        test = self.evaluate(node.test, env)
        known = truth(test)
        if known is not None:
            return self.evaluate(node.body if known else node.orelse, env)
        values: list[Value] = []

        def choose(choice: ast.expr) -> Flow:
            values.append(self.evaluate(choice, env))
            return ONWARD

        if not self.is_tensor_condition(test, node.test):
            choices = ((node.body, True), (node.orelse, False))
            self.python_join([self.side(partial(choose, choice), Fact(node.test, holds)) for choice, holds in choices])
            return join_all(values)
        self.python_join([self.tensor_side(node, partial(choose, choice)) for choice in (node.body, node.orelse)])
        first, second = values
        if clash := branch_clash(first, second) or key_clash(first, second):
            sides = clash.describe("on one side", "on the other")
            self.report(node, Code.BRANCH_VALUES, f"this tensor condition gives {sides}; {clash.advice()}")
            return UNKNOWN
        return merge(first, second)

    # Python conditions: conversion takes one side, and we do not know which

    def python_join(self, sides: Sequence[Side]) -> Flow:
        onward = [side for side in sides if side.flow.onward]
        self.join_changes(onward or sides)
        if all(side.flow is ONWARD for side in sides):
            return ONWARD
        return Flow(
            bool(onward),
            tuple(returned for side in sides for returned in side.flow.returns),
            sides[0].flow.raises if all(side.flow.raises for side in sides) else None,
            next((side.flow.guard for side in onward if side.flow.guard), None),
        )

    def join_changes(self, sides: Sequence[Side]) -> None:
        if self.resting:
            return
        for slot in {slot: None for side in sides for slot in side.changes}:
            before = slot.read()
            values = [side.changes.get(slot, before) for side in sides]
            sound = [value for value in values if not _losses(value)]
            if 0 < len(sound) < len(values):
                # A side that binds the name afresh may be the one that is always taken, or taken first in a loop.
                rebound = any(slot in side.changes and not _losses(side.changes[slot]) for side in sides)
                if rebound and (_losses(before) or (self.frames[-1].loops and _is_absent(before))):
                    values = sound
                else:
                    values = [given(value, side.fact) if side.fact else value for side, value in zip(sides, values)]
            self.store.write(slot, join_all(values))

    # Tensor conditions: conversion takes both sides

    def tensor_side(self, node: Located, work: Callable[[], Flow]) -> Side:
        """Follow code that runs under a tensor condition."""
        region = Region(node, self.frames[-1], self.store.tick(), self.store.depth)
        self.regions.append(region)
        side = self.side(work)
        self.regions.pop()
        if region.hidden:
            carried = carried_names(node)
            for slot, lost in region.hidden.items():
                # An unseen write is not undone for the other side either.
                if slot.name not in carried and slot in side.changes:
                    del side.changes[slot]
                    self.store.write(slot, lost)
        for slot, value in side.changes.items():
            if isinstance(value, Deleted):
                message = f"`{slot.name}` is deleted under the tensor condition on line {node.lineno}; drop the `del`"
                self.report(value.statement, Code.UNBOUND_NAME, message, slot.name)
                side.changes[slot] = UNKNOWN
        if side.flow.raises and not self.handlers:
            message = (
                f"conversion takes every side of the tensor condition on line {node.lineno}, so this always raises; "
                "`assert` the tensor condition instead"
            )
            self.report(side.flow.raises, Code.BRANCH_RAISES, message)
        return side

    def tensor_if(self, node: ast.If, env: Environment) -> Flow:
        blocks = (node.body, node.orelse)
        first, second = sides = [self.tensor_side(node, partial(self.block, block, env)) for block in blocks]
        if first.flow.raises or second.flow.raises:
            return self.python_join(sides)._replace(raises=None)
        returns = self._merge_returns(node, first.flow, second.flow)
        onward = first.flow.onward or second.flow.onward
        if onward and any(returned.reported for returned in returns):
            return self.python_join(sides)._replace(returns=returns, guard=None)  # one fault, one report
        for slot in {**first.changes, **second.changes}:
            merged = self._merge_variable(node, slot, *(side.changes.get(slot) or slot.read() for side in sides))
            self.assign(slot, merged, node)
        if first.flow is ONWARD and second.flow is ONWARD:
            return ONWARD
        guard = node if first.flow.onward != second.flow.onward else first.flow.guard or second.flow.guard
        return Flow(onward, returns, None, guard if onward and all(r.value is NONE for r in returns) else None)

    def _merge_variable(self, node: ast.If, slot: Slot, first: Value, second: Value) -> Value:
        name, line = slot.name, node.lineno
        if self.check_global(node, slot):
            return UNKNOWN
        for value in (first, second):
            if isinstance(value, TensorArray):
                return value
            if _is_absent(value):
                if losses := _losses(value):
                    return losses[0]
                if value is NONE or NONE in options(value):
                    message = (
                        f"`{name}` is None on a path through the tensor condition on line {line}, and Paddle then "
                        "drops it on both; start it as a tensor, such as `paddle.zeros_like(x)`"
                    )
                    return Lost(Code.BRANCH_VALUES, message, node, at_read=True)
                message = (
                    f"`{name}` is bound on only some paths through the tensor condition on line {line}; "
                    "bind it to a tensor before the condition, or in every branch"
                )
                return Lost(Code.UNBOUND_NAME, message, node, at_read=True)
        clash = branch_clash(first, second)
        if not clash and not (clash := key_clash(first, second)):
            return merge(first, second)
        sides = clash.describe("on one path", "on the other")
        message = f"`{name}` is {sides} through this tensor condition; {clash.advice()}"
        if branch_clash(first, second) and not any(map(_may_be_absent, (first, second))):
            self.report(node, Code.BRANCH_VALUES, message, name)
            return UNKNOWN
        return Lost(Code.BRANCH_VALUES, message, node)  # conversion may pass, but the value does not survive it

    def check_global(self, node: ast.stmt, slot: Slot) -> bool:
        """Report a global that is assigned under the tensor condition, for which Paddle generates invalid code."""
        if slot.name not in self.frames[-1].function.scope.globals:
            return False
        message = f"the global `{slot.name}` is assigned under this tensor condition; use a local, and return it"
        self.report(node, Code.OUTER_WRITE, message, slot.name)
        return True

    def _merge_returns(self, node: ast.If, first: Flow, second: Flow) -> tuple[Returned, ...]:
        returns = first.returns + second.returns
        if not returns:
            return ()
        line = returns[0].line
        if any(returned.reported for returned in returns):
            return (Returned(UNKNOWN, line, reported=True),)
        if not (first.returns and second.returns):
            valued = next((r for r in returns if branch_clash(r.value, NONE)), None)
            last = self._is_last(node)
            if valued is None and not last:  # a function that goes on to return a value does so here too
                valued = next((r for r in returns if r.value is not NONE), None) if self._returns_later(node) else None
            if valued is None:
                return (Returned(join_all(r.value for r in returns), line),)
            self.report(node, Code.BRANCH_RETURNS, _one_sided(valued, last, bool(self.frames[-1].loops)))
            return (Returned(UNKNOWN, line, reported=True),)
        for ours, theirs in ((first, second), (second, first)):
            for returned in ours.returns:
                clash = _clash_with_all(returned, theirs.returns)
                if clash and not (theirs.onward and returned.value is NONE):
                    sides = clash.describe(f"on line {returned.line}", f"on line {theirs.returns[-1].line}")
                    self.report(node, Code.BRANCH_RETURNS, f"this tensor condition returns {sides}; {clash.advice()}")
                    return (Returned(UNKNOWN, line, reported=True),)
        return (Returned(merge(*(join_all(r.value for r in flow.returns) for flow in (first, second))), line),)

    def _is_last(self, node: ast.stmt) -> bool:
        body = self.frames[-1].function.node.body
        return isinstance(body, list) and ends_with(body, node)

    def _returns_later(self, node: ast.stmt) -> bool:
        body = self.frames[-1].function.node.body
        return isinstance(body, list) and isinstance(body[-1], ast.Return) and body[-1].value is not None


def _losses(value: Value) -> list[Value]:
    return [option for option in options(value) if isinstance(option, Lost)]


def _is_absent(value: Value) -> bool:
    """Whether Paddle certainly takes the variable for undefined, as it does one that holds None."""
    return all(o is UNBOUND or o is NONE or isinstance(o, (Lost, Deleted)) for o in options(value))


def _may_be_absent(value: Value) -> bool:
    return any(option is UNKNOWN or _is_absent(option) for option in options(value))


def _clash_with_all(returned: Returned, others: Sequence[Returned]) -> Clash | None:
    clash = None
    for other in others:
        clash = branch_clash(returned.value, other.value) or key_clash(returned.value, other.value)
        if clash is None:
            break
    return clash


def _one_sided(returned: Returned, last: bool, in_loop: bool) -> str:
    start = f"this tensor condition returns {'a value' if returned.value is UNKNOWN else returned.value.describe()}"
    if last:
        return f"{start} on line {returned.line} and falls off the end otherwise; return its like on every path"
    place = "from inside a loop" if in_loop else "from a nested block or an `else`"
    return (
        f"{start} on line {returned.line} and goes on otherwise, which Paddle cannot do {place}; "
        "assign the result on every path, and return it once at the end"
    )
