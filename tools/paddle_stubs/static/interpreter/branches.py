"""Conditions, and where their sides meet."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Callable

from paddle_stubs.static import values as v
from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.containers import contents
from paddle_stubs.static.interpreter.flow import ONWARD, Flow, Guarded, Region, Returned, Side
from paddle_stubs.static.interpreter.handlers import evaluates, executes
from paddle_stubs.static.interpreter.operators import binary
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.knowledge import MAX_OPTIONS, constant, is_known, is_python, join_all, options, present, truth
from paddle_stubs.static.merging import is_absent, merge
from paddle_stubs.static.rewriting import carried_names
from paddle_stubs.static.values import NONE, UNKNOWN, Fact, Lost, Tensor, Value

_IDLE = Side(ONWARD, {})


def condition(node: ast.expr, frame: Frame) -> tuple[Value, bool]:
    """The value of a test, and whether Paddle turns testing it into a graph operation."""
    value = contents(frame.evaluate(node))
    if not isinstance(value, Tensor):
        return value, False
    if frame.converted and not value.assumed:
        return value, True
    if not value.assumed:
        frame.run.watch.tested(node, "this condition")
    return UNKNOWN, False


def fact(node: ast.expr, value: Value, holds: bool, frame: Frame) -> Fact:
    """One side of an undecided condition. With open inputs either side may come; with given ones, only one does."""
    conversion = frame.run.conversion
    if not conversion or conversion.exact or not is_known(value):
        return Fact(node, holds, doubtful=True)
    return Fact(node, holds, doubtful=value != v.NUMBER and not _names(node) <= frame.scope.parameters - {"self"})


@lru_cache(maxsize=1)
def _names(test: ast.expr) -> set[str]:
    return {part.id for part in ast.walk(test) if isinstance(part, ast.Name)} - {"len", "isinstance"}


def side(work: Callable[[], Flow], frame: Frame, given: Fact | None = None) -> Side:
    run, depth = frame.run, len(frame.run.facts)
    run.facts += [given] if given else []
    run.store.begin()
    flow = work()
    del run.facts[depth:]
    return Side(flow, run.store.undo(), given)


def _collect(values: list[Value], work: Callable[[], Value]) -> Flow:
    values.append(work())
    return ONWARD


def choose(choices: Sequence[tuple[Callable[[], Value], Fact | None]], frame: Frame) -> Value:
    """One of several values, as Python decides."""
    values: list[Value] = []
    python_join([side(partial(_collect, values, work), frame, given) for work, given in choices], frame)
    return join_all(values)


@executes(ast.If)
def _if(node: ast.If, frame: Frame) -> Flow:
    test, on_tensor = condition(node.test, frame)
    if on_tensor:
        return _tensor_if(node, frame)
    if (known := truth(test)) is not None:
        return frame.execute(node.body if known else node.orelse)
    sides = []
    for block, other in ((node.body, node.orelse), (node.orelse, node.body)):
        given = fact(node.test, test, block is node.body, frame)
        if other and isinstance(other[-1], ast.Raise):
            given = given._replace(doubtful=False)  # the only side on which the program works
        sides.append(side(partial(frame.execute, block), frame, given))
    return python_join(sides, frame)


@evaluates(ast.IfExp)
def _conditional(node: ast.IfExp, frame: Frame) -> Value:
    test, on_tensor = condition(node.test, frame)
    works = [partial(frame.evaluate, node.body), partial(frame.evaluate, node.orelse)]
    if (known := truth(test)) is not None:
        return works[not known]()
    if not on_tensor:
        return choose([(work, fact(node.test, test, work is works[0], frame)) for work in works], frame)
    values: list[Value] = []
    python_join([tensor_side(node, partial(_collect, values, work), frame) for work in works], frame)
    return frame.run.watch.joined("", values[0], values[1], node) or merge(values[0], values[1])


@evaluates(ast.UnaryOp)
def _unary(node: ast.UnaryOp, frame: Frame) -> Value:
    if isinstance(node.op, ast.Not):
        test, on_tensor = condition(node.operand, frame)
        undecided = (
            v.GRAPH_ONLY if on_tensor else v.BOOL if is_python(test) else v.NUMBER if is_known(test) else UNKNOWN
        )
        return undecided if truth(test) is None else constant(not truth(test))
    operand = present(frame.evaluate(node.operand))
    if isinstance(operand, Tensor):
        return replace(operand, made=0) if operand.made else operand
    return binary(constant(0), ast.Sub(), operand, node, frame) if isinstance(node.op, ast.USub) else UNKNOWN


@evaluates(ast.BoolOp)
def _logical(node: ast.BoolOp, frame: Frame) -> Value:
    going_on = isinstance(node.op, ast.And)  # the truth on which the next operand is evaluated
    values: list[Value] = []
    depth = len(frame.run.facts)
    for operand in node.values:
        last = operand is node.values[-1]
        value, on_tensor = (frame.evaluate(operand), False) if last else condition(operand, frame)
        known = truth(contents(value))
        if known is not None and known != going_on:
            # A Python operand that settles the matter does so whatever tensors came before it.
            values = [*(each for each in values if not isinstance(each, Tensor)), value]
            break
        if known is None or (last and not any(isinstance(each, Tensor) for each in values)):
            values.append(value)
            frame.run.facts += [] if on_tensor or isinstance(value, Tensor) else [fact(operand, value, going_on, frame)]
    doubtful = any(each.doubtful for each in frame.run.facts[depth:])
    del frame.run.facts[depth:]
    if len(values) > 1 and any(isinstance(value, Tensor) for value in values):
        return v.GRAPH_ONLY if frame.converted and not doubtful and v.ASSUMED not in values else UNKNOWN
    if values[-1] == constant(not going_on):
        return values[-1]
    return join_all(values if going_on else [*map(present, values[:-1]), values[-1]])


# Python conditions: conversion takes one side, and we do not know which


def python_join(sides: Sequence[Side], frame: Frame) -> Flow:
    onward = [each for each in sides if each.flow.onward]
    join_changes(onward or [each for each in sides if not each.flow.raises], frame)
    if all(each.flow is ONWARD for each in sides):
        return ONWARD
    returns = tuple(returned for each in sides for returned in each.flow.returns)
    raises = sides[0].flow.raises if all(each.flow.raises for each in sides) else None
    return Flow(bool(onward), returns, raises, next((each.flow.guard for each in onward if each.flow.guard), None))


def join_changes(sides: Sequence[Side], frame: Frame) -> None:
    for slot in {slot: None for each in sides for slot in each.changes}:
        before = slot.read()
        values = [each.changes.get(slot, before) for each in sides]
        sound = [value for value in values if not _is_lost(value)] if len(values) > 1 else values
        if 0 < len(sound) < len(values):
            # A side that binds the name afresh may be the one that is always taken, or taken first in a loop.
            rebound = any(slot in each.changes and not _is_lost(each.changes[slot]) for each in sides)
            if rebound and (_is_lost(before) or (frame.loops and is_absent(before))):
                values = sound
            else:
                values = [_given(value, each.fact) for each, value in zip(sides, values)]
        frame.run.store.write(slot, join_all(values))


def _is_lost(value: Value) -> bool:
    return any(isinstance(option, Lost) for option in options(value))


def _given(value: Value, known: Fact | None) -> Value:
    """The value, with any loss in it tied to the fact."""
    if isinstance(value, v.Either):
        return v.Either(tuple(_given(option, known) for option in value.options))
    return replace(value, given=(*value.given, known)[:MAX_OPTIONS]) if known and isinstance(value, Lost) else value


# Tensor conditions: conversion takes both sides


def tensor_side(node: Located, work: Callable[[], Flow], frame: Frame) -> Side:
    run = frame.run
    run.regions.append(region := Region(node, run.frames[-1], v.tick()))
    result = side(work, frame)
    run.regions.pop()
    carried = set(carried_names(node)) if region.hidden else set()
    for slot, lost in region.hidden.items():
        if str(slot) not in carried and slot in result.changes:
            del result.changes[slot]
            run.store.write(slot, lost)  # an unseen write is not undone for the other side either
    return result


@executes(Guarded)
def _tensor_if(node: ast.If, frame: Frame) -> Flow:
    run, blocks = frame.run, (node.body, node.orelse)
    first, second = sides = [tensor_side(node, partial(frame.execute, b), frame) if b else _IDLE for b in blocks]
    flows = [first.flow, second.flow]
    plain, returns = all(flow is ONWARD for flow in flows), first.flow.returns + second.flow.returns
    faulty = any(returned.reported for returned in returns) or (not plain and run.watch.left(flows, node))
    if first.flow.raises or second.flow.raises:
        return python_join(sides, frame)._replace(raises=None)
    if returns:
        results = [join_all(returned.value for returned in flow.returns) for flow in flows if flow.returns]
        result = UNKNOWN if faulty else merge(results[0], results[1]) if results[1:] else results[0]
        returns = (Returned(result, returns[0].line, reported=bool(faulty)),)
    onward = first.flow.onward or second.flow.onward
    if onward and faulty:
        return python_join(sides, frame)._replace(returns=returns, guard=None)  # one fault, one report
    for slot in {**first.changes, **second.changes}:
        ours, theirs = (each.changes.get(slot) or slot.read() for each in sides)
        lost = next(
            (o for each in (ours, theirs) if is_absent(each) for o in options(each) if isinstance(o, Lost)), None
        )
        verdict = lost or (None if ours is theirs is v.TENSOR else run.watch.joined(str(slot), ours, theirs, node))
        run.write(slot, verdict or merge(ours, theirs), node)
    guard = node if first.flow.onward != second.flow.onward else first.flow.guard or second.flow.guard
    return (
        ONWARD
        if plain
        else Flow(onward, returns, None, guard if onward and all(r.value is NONE for r in returns) else None)
    )
