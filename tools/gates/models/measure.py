"""Check each model as it is, and with slips. This runs in a worker, which forks for every model."""

from __future__ import annotations

import importlib
import inspect
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar
from unittest import mock

from gates.models import forked, labels, slips, subjects
from gates.models.subjects import Subject
from harness import sandbox
from paddle_stubs.model.records import Outcome, Request

_T = TypeVar("_T")


class Verdict(NamedTuple):
    module: str
    name: str
    label: str  # "sound", "does not export", or the kind of a planted slip
    right: bool
    said: str


def measure(site: Path, pattern: str, slips_each: int) -> list[Verdict]:
    sys.path.append(str(site))
    sys.modules["visualdl"] = mock.Mock()  # paddleseg imports it for training, and it brings a web server
    importlib.import_module("paddleseg")
    importlib.import_module("paddle_stubs.model.engine")
    forked.warm_up()
    chosen = [subject for subject in subjects.every() if re.search(pattern, f"{subject.module}:{subject.name}")]
    return [*_as_published(chosen), *_with_slips([each for each in chosen if each.planted and slips_each], slips_each)]


def _as_published(chosen: Sequence[Subject]) -> Iterable[Verdict]:
    outcomes = _run(partial(forked.check, Request(each.module, each.expression, (each.input,))) for each in chosen)
    reported = [subject for subject, outcome in zip(chosen, outcomes, strict=True) if _said(outcome)]
    exports = dict(zip(reported, _run(partial(labels.exports, subject) for subject in reported), strict=True))
    for subject, outcome in zip(chosen, outcomes, strict=True):
        sound, said = exports.get(subject, True) is True, _said(outcome)
        right = not said if sound else isinstance(outcome, Outcome) and bool(outcome.findings)
        yield Verdict(subject.module, subject.name, "sound" if sound else "does not export", right, said)


def _with_slips(chosen: Sequence[Subject], count: int) -> Iterable[Verdict]:
    modules = [inspect.getmodule(getattr(sys.modules[each.module], each.name)) for each in chosen]
    files = [str(module and module.__file__) for module in modules]
    executed = _run(partial(labels.executed_lines, *pair) for pair in zip(chosen, files, strict=True))
    planted: list[tuple[Subject, slips.Slip, str]] = []
    for subject, file, lines in zip(chosen, files, executed, strict=True):
        source = Path(file).read_text("utf-8")
        for slip in [] if isinstance(lines, sandbox.Lost) else slips.choose(source, lines, count, subject.name):
            copy = Path(f"slip_{len(planted)}.py").absolute()
            copy.write_text(_standing_alone(slip.planted(source), subject.module), "utf-8")
            planted.append((subject, slip, str(copy)))
    places = _run(partial(labels.failing_line, subject, copy) for subject, _, copy in planted)
    failing = [(*each, place) for each, place in zip(planted, places, strict=True) if isinstance(place, tuple)]
    outcomes = _run(partial(forked.check, Request(copy, of.expression, (of.input,))) for of, _, copy, _ in failing)
    for (subject, slip, _, place), outcome in zip(failing, outcomes, strict=True):
        right = isinstance(outcome, Outcome) and [finding[:2] for finding in outcome.findings] == [place]
        name = f"{subject.name}:{slip.line} {slip.template}"
        yield Verdict(subject.module, name, slip.kind, right, _said(outcome))


def _standing_alone(source: str, package: str) -> str:
    """A module of the package, changed to work outside it."""
    source = re.sub(r"(?m)^(\s*from )\.\.", rf"\1{package.rpartition('.')[0]}.", source)
    source = re.sub(r"(?m)^(\s*from )\.", rf"\1{package}.", source).replace(". import", " import")
    return f"{source}\nfrom paddleseg.models import backbones\n"


def _run(jobs: Iterable[Callable[[], _T]]) -> list[_T | sandbox.Lost]:
    return sandbox.run_all(list(jobs), cpu_seconds=300, clock_seconds=1800, megabytes=8192)


def _said(outcome: Outcome | sandbox.Lost) -> str:
    if isinstance(outcome, sandbox.Lost):
        return outcome.value
    findings = [f"{Path(each.path).name}:{each.line}: {each.code} {each.message}" for each in outcome.findings]
    return "; ".join([*findings, *(error.message for error in outcome.errors)])
