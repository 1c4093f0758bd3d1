"""Trace a difference between the eager and the exported model to its sublayer and its cause."""

from __future__ import annotations

import ast
import collections
import contextlib
from collections.abc import Sequence
from typing import Any
from unittest import mock

import paddle
from paddle_stubs.model import eager
from paddle_stubs.model.calls import Call, Recorder, frozen, is_symbolic
from paddle_stubs.model.differences import difference
from paddle_stubs.model.evidence import Run
from paddle_stubs.model.export import Export, Lost, Wrapped
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import syntax_at
from paddle_stubs.model.records import Fault, Place
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.trees import leaves, mapped

_NOT_IN_PLACE = "a graph does not do `{}` in place, so assign its result"


def fault(model: Model, sequence: list[Sample], found: str, export: Export) -> Fault:
    """`found` says how the exported model's result differs on the last of `sequence`."""
    once, again = eager.replay(model, [sequence[0]] * 2)
    if len(sequence) > 1 and (change := difference(again.result, once.result)):
        sequence, found = [sequence[0]] * 2, change
    writes: dict[str, Place | None] = {}
    call, site = None, None
    with contextlib.suppress(Exception):  # the difference stands, even if the graph cannot be tapped
        call, site = _first_to_differ(model, sequence, writes)
    first, last = sequence[0], sequence[-1]
    when = f"on {last.values} values of {last.text(model.specs)}" if model.specs else "when called"
    when = "on a second call" if len(sequence) == 2 and last == first else when
    message = f"the exported model gives {found} {when}"
    if call and call.path:
        message += f", first {'in the input of' if site else 'in'} {call.name}"
    culprit = call.layer if call and not site else None
    place = site or model.place(culprit) or model.place()
    # An op whose result is used may still be lost to another name for the tensor, but is the less likely cause.
    lost = [each for each in export.lost if culprit is None or any(outer.layer is culprit for outer in each.calls)]
    for each in sorted(lost, key=lambda each: not _is_discarded(each))[:1]:
        if _is_discarded(each) or not writes:
            return Fault("differs", f"{message}; {_NOT_IN_PLACE.format(each.name)}", each.place)
    model.state.restore()
    buffers = _buffers(model)
    eager.replay(model, sequence)
    for name, before in buffers.items():
        if difference(before, _buffers(model).get(name)):
            fix = f"saving drops the update of the buffer `{name}`; pass it in and return it"
            return Fault("differs", f"{message}; {fix}", writes.get(name.rpartition(".")[2]) or place)
    if len(sequence) > 1 and last == first:
        for name, write in writes.items():
            fix = f"`{name}` changes eagerly and is frozen in the graph; pass it in and return it"
            return Fault("differs", f"{message}; {fix}", write or place)
        message += "; the model keeps state in Python, which is frozen in the graph"
    elif last.shapes != first.shapes and last.values == first.values:
        message += f"; it agrees on {first.text(model.specs)}, so a size is baked in"
    return Fault("differs", message, place)


def _buffers(model: Model) -> Any:
    return frozen(dict(model.layer.named_buffers()) if model.layer is not None else {})


def lost_writes(runs: Sequence[Run], export: Export) -> list[Fault]:
    """The in-place ops that a result depends on and that the graph drops, even if the made-up values hide it."""
    discarded = {each.place[:2]: each for each in export.lost if _is_discarded(each)}
    writes = (op for run in runs if discarded for op in run.trace.behind(run.trace.results) if op.in_place)
    places = {op.place[:2] for op in writes if op.place}
    start = "the exported model leaves this step out"
    return [
        Fault("differs", f"{start}; {_NOT_IN_PLACE.format(each.name)}", each.place)
        for line, each in discarded.items()
        if line in places
    ]


def _is_discarded(lost: Lost) -> bool:
    """Whether the op is called as a statement, so that nothing takes its result."""
    calls = [node.value for node in syntax_at(lost.place) if isinstance(node, ast.Expr)]
    return any(isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == lost.name for call in calls)


def _first_to_differ(
    model: Model, sequence: list[Sample], writes: dict[str, Place | None]
) -> tuple[Call | None, Place | None]:
    """Export again with every sublayer's arguments and results put out. A place comes with a differing argument."""
    wanted: list[tuple[tuple[str, bool], Call, Place | None, Any]] = []
    tapped: dict[tuple[str, bool], list[Any]] = collections.defaultdict(list)
    branched: set[str] = set()  # the values of a branch or a loop cannot be put out

    def keep(call: Call, tree: Any) -> None:
        entering = call.outputs is None
        wanted.append(((call.path, entering), call, model.sources.here() if entering else None, frozen(tree)))

    def tap(call: Call, tree: Any) -> None:
        copies = mapped(lambda leaf: paddle.assign(leaf) if is_symbolic(leaf) else frozen(leaf), tree)
        tapped[call.path, call.outputs is None].append(copies)
        outermost = paddle.static.default_main_program().global_block()
        if any(is_symbolic(leaf) and leaf.block != outermost for leaf in leaves(copies)):
            branched.add(call.path)

    def taps() -> object:
        return {key: trees for key, trees in tapped.items() if key[0] not in branched}

    def write(layer: Any, name: str, value: Any) -> None:
        writes.setdefault(name, model.sources.here())
        set_attribute(layer, name, value)

    set_attribute = paddle.nn.Layer.__setattr__
    eager.replay(model, sequence[:-1])
    with mock.patch.object(paddle.nn.Layer, "__setattr__", write):
        eager.run(model, sequence[-1], observe=keep)
    recorder = Recorder(model.paths, tap)
    export = Wrapped(model, recorder, extras=taps)
    with recorder.watching():
        export.convert()
    export.save_and_load()
    got = [export.run(sample) for sample in sequence][-1][1]
    counts = collections.Counter(key for key, *_ in wanted)
    aligned = {key: iter(trees) for key, trees in got.items() if key[0] and len(trees) == counts[key]}
    for key, call, site, tree in wanted:
        if key in aligned and difference(tree, next(aligned[key])):
            return call, site
    return None, None
