"""`for` and `while`."""

from __future__ import annotations

import ast
from functools import partial
from typing import Callable

from paddle_stubs.static.findings import Code
from paddle_stubs.static.merging import branch_clash, enter_loop, loop_clash, loop_loss, merge
from paddle_stubs.static.rewriting import carried_names
from paddle_stubs.static.tracing.branches import Branches, Side
from paddle_stubs.static.tracing.builtin_calls import graph_length
from paddle_stubs.static.tracing.context import ONWARD, Flow, Loop, Returned
from paddle_stubs.static.tracing.objects import Environment, TensorArray
from paddle_stubs.static.tracing.operators import is_python
from paddle_stubs.static.tracing.store import Slot
from paddle_stubs.static.values import NONE, UNBOUND, UNKNOWN, Items, Lost, Tensor, Value, truth

_MAX_REPEATED = 3  # loops within one another whose bodies are followed twice
_MAX_EXITS = 16


class Loops(Branches):
    _repeating = 0

    def on_While(self, node: ast.While, env: Environment) -> Flow:
        test = self.evaluate(node.test, env)
        if self.is_tensor_condition(test, node.test):
            flow = self._tensor_loop(node, partial(self.block, node.body, env), env)
            self.evaluate(node.test, env)
            return self._then_else(flow, node, env)
        if truth(test) is False:
            return self.block(node.orelse, env)

        def body(first: bool) -> Flow:
            flow = self.block(node.body, env)
            if (
                flow.onward
                and isinstance(self.evaluate(node.test, env), Tensor)
                and is_python(test)
                and self.converting
            ):
                message = (
                    "this condition starts as a Python value and turns into a tensor; "
                    "make it a tensor before the loop, as in `done = paddle.to_tensor(False)`"
                )
                self.report(node, Code.LOOP_EXIT, message)
            return flow

        flow, loop = self._python_loop(body, entered=truth(test) is True, python=is_python(test))
        if isinstance(node.test, ast.Constant) and not loop.breaks:
            return Flow(False, flow.returns)
        return self._then_else(flow, node, env)

    def on_For(self, node: ast.For, env: Environment) -> Flow:
        iterable = self.evaluate(node.iter, env)
        items = iterable.items if isinstance(iterable, Items) else None

        def body(first: bool = False) -> Flow:
            self.bind(node.target, (_first_item(iterable) if first else None) or self.element(iterable), env)
            return self.block(node.body, env)

        if items == ():
            return self.block(node.orelse, env)
        if graph_length(iterable) and self.converting:
            return self._then_else(self._tensor_loop(node, body, env), node, env)
        once = items is not None and len(items) == 1
        flow, _ = self._python_loop(body, entered=bool(items), python=graph_length(iterable) is False, once=once)
        return self._then_else(flow, node, env)

    def on_Break(self, node: ast.Break | ast.Continue, env: Environment) -> Flow:
        if not self.frames[-1].loops:
            return ONWARD
        loop = self.frames[-1].loops[-1]
        under_tensor = len(self.regions) > loop.regions
        if isinstance(node, ast.Break):
            loop.breaks = True
            if under_tensor:
                loop.tensor_break = loop.tensor_break or node
        if not under_tensor and len(loop.exits) < _MAX_EXITS:
            loop.exits.append(self.store.since(loop.store_depth))
        return Flow(onward=False)

    on_Continue = on_Break

    def _then_else(self, flow: Flow, node: ast.For | ast.While, env: Environment) -> Flow:
        if not node.orelse:
            return flow
        after = self.python_join([self.side(partial(self.block, node.orelse, env)), Side(ONWARD, {})])
        return Flow(returns=flow.returns + after.returns)

    def _round(self, body: Callable[[], Flow], loop: Loop) -> Flow:
        """Follow the body once, and join the states in which it ends, continues and breaks."""
        loops = self.frames[-1].loops
        loop.store_depth, loop.regions, loop.exits = self.store.depth, len(self.regions), []
        loops.append(loop)
        side = self.side(body)
        loops.pop()
        exits = [Side(ONWARD, changes) for changes in loop.exits]
        self.join_changes([side, *exits] if side.flow.onward or not exits else exits)
        return side.flow

    def _python_loop(
        self, body: Callable[[bool], Flow], *, entered: bool, python: bool, once: bool = False
    ) -> tuple[Flow, Loop]:
        """A loop that conversion unrolls, or may: its first round, and then one that stands for all the others."""
        loop = Loop()
        returns: list[Returned] = []

        def one_round(first: bool) -> Flow:
            returns.extend(self._round(partial(body, first), loop).returns)
            return ONWARD

        def optionally(work: Callable[[], Flow]) -> Flow:
            return self.python_join([self.side(work), Side(ONWARD, {})])

        def both_rounds() -> Flow:
            one_round(True)
            return ONWARD if once else optionally(partial(one_round, False))

        if once or self._repeating < _MAX_REPEATED:
            self._repeating += not once
            if entered:
                both_rounds()
            else:
                optionally(both_rounds)
            self._repeating -= not once
        else:
            optionally(partial(one_round, False))
        if loop.tensor_break and python and not once:
            message = (
                "a tensor condition cannot end a loop that Python runs; count with a tensor, "
                "as in `for i in range(paddle.to_tensor(n))`, or put the condition in a `while`"
            )
            self.report(loop.tensor_break, Code.LOOP_EXIT, message)
        return (Flow(returns=tuple(dict.fromkeys(returns))) if returns else ONWARD), loop

    def _tensor_loop(self, node: ast.For | ast.While, body: Callable[[], Flow], env: Environment) -> Flow:
        """A loop that becomes a graph operation. Conversion runs its body once."""
        slots = [self.slot(name, env) for name in sorted(carried_names(node)) if not name.startswith("self.")]

        def entered() -> Flow:
            for slot in slots:
                if (promoted := enter_loop(slot.read())) is not slot.read():
                    self.store.write(slot, promoted)
            return self._round(body, Loop())

        side = self.tensor_side(node, entered)
        for slot, after in side.changes.items():
            self.assign(slot, self._carry(node, slot, after), node)
        returned = next((r for r in side.flow.returns if branch_clash(r.value, NONE)), None)
        if returned:
            message = (
                f"this loop on a tensor returns {returned.value.describe()} on line {returned.line}; "
                "assign the result, `break`, and return it after the loop"
            )
            self.report(node, Code.BRANCH_RETURNS, message)
        return Flow(returns=(Returned(UNKNOWN, node.lineno, reported=True),)) if side.flow.returns else ONWARD

    def _carry(self, node: ast.stmt, slot: Slot, after: Value) -> Value:
        before = slot.read()
        if self.check_global(node, slot):
            return UNKNOWN
        if before is UNBOUND or isinstance(before, Lost):
            return after  # unlike a branch, a loop may be the first to bind a name
        if isinstance(after, (Lost, TensorArray)):
            return after
        refused = loop_clash(before, after)
        clash = refused or loop_loss(before, after)
        if not clash:
            return merge(enter_loop(before), after)
        sides = clash.describe("before this loop on a tensor", "after its body")
        message = f"`{slot.name}` is {sides}; {clash.advice()}"
        if not refused:
            return Lost(Code.BRANCH_VALUES, message, node)
        self.report(node, Code.BRANCH_VALUES, message, slot.name)
        return UNKNOWN


def _first_item(iterable: Value) -> Value | None:
    if not isinstance(iterable, Items) or iterable.kind is dict:
        return None
    return iterable.items[0] if iterable.items else iterable.first
