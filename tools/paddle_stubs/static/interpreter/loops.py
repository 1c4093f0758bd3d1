"""`for` and `while`."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import partial
from typing import Callable

from paddle_stubs.static.interpreter.branches import condition, join_changes, python_join, side, tensor_side
from paddle_stubs.static.interpreter.containers import iterate, sequence
from paddle_stubs.static.interpreter.flow import ONWARD, Flow, Loop, Returned, Side
from paddle_stubs.static.interpreter.handlers import executes
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.knowledge import is_python, join_all, truth
from paddle_stubs.static.merging import enter_loop, merge
from paddle_stubs.static.rewriting import carried_names
from paddle_stubs.static.values import UNBOUND, UNKNOWN, Lost, Value

# Loops are unrolled as Python would, within these limits. The rounds beyond are stood for by two, or in the end by one.
_MAX_ROUNDS = 64
_MAX_LOOP_STEPS = 15_000
MAX_STEPS = 60_000  # for one entry point
_MAX_EXITS = 16


def may_unroll(frame: Frame, rounds: int, since: int | None = None) -> bool:
    steps = frame.run.steps
    return rounds <= _MAX_ROUNDS and steps < MAX_STEPS and (since is None or steps - since < _MAX_LOOP_STEPS)


def _more_rounds(frame: Frame) -> range:
    return range(2 if frame.run.steps < MAX_STEPS and len(frame.loops) < 4 else 1)


@executes(ast.For)
def _for(node: ast.For, frame: Frame) -> Flow:
    value = frame.evaluate(node.iter)
    source = sequence(value) if frame.converted else iterate(value, node.iter, frame)

    def body() -> Flow:
        frame.bind(node.target, source.element)
        return frame.execute(node.body)

    def rounds(items: list[Value]) -> Iterator[Value | None]:
        start, rest = frame.run.steps, source.element if source.items is None else None
        for index, item in enumerate(items):
            if not may_unroll(frame, len(items), start):
                rest = join_all(items[index:])
                break
            yield item
        for _ in _more_rounds(frame) if rest else ():
            yield None
            yield rest

    if source.graph_length:
        return _tensor_loop(node, body, frame)
    return _python_loop(node, rounds(list(source.items or ())), source.graph_length is False, frame)


@executes(ast.While)
def _while(node: ast.While, frame: Frame) -> Flow:
    first, on_tensor = condition(node.test, frame)
    if on_tensor:
        return _tensor_loop(node, partial(frame.execute, node.body), frame)

    def rounds() -> Iterator[Value | None]:
        test, start, count, spare = first, frame.run.steps, 0, len(_more_rounds(frame))
        while truth(test) is not False and spare:
            count += 1
            if not (truth(test) and may_unroll(frame, count, start)):
                spare -= 1
                yield None
            yield UNKNOWN
            test, turned = condition(node.test, frame)
            if turned:
                spare = 0
                if is_python(first):
                    frame.run.watch.stopped(node)

    return _python_loop(node, rounds(), is_python(first), frame)


@executes(ast.Break, ast.Continue)
def _exit(node: ast.Break | ast.Continue, frame: Frame) -> Flow:
    if not frame.loops:
        return ONWARD
    loop, store = frame.loops[-1], frame.run.store
    exits, mark = (loop.breaks, loop.mark) if isinstance(node, ast.Break) else (loop.continues, loop.round_mark)
    if len(frame.run.regions) > loop.regions:
        loop.tensor_break = loop.tensor_break or (node if isinstance(node, ast.Break) else None)
    elif len(exits) < _MAX_EXITS:
        exits.append(store.since(mark))
    return Flow(onward=False)


def _round(body: Callable[[], Flow], loop: Loop, frame: Frame) -> Flow:
    """Run the body once, and join the states in which it ends and continues."""
    if not loop.may_continue:
        return body()
    loop.round_mark, loop.continues = frame.run.store.begin(), []
    flow, last = body(), frame.run.store.undo()
    ends = [*([last] if flow.onward else []), *loop.continues] or [last]
    join_changes([Side(ONWARD, changes) for changes in ends], frame)
    return flow._replace(onward=flow.onward or bool(loop.continues))


def _python_loop(node: ast.For | ast.While, rounds: Iterator[Value | None], python: bool, frame: Frame) -> Flow:
    """A loop that conversion unrolls, or may. `rounds` gives each item, and None wherever the loop may end."""
    run, flow = frame.run, ONWARD
    returns: list[Returned] = []
    frame.loops.append(loop := Loop(len(run.regions), run.store.begin(), frame.scope.continues))
    ends = []
    for item in rounds:
        if item is None:
            ends.append(run.store.since(loop.mark))
            latest = run.store.undo()  # the next round stands for any, so it starts from what all ends have in common
            run.store.begin()
            join_changes([Side(ONWARD, changes) for changes in (*ends[-2:-1], latest)], frame)
            continue
        if loop.tensor_break:
            if python:
                run.watch.stopped(loop.tensor_break)
            break
        if isinstance(node, ast.For):
            frame.bind(node.target, item)
        flow = _round(partial(frame.execute, node.body), loop, frame)
        returns += flow.returns
        if not flow.onward:
            break
    frame.loops.pop()
    last = run.store.undo()
    ends += [last] * flow.onward
    join_changes([Side(ONWARD, changes) for changes in [*ends, *loop.breaks] or [last]], frame)
    if not (ends or loop.breaks or loop.tensor_break):
        return Flow(False, tuple(returns), None if returns else flow.raises)
    if not ends:
        return Flow(returns=tuple(returns))
    return _then_else(node, returns, frame, certain=not (loop.breaks or loop.tensor_break))


def _then_else(node: ast.For | ast.While, returns: list[Returned], frame: Frame, certain: bool) -> Flow:
    flow = ONWARD
    if node.orelse:
        sides = [side(partial(frame.execute, node.orelse), frame), *([] if certain else [Side(ONWARD, {})])]
        flow = python_join(sides, frame)
    return flow._replace(returns=(*dict.fromkeys(returns), *flow.returns), raises=None) if returns else flow


def _tensor_loop(node: ast.For | ast.While, body: Callable[[], Flow], frame: Frame) -> Flow:
    """A loop that becomes a graph operation. Conversion runs its body once."""
    run = frame.run

    def entered() -> Flow:
        for name in sorted(set(carried_names(node)) & frame.scope.bound):
            slot = frame.slot(name)
            if (promoted := enter_loop(slot.read())) is not slot.read():
                run.store.write(slot, promoted)
        frame.loops.append(loop := Loop(len(run.regions), run.store.begin(), frame.scope.continues))
        flow = _round(body, loop, frame)
        frame.loops.pop()
        join_changes([Side(ONWARD, changes) for changes in (run.store.undo(), *loop.breaks)], frame)
        return flow

    result = tensor_side(node, entered, frame)
    run.watch.left([result.flow], node)
    for slot, after in result.changes.items():
        before = slot.read()
        fresh = before is UNBOUND or isinstance(before, Lost) or isinstance(after, Lost)  # a loop may be first to bind
        verdict = run.watch.carried(str(slot), UNKNOWN if fresh else before, after, node)
        run.write(slot, verdict or (after if fresh else merge(enter_loop(before), after)), node)
    returns = [Returned(UNKNOWN, node.lineno, reported=True)] if result.flow.returns else []
    return _then_else(node, returns, frame, certain=False)
