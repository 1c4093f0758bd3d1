"""Hold the exported model's results to the eager ones, and trace a difference to its sublayer and cause."""

from __future__ import annotations

import collections
import contextlib
import linecache
import re
from collections.abc import Sequence
from typing import Any
from unittest import mock

import numpy as np

import paddle
from paddle_stubs.model import eager
from paddle_stubs.model.calls import Call, Recorder, frozen, is_symbolic
from paddle_stubs.model.export import Export
from paddle_stubs.model.model import Model
from paddle_stubs.model.records import Fault, Place, Step
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.trees import leaves, mapped

_NUMERIC = (np.ndarray, np.generic, int, float, complex)
_KINDS = {"b": "bool", "i": "integer", "u": "integer", "f": "float", "c": "complex"}


def difference(wanted: Any, got: Any, values: bool = True, where: str = "") -> str:
    """How `got` differs from `wanted`; empty if it does not."""
    at = where and f" at {where}"
    if isinstance(wanted, list) and isinstance(got, np.ndarray) and all(np.isscalar(x) for x in leaves(wanted)):
        wanted = np.array(wanted)
    if isinstance(wanted, (list, dict)) or isinstance(got, (list, dict)):
        if _outline(wanted) != _outline(got):
            return f"{_outline(got)} instead of {_outline(wanted)}{at}"
        keys = wanted if isinstance(wanted, dict) else range(len(wanted))
        return next(filter(None, (difference(wanted[k], got[k], values, f"{where}[{k!r}]") for k in keys)), "")
    if not (isinstance(wanted, _NUMERIC) and isinstance(got, _NUMERIC)):
        same = _outline(wanted) == _outline(got) or (not values and type(wanted) is type(got))
        return "" if same else f"{_outline(got)} instead of {_outline(wanted)}{at}"
    ours, theirs = np.asarray(wanted), np.asarray(got)
    if ours.shape != theirs.shape and not ours.size == theirs.size == 1:
        return f"shape {list(theirs.shape)} instead of {list(ours.shape)}{at}"
    if isinstance(wanted, np.ndarray) and _KINDS.get(ours.dtype.kind) != _KINDS.get(theirs.dtype.kind):
        return f"{theirs.dtype} instead of {ours.dtype}{at}"
    if not values or ours.dtype.kind not in _KINDS:
        return ""
    known = np.isfinite(ours.ravel())
    ours, theirs = ours.ravel()[known], theirs.ravel()[known]
    if ours.dtype.kind in "fc":
        # Rounding errors scale with the typical element, not with the one in which terms happen to cancel.
        share = 1e-2 if ours.dtype == np.float16 else 1e-3
        typical = float(np.median(np.abs(ours))) if ours.size else 0
        wrong, allowed = ~np.isclose(theirs, ours, rtol=share, atol=share * typical + 1e-6), 0
    else:
        wrong, allowed = ours != theirs, ours.size // 2000  # a near tie in `argmax` may fall either way
    if wrong.sum() <= allowed:
        return ""
    return f"{theirs[wrong][0].item():.6g} instead of {ours[wrong][0].item():.6g}{at}"


def _outline(value: Any) -> str:
    if isinstance(value, (list, dict)):
        return f"{len(value)} items" if isinstance(value, list) else f"keys {sorted(map(str, value))}"
    if isinstance(value, np.ndarray):
        return "a tensor"
    return repr(value) if value is None or isinstance(value, (str, int, float)) else f"a {type(value).__name__}"


def check(model: Model, runs: Sequence[eager.Run], results: Sequence[Any], export: Export, step: Step) -> bool:
    """Raises the fault if the results differ. Gives whether their values could be compared."""
    if not any(difference(run.result, result) for run, result in zip(runs, results)):
        return True
    sequence = [run.sample for run in runs]
    values, shapes = True, True
    for seed in range(1, 13 if sequence[0].small else 3):
        step("running eagerly with another seed")
        for run, other in zip(runs, eager.replay(model, sequence, seed)):
            values = values and not difference(run.result, other.result)
            shapes = shapes and not difference(run.result, other.result, values=False)
    for index, (run, result) in enumerate(zip(runs, results)):
        if shapes and (found := difference(run.result, result, values)):
            step("looking for the first sublayer that differs")
            raise _fault(model, sequence[: index + 1], found, values, export)
    return False


def _fault(model: Model, sequence: list[Sample], found: str, values: bool, export: Export) -> Fault:
    writes: dict[str, Place | None] = {}
    call, site = None, None
    with contextlib.suppress(Exception):  # the difference stands, even if the graph cannot be tapped
        call, site = _first_to_differ(model, sequence, values, writes)
    first, last = sequence[0], sequence[-1]
    when = f"on {last.values} values of {last.text(model.specs)}" if model.specs else "when called"
    when = "on a second call" if len(sequence) == 2 and last == first else when
    message = f"the exported model gives {found} {when}"
    if call and call.path:
        message += f", first {'in the input of' if site else 'in'} {call.name}"
    culprit = call.layer if call and not site else None
    place = site or model.place(culprit) or model.place()
    # An op whose result is used may still be lost to another name for the tensor, but is the less likely cause.
    lost = [each for each in export.lost if culprit is None or any(outer.layer is culprit for outer in each[2])]
    for name, at, _ in sorted(lost, key=lambda each: not _is_statement(each[1]))[:1]:
        if _is_statement(at) or not writes:
            return Fault("differs", f"{message}; a graph does not do `{name}` in place, so assign its result", at)
    model.state.restore()
    buffers = _buffers(model)
    eager.replay(model, sequence)
    for name, before in buffers.items():
        if difference(before, _buffers(model).get(name)):
            mend = f"saving drops the update of the buffer `{name}`; pass it in and return it"
            return Fault("differs", f"{message}; {mend}", writes.get(name.rpartition(".")[2]) or place)
    if len(sequence) > 1 and last == first:
        for name, write in writes.items():
            mend = f"`{name}` changes eagerly and is frozen in the graph; pass it in and return it"
            return Fault("differs", f"{message}; {mend}", write or place)
        message += "; the model keeps state in Python, which is frozen in the graph"
    elif last.shapes != first.shapes and last.values == first.values:
        message += f"; it agrees on {first.text(model.specs)}, so a size is baked in"
    return Fault("differs", message, place)


def _buffers(model: Model) -> Any:
    return frozen(dict(model.layer.named_buffers()) if model.layer is not None else {})


def _is_statement(place: Place) -> bool:
    return bool(re.match(r"\s*(?!return\b)[\w.\[\]:, -]+\(", linecache.getline(place.path, place.line)))


def _first_to_differ(
    model: Model, sequence: list[Sample], values: bool, writes: dict[str, Place | None]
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
        eager.run(model, sequence[-1], Recorder(model.paths, keep))
    recorder = Recorder(model.paths, tap)
    export = Export(model, model.exported_specs(), recorder, taps)
    with recorder.watching():
        export.convert()
    export.save_and_load()
    got = [export.run(sample) for sample in sequence][-1][1]
    counts = collections.Counter(key for key, *_ in wanted)
    aligned = {key: iter(trees) for key, trees in got.items() if key[0] and len(trees) == counts[key]}
    for key, call, site, tree in wanted:
        if key in aligned and difference(tree, next(aligned[key]), values):
            return call, site
    return None, None
