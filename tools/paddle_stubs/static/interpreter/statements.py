"""Blocks, assignments, definitions and the remaining statements."""

from __future__ import annotations

import ast
from dataclasses import replace
from functools import partial
from typing import Any

from paddle_stubs.static.annotations import declared_or
from paddle_stubs.static.interpreter import containers
from paddle_stubs.static.interpreter.attributes import adopt, set_attribute
from paddle_stubs.static.interpreter.branches import condition, python_join, side
from paddle_stubs.static.interpreter.flow import ONWARD, Flow, Guarded, Returned, Side
from paddle_stubs.static.interpreter.handlers import binds, executes
from paddle_stubs.static.interpreter.modules import Pending
from paddle_stubs.static.interpreter.objects import Function, LocalClass
from paddle_stubs.static.interpreter.operators import binary
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.knowledge import constant_of, item_of, present, truth
from paddle_stubs.static.scopes import Imported, captured_name, imported, last_name
from paddle_stubs.static.values import (
    NONE,
    UNBOUND,
    UNKNOWN,
    Alias,
    Arguments,
    Class,
    Fact,
    Instance,
    Items,
    Tensor,
    Value,
)

_MAX_GUARDS = 32  # tensor conditions within one another, past which one more `continue` adds nothing
_UNRELATED_ERRORS = {"KeyError", "IndexError", "ImportError", "OSError", "StopIteration", "ZeroDivisionError"}
_INERT_DECORATORS = {"override", "final", "dataclass", "deprecated"}
_EMPTY_BASES = {"builtins.object", "typing.Generic", "abc.ABC"}


@executes(list)
def _block(statements: list[ast.stmt], frame: Frame) -> Flow:
    returns: list[Returned] = []
    guard = None
    frame.run.steps += len(statements)
    for index, statement in enumerate(statements):
        frame.statement = statement
        flow = frame.execute(statement)
        if flow is ONWARD:
            continue
        if not flow.onward:
            return Flow(False, (*returns, *flow.returns), None if returns else flow.raises)
        returns += flow.returns
        guard = flow.guard or guard
        if flow.guard and index + 1 < len(statements) and len(frame.run.regions) < _MAX_GUARDS:
            rest = Guarded(flow.guard.test, statements[index + 1 :], [])
            returns += frame.execute(ast.copy_location(rest, flow.guard)).returns
            break
    return Flow(True, tuple(returns), None, guard) if returns or guard else ONWARD


@binds(ast.Name)
def _bind_name(target: ast.Name, value: Value, frame: Frame) -> None:
    if (declared := frame.scope.declared.get(target.id)) and not frame.inner:
        value = declared_or(value, frame.annotation(declared.annotation))
    frame.run.write(frame.slot(target.id), value, target)


@binds(ast.Tuple, ast.List)
def _unpack(target: ast.Tuple | ast.List, value: Value, frame: Frame) -> None:
    source, count = containers.sequence(value), len(target.elts)
    star = next((i for i, part in enumerate(target.elts) if isinstance(part, ast.Starred)), None)
    items = list(source.items or ())
    if source.items is None or (len(items) != count if star is None else len(items) < count - 1):
        items = [Items(list, element=item_of(source)) if i == star else item_of(source) for i in range(count)]
    elif star is not None:
        end = len(items) - (count - 1 - star)
        items[star:end] = [Items(list, items[star:end])]
    for part, item in zip(target.elts, items):
        frame.bind(part.value if isinstance(part, ast.Starred) else part, item)


@binds(ast.Attribute)
def _bind_attribute(target: ast.Attribute, value: Value, frame: Frame) -> None:
    set_attribute(frame.evaluate(target.value), target.attr, value, target, frame)


@binds(ast.Subscript)
def _bind_item(target: ast.Subscript, value: Value, frame: Frame) -> None:
    owner, index = present(frame.evaluate(target.value)), frame.evaluate(target.slice)
    frame.run.watch.indexed(owner, index, target)
    if isinstance(owner, Items):
        containers.change(owner, containers.with_item(owner, index, value), target, frame)
    elif isinstance(owner, Instance) and "LayerDict" in owner.cls.names:
        adopt(owner, constant_of(index), value, frame)
    elif not isinstance(owner, Tensor):
        containers.escape([owner, value, getattr(owner, "values", {}).get(containers.SUBLAYERS, NONE)], frame)


@executes(ast.Assign, ast.AnnAssign)
def _assign(node: ast.Assign | ast.AnnAssign, frame: Frame) -> Flow:
    if node.value:
        value = frame.evaluate(node.value)
        if isinstance(node, ast.AnnAssign):
            value = declared_or(value, frame.annotation(node.annotation))
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            frame.bind(target, value)
    return ONWARD


@executes(getattr(ast, "TypeAlias", None))  # new in Python 3.12
def _type_alias(node: Any, frame: Frame) -> Flow:
    frame.bind(node.name, Alias(node.value, frame.lookup))
    return ONWARD


@executes(ast.AugAssign)
def _augmented(node: ast.AugAssign, frame: Frame) -> Flow:
    old, operand = frame.evaluate(node.target), frame.evaluate(node.value)
    if isinstance(old, Items) and old.kind is list and isinstance(node.op, ast.Add):
        containers.change(old, containers.concatenated(list, [old, containers.sequence(operand)]), node.target, frame)
    else:
        frame.bind(node.target, binary(old, node.op, operand, node, frame))
    return ONWARD


@executes(ast.Delete)
def _delete(node: ast.Delete, frame: Frame) -> Flow:
    for target in node.targets:
        if isinstance(target, ast.Name):
            frame.run.write(frame.slot(target.id), UNBOUND, node, "del")
        elif isinstance(target, ast.Attribute):
            frame.bind(target, UNBOUND)
        elif isinstance(target, ast.Subscript):
            containers.escape([frame.evaluate(target.value)], frame)
    return ONWARD


@executes(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
def _definition(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, frame: Frame) -> Flow:
    scope = frame.source.index.scopes[node]
    if scope.decorators & {"setter", "deleter"}:
        return ONWARD
    value: Value
    if isinstance(node, ast.ClassDef):
        # A script needs few of the classes in the modules that it imports.
        elsewhere = not (frame.parent or frame.run.modules.thorough or frame.source is frame.run.modules.script)
        can_wait = elsewhere and not node.decorator_list and node.name not in frame.values
        value = Pending(partial(_class_when_read, node, frame)) if can_wait else _class(node, frame)
    else:
        value = frame.run.functions[scope] = Function(scope, frame)
    for decorator in reversed(node.decorator_list):
        if last_name(decorator) not in _INERT_DECORATORS:
            result = frame.invoke(frame.evaluate(decorator), Arguments((value,)), decorator)
            if not isinstance(value, Class):  # the decorator of a class as good as always gives it back
                value = replace(result, exposed=True) if isinstance(result, Function) else result
    frame.run.write(frame.slot(node.name), value, node, "def")
    return ONWARD


def _class_when_read(node: ast.ClassDef, frame: Frame) -> LocalClass:
    with frame.run.apart():
        frame.run.frames.append(frame)
        return _class(node, frame)


def _class(node: ast.ClassDef, frame: Frame) -> LocalClass:
    body = Frame(frame.run, frame.source, frame.source.index.scopes[node], frame)
    found = [frame.evaluate(base.value if isinstance(base, ast.Subscript) else base) for base in node.bases]
    found = [base for base in found if getattr(base, "name", "") not in _EMPTY_BASES]
    bases = [base for base in found if isinstance(base, Class)]
    whole = len(bases) == len(found) and all(getattr(base, "whole", True) for base in bases)
    body.execute(node.body)
    # A `forward` under a base that cannot be read is taken for a layer's, unless that is another framework's.
    if not whole and "forward" in body.values and not any("torch" in getattr(base, "name", "") for base in found):
        layer = frame.run.stubs.resolve(Imported("paddle.nn", "Layer"))
        bases += [layer] if isinstance(layer, Class) else []
    made = frame.run.classes[body.scope] = LocalClass(node.name, body, bases, whole)
    return made


@executes(ast.Import, ast.ImportFrom)
def _import(node: ast.Import | ast.ImportFrom, frame: Frame) -> Flow:
    modules, path = frame.run.modules, frame.source.path
    for alias in node.names:
        name, origin = imported(node, alias)
        frame.run.write(frame.slot(name), Pending(partial(modules.resolve, origin, path)), node, "def")
        modules.announce(Imported(alias.name) if isinstance(node, ast.Import) else origin, path)
    return ONWARD


@executes(ast.Expr)
def _expression(node: ast.Expr, frame: Frame) -> Flow:
    frame.evaluate(node.value)
    if isinstance(node.value, ast.Call):
        frame.run.watch.discarded(node.value)
    raised, frame.raised = frame.raised, None
    return Flow(False, raises=node) if raised is node.value and frame.parent else ONWARD


@executes(ast.Return)
def _return(node: ast.Return, frame: Frame) -> Flow:
    value = frame.evaluate(node.value) if node.value else NONE
    if node.value and len(frame.run.frames) == 2:  # above the frame that stands for the eager caller
        frame.run.watch.returned(value, node.value)
    return Flow(False, (Returned(value, node.lineno),))


@executes(ast.Raise, ast.Assert)
def _raise(node: ast.Raise | ast.Assert, frame: Frame) -> Flow:
    if isinstance(node, ast.Assert):
        test, _ = condition(node.test, frame)
        if not isinstance(node.test, ast.Constant) or truth(test):
            return ONWARD
    return Flow(False, raises=node)


def _guarded(body: list[ast.stmt], catches: bool, frame: Frame) -> Flow:
    frame.run.catching += catches
    flow = frame.execute(body)
    frame.run.catching -= catches
    return flow


@executes(ast.With)
def _with(node: ast.With, frame: Frame) -> Flow:
    for item in node.items:
        frame.evaluate(item.context_expr)
        if item.optional_vars:
            frame.bind(item.optional_vars, UNKNOWN)
    catches = any(last_name(item.context_expr) == "suppress" for item in node.items)
    flow = _guarded(node.body, catches, frame)
    return flow._replace(onward=True, raises=None) if catches and flow.raises else flow


@executes(ast.Try, getattr(ast, "TryStar", ast.Try))
def _try(node: ast.Try, frame: Frame) -> Flow:
    def attempt() -> Flow:
        flow = _guarded(node.body, any(last_name(each.type) not in _UNRELATED_ERRORS for each in node.handlers), frame)
        return _followed_by(flow, frame.execute(node.orelse)) if flow.onward else flow

    def handle(handler: ast.ExceptHandler) -> Flow:
        for slot in [*tried.changes, frame.slot(handler.name or "")]:  # the body may have got anywhere
            frame.run.store.write(slot, UNKNOWN)
        return frame.execute(handler.body)

    tried = side(attempt, frame)
    doubt = Fact(ast.Constant(node.lineno), True, doubtful=True)
    handled = (
        [] if _imports_surely(node.body, frame) else [side(partial(handle, h), frame, doubt) for h in node.handlers]
    )
    # A handler's own `return` is no path of a conversion that succeeds.
    flow = python_join([tried, *(Side(each.flow._replace(returns=()), each.changes) for each in handled)], frame)
    if any(each.flow.returns for each in handled) and not tried.flow.returns and not tried.flow.onward:
        flow = flow._replace(returns=(Returned(UNKNOWN, node.lineno),))
    return _followed_by(flow, frame.execute(node.finalbody))


def _imports_surely(body: list[ast.stmt], frame: Frame) -> bool:
    """Whether the block imports, and only Paddle, NumPy or the project."""
    names = [imported(s, a)[1].module for s in body if isinstance(s, (ast.Import, ast.ImportFrom)) for a in s.names]
    find = partial(frame.run.modules.find, importer=frame.source.path)
    return bool(names) and all(name.partition(".")[0] in ("paddle", "numpy") or find(name) for name in names)


@executes(getattr(ast, "Match", None))  # new in Python 3.10
def _match(node: Any, frame: Frame) -> Flow:
    def case(clause: Any) -> Flow:
        for pattern in ast.walk(clause.pattern):
            frame.run.store.write(frame.slot(captured_name(pattern)), UNKNOWN)
        if clause.guard:
            frame.evaluate(clause.guard)
        return frame.execute(clause.body)

    subject = frame.evaluate(node.subject)
    sides: list[Side] = []
    for clause in node.cases:
        kind, value = type(clause.pattern).__name__, getattr(clause.pattern, "value", None)
        known = isinstance(value, ast.Constant) and constant_of(subject) is not None
        if known and constant_of(subject) != getattr(value, "value", None):
            continue
        certain = not clause.guard and (known or (kind == "MatchAs" and not clause.pattern.pattern))
        sides.append(
            side(partial(case, clause), frame, Fact(ast.Constant(len(sides)), True, bool(sides) or not certain))
        )
        if certain:
            return python_join(sides, frame)
    return python_join([*sides, Side(ONWARD, {})], frame)


def _followed_by(first: Flow, second: Flow) -> Flow:
    joined = Flow(
        first.onward and second.onward, first.returns + second.returns, second.raises, first.guard or second.guard
    )
    return first if second is ONWARD else joined
