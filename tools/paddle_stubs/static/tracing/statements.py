"""Blocks, assignments and the remaining statements."""

from __future__ import annotations

import ast
from functools import partial
from typing import Any, Callable

from paddle_stubs.static import members
from paddle_stubs.static.findings import Code
from paddle_stubs.static.scopes import imported
from paddle_stubs.static.stubs import StubModule
from paddle_stubs.static.tracing.branches import Side
from paddle_stubs.static.tracing.builtin_calls import forget
from paddle_stubs.static.tracing.context import ONWARD, Flow, Returned
from paddle_stubs.static.tracing.loops import Loops
from paddle_stubs.static.tracing.names import declared_or
from paddle_stubs.static.tracing.objects import Environment, Instance
from paddle_stubs.static.tracing.store import Slot
from paddle_stubs.static.values import NONE, TENSOR, UNKNOWN, Deleted, Items, Lost, Tensor, Value, present, truth

_MAX_GUARDS = 32  # tensor conditions within one another, past which one more `continue` adds nothing
_NOT_IN_PLACE = members.NOT_IN_PLACE | {"relu_"}  # which is a function only
_UNRELATED_ERRORS = {"KeyError", "IndexError", "ImportError", "OSError", "StopIteration", "ZeroDivisionError"}


class Tracer(Loops):
    def block(self, statements: list[ast.stmt], env: Environment) -> Flow:
        returns: list[Returned] = []
        guard = None
        for index, statement in enumerate(statements):
            run: Callable[[Any, Environment], Flow] = getattr(self, f"on_{type(statement).__name__}", self._on_inert)
            flow = run(statement, env)
            if flow is ONWARD:
                continue
            if not flow.onward:
                return Flow(False, (*returns, *flow.returns), None if returns else flow.raises)
            returns += flow.returns
            guard = flow.guard or guard
            if flow.guard and index + 1 < len(statements) and len(self.regions) < _MAX_GUARDS:
                # Paddle puts what follows a conditional `continue` under the opposite condition.
                rest = ast.copy_location(ast.If(flow.guard.test, statements[index + 1 :], []), flow.guard)
                returns += self.tensor_if(rest, env).returns
                break
        return Flow(True, tuple(returns), None, guard) if returns or guard else ONWARD

    def _on_inert(self, node: ast.stmt, env: Environment) -> Flow:
        return ONWARD

    # Assignment

    def bind(self, target: ast.expr, value: Value, env: Environment) -> None:
        if isinstance(target, ast.Name):
            if env.scope is None:
                env.namespace.values[target.id] = value
                return
            declared = env.scope.declared.get(target.id)
            if declared and isinstance(declared.source, ast.expr):
                value = declared_or(value, self.annotation(declared.source, env))
            self.assign(self.slot(target.id, env), value, target)
        elif isinstance(target, (ast.Tuple, ast.List)):
            self._unpack(target.elts, present(value), env)
        elif isinstance(target, ast.Attribute):
            self._set_attribute(target, value, env)
        elif isinstance(target, ast.Subscript):
            owner, index = present(self.evaluate(target.value, env)), self.evaluate(target.slice, env)
            if isinstance(owner, Items):
                self.set_item(owner, index, value, target, env)
            else:
                forget(owner, value)

    def _unpack(self, targets: list[ast.expr], value: Value, env: Environment) -> None:
        items = value.items if isinstance(value, Items) and value.kind is not dict else None
        star = next((i for i, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
        fits = items is not None and (len(items) == len(targets) if star is None else len(items) >= len(targets) - 1)
        for index, target in enumerate(targets):
            if isinstance(target, ast.Starred):
                self.bind(target.value, Items(list, element=self.element(value)), env)
            elif items and fits:
                self.bind(target, items[index if star is None or index < star else index - len(targets)], env)
            else:
                self.bind(target, self.element(value), env)

    def _set_attribute(self, target: ast.Attribute, value: Value, env: Environment) -> None:
        owner = present(self.evaluate(target.value, env))
        forget(value)
        if isinstance(owner, Instance):
            slot = Slot(owner.namespace, f"self.{target.attr}")
            if value is UNKNOWN and owner.namespace.initial(slot.name) == TENSOR:
                value = TENSOR
            self.assign(slot, value, target)
        elif isinstance(owner, Tensor) and target.attr in members.MISSING:
            self.tensor_member(owner, target)

    def on_Assign(self, node: ast.Assign, env: Environment) -> Flow:
        value = self.evaluate(node.value, env)
        for target in node.targets:
            self.bind(target, value, env)
        return ONWARD

    def on_AnnAssign(self, node: ast.AnnAssign, env: Environment) -> Flow:
        if node.value:
            value = declared_or(self.evaluate(node.value, env), self.annotation(node.annotation, env))
            self.bind(node.target, value, env)
        return ONWARD

    def on_AugAssign(self, node: ast.AugAssign, env: Environment) -> Flow:
        old = self.evaluate(node.target, env)
        new = self.binary(old, node.op, self.evaluate(node.value, env))
        if isinstance(old, Items) and old.holders > 1:
            old.forget()
        self.bind(node.target, new, env)
        return ONWARD

    def on_Delete(self, node: ast.Delete, env: Environment) -> Flow:
        for target in node.targets:
            if isinstance(target, ast.Name):
                self.assign(self.slot(target.id, env), Deleted(node), node)
            elif isinstance(target, ast.Subscript):
                forget(self.evaluate(target.value, env))
        return ONWARD

    def on_FunctionDef(self, node: ast.FunctionDef, env: Environment) -> Flow:
        self._define(node.name, self.define(node, env), env)
        return ONWARD

    def on_ClassDef(self, node: ast.ClassDef | ast.AsyncFunctionDef, env: Environment) -> Flow:
        self._define(node.name, UNKNOWN, env)
        return ONWARD

    on_AsyncFunctionDef = on_ClassDef

    def on_Import(self, node: ast.Import | ast.ImportFrom, env: Environment) -> Flow:
        for alias in node.names:
            name, source = imported(node, alias)
            self._define(name, self.stubs.resolve(source), env)
        return ONWARD

    on_ImportFrom = on_Import

    def _define(self, name: str, value: Value, env: Environment) -> None:
        slot = self.slot(name, env)
        if self.regions and self.regions[-1].frame is self.frames[-1]:
            region = self.regions[-1]
            message = (
                f"`{name}` is defined under the tensor condition on line {region.node.lineno}, "
                "and Paddle keeps it there; define it before the condition"
            )
            region.hidden[slot] = Lost(Code.UNBOUND_NAME, message, region.node, at_read=True)
        self.store.write(slot, value)

    # Other statements

    def on_Expr(self, node: ast.Expr, env: Environment) -> Flow:
        call = node.value
        self.evaluate(call, env)
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr in _NOT_IN_PLACE:
            self._in_place(call, call.func, env)
        return ONWARD

    def _in_place(self, call: ast.Call, function: ast.Attribute, env: Environment) -> None:
        """A call like `x.tanh_()` or `paddle.tanh_(x)`, whose result is thrown away."""
        receiver = function.value
        if call.args and isinstance(self._plain_value(receiver, env), StubModule):
            receiver = call.args[0]
        if self._plain_value(receiver, env) != TENSOR:
            return
        name = ast.unparse(receiver)
        start, result = f"`{function.attr}` leaves `{name}` as it was in a graph", f"{ast.unparse(function)[:-1]}(...)"
        if isinstance(receiver, ast.Name):
            lost = Lost(Code.LOST_IN_PLACE, f"{start}; write `{name} = {result}`", call)
            self.store.write(self.slot(name, env), lost)
        else:
            self.report(call, Code.LOST_IN_PLACE, f"{start}; write `paddle.assign({result}, {name})`")

    def _plain_value(self, node: ast.expr, env: Environment) -> Value:
        """The value of a plain or dotted name, which can be evaluated again without effect."""
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        return self.evaluate(node, env) if isinstance(root, ast.Name) else UNKNOWN

    def on_Return(self, node: ast.Return, env: Environment) -> Flow:
        value = NONE
        if node.value:
            value = self.evaluate(node.value, env)
            if len(self.frames) == 1 and self.at_entry_point:
                self.refuse_array(value, node.value)
        return Flow(False, (Returned(value, node.lineno),))

    def on_Raise(self, node: ast.Raise, env: Environment) -> Flow:
        return Flow(False, raises=node)

    def on_Assert(self, node: ast.Assert, env: Environment) -> Flow:
        test = self.evaluate(node.test, env)
        self.is_tensor_condition(test, node.test)
        return Flow(False, raises=node) if isinstance(node.test, ast.Constant) and not truth(test) else ONWARD

    def on_With(self, node: ast.With, env: Environment) -> Flow:
        for item in node.items:
            self.evaluate(item.context_expr, env)
            if item.optional_vars:
                self.bind(item.optional_vars, UNKNOWN, env)
        catches = any("suppress" in ast.dump(item.context_expr) for item in node.items)
        self.handlers += catches
        flow = self.block(node.body, env)
        self.handlers -= catches
        return flow._replace(onward=True, raises=None) if catches and flow.raises else flow

    def on_Try(self, node: ast.Try, env: Environment) -> Flow:
        catches = any(getattr(handler.type, "id", None) not in _UNRELATED_ERRORS for handler in node.handlers)

        def attempt() -> Flow:
            self.handlers += catches
            flow = self.block(node.body, env)
            self.handlers -= catches
            return _followed_by(flow, self.block(node.orelse, env)) if flow.onward else flow

        def handle(handler: ast.ExceptHandler) -> Flow:
            for slot in tried.changes:  # the body may have got anywhere
                self.store.write(slot, UNKNOWN)
            if handler.name:
                self.store.write(self.slot(handler.name, env), UNKNOWN)
            return self.block(handler.body, env)

        tried = self.side(attempt)
        handled = [self.side(partial(handle, handler)) for handler in node.handlers]
        # A handler's own `return` is no path of a conversion that succeeds.
        flow = self.python_join([tried, *(Side(s.flow._replace(returns=()), s.changes) for s in handled)])
        if any(side.flow.returns for side in handled) and not tried.flow.returns and not tried.flow.onward:
            flow = flow._replace(returns=(Returned(UNKNOWN, node.lineno),))
        return _followed_by(flow, self.block(node.finalbody, env))

    on_TryStar = on_Try

    def on_Match(self, node: Any, env: Environment) -> Flow:  # `ast.Match` is new in Python 3.10
        self.evaluate(node.subject, env)

        def case(clause: Any) -> Flow:
            for pattern in ast.walk(clause.pattern):
                if name := getattr(pattern, "name", None) or getattr(pattern, "rest", None):
                    self.store.write(self.slot(name, env), UNKNOWN)
            if clause.guard:
                self.evaluate(clause.guard, env)
            return self.block(clause.body, env)

        sides = [self.side(partial(case, clause)) for clause in node.cases]
        last = node.cases[-1]
        exhaustive = type(last.pattern).__name__ == "MatchAs" and not last.pattern.pattern and not last.guard
        return self.python_join(sides if exhaustive else [*sides, Side(ONWARD, {})])


def _followed_by(first: Flow, second: Flow) -> Flow:
    if second is ONWARD:
        return first
    return Flow(
        first.onward and second.onward, first.returns + second.returns, second.raises, first.guard or second.guard
    )
