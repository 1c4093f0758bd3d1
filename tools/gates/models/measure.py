"""Check each model as it is, and with planted faults. This runs in a worker, which forks for every model."""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import itertools
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gates.models import forked, labels, slips, subjects
from gates.models.subjects import Subject
from harness import sandbox
from paddle_stubs.model.records import Outcome, Request

_T = TypeVar("_T")

SOUND, BROKEN = "sound", "does not export"
_AFTER_THE_MODEL = """\
from paddle import nn

from {module} import {name}


class Scaled(nn.Sequential):
    def forward(self, x):
        y = self[0](x) * 1
        y.scale_(-5.0)
        return y
"""
_copies = itertools.count()


class Verdict(NamedTuple):
    module: str
    name: str
    label: str  # SOUND, BROKEN, or the kind of a planted fault
    right: bool
    said: str


class _Source(NamedTuple):
    subject: Subject
    text: str
    package: str
    executed: set[int]


class _Planted(NamedTuple):
    subject: Subject
    slip: slips.Slip
    file: str

    def verdict(self, right: bool, outcome: Outcome | sandbox.Lost) -> Verdict:
        name = f"{self.subject.name}:{self.slip.line} {self.slip.template}"
        return Verdict(self.subject.module, name, self.slip.kind, right, _said(outcome))


def measure(site: Path, pattern: str, slips_each: int) -> list[Verdict]:
    subjects.load(site)
    forked.warm_up()
    chosen = [subject for subject in subjects.every() if re.search(pattern, f"{subject.module}:{subject.name}")]
    sources = _sources([each for each in chosen if each.planted and slips_each])
    classifiers = [each for each in sources if each.subject.module == subjects.CLASSIFIERS]
    return [
        *_as_published(chosen),
        *_with_raising([each for each in sources if each not in classifiers], slips_each),
        *_with_silent(sources),
        *_with_lost_op(classifiers),
    ]


def _as_published(chosen: Sequence[Subject]) -> Iterable[Verdict]:
    outcomes = _run(partial(forked.check, Request(each.module, each.expression, (each.input,))) for each in chosen)
    reported = [subject for subject, outcome in zip(chosen, outcomes, strict=True) if _said(outcome)]
    exports = dict(zip(reported, _run(partial(labels.exports, subject) for subject in reported), strict=True))
    for subject, outcome in zip(chosen, outcomes, strict=True):
        sound, said = exports.get(subject, True) is True, _said(outcome)
        codes = {finding.code for finding in outcome.findings} if isinstance(outcome, Outcome) else set()
        right = not said if sound else bool(codes) and codes <= {"export", "differs", "shape", "dtype", "error"}
        yield Verdict(subject.module, subject.name, SOUND if sound else BROKEN, right, said)


def _with_raising(sources: Sequence[_Source], count: int) -> Iterable[Verdict]:
    planted = [each for source in sources for each in _plant(source, count, slips.RAISING)]
    places = _run(partial(labels.failing_line, each.subject, each.file) for each in planted)
    failing = {each: place for each, place in zip(planted, places, strict=True) if isinstance(place, tuple)}
    for (each, place), outcome in zip(failing.items(), _checked(failing), strict=True):
        yield each.verdict(
            isinstance(outcome, Outcome) and [found[:2] for found in outcome.findings] == [place], outcome
        )


def _with_silent(sources: Sequence[_Source]) -> Iterable[Verdict]:
    """One fault of each kind in a classifier, and of one kind in a segmenter, which costs more to run."""
    turns = itertools.cycle(slips.SILENT)
    kinds = [[next(turns)] if each.subject.module == subjects.SEGMENTERS else slips.SILENT for each in sources]
    planted = [each for source, its in zip(sources, kinds, strict=True) for each in _plant(source, len(its), its)]
    shown = _showing(planted)
    for each, outcome in zip(shown, _checked(shown, export=False), strict=True):
        yield each.verdict(_is_found(each, outcome), outcome)


def _with_lost_op(sources: Sequence[_Source]) -> Iterable[Verdict]:
    """An in-place op inside each model, and one after it. The results themselves have to show the loss."""
    planted = _showing([each for source in sources for each in _plant(source, 1, [slips.LOST])])
    for subject in (source.subject for source in sources):
        file = _written(_AFTER_THE_MODEL.format(module=subject.module, name=subject.name))
        scaled = subject._replace(expression=f"Scaled({subject.expression})")
        planted.append(_Planted(scaled, slips.Slip(slips.LOST, 9, 0, 0, f"after {subject.name}"), file))
    for each, outcome in zip(planted, _checked(planted), strict=True):
        yield each.verdict(_is_found(each, outcome) and "the exported model gives" in _said(outcome), outcome)


def _sources(chosen: Sequence[Subject]) -> list[_Source]:
    modules = [inspect.getmodule(getattr(sys.modules[each.module], each.name)) for each in chosen]
    files = [str(module and module.__file__) for module in modules]
    executed = _run(partial(labels.executed_lines, *pair) for pair in zip(chosen, files, strict=True))
    return [
        _Source(subject, Path(file).read_text("utf-8"), str(module and module.__package__), lines)
        for subject, module, file, lines in zip(chosen, modules, files, executed, strict=True)
        if not isinstance(lines, sandbox.Lost)
    ]


def _plant(source: _Source, count: int, kinds: Iterable[str]) -> list[_Planted]:
    chosen = slips.choose(source.text, source.executed, count, source.subject.name, list(kinds))
    return [
        _Planted(source.subject, slip, _written(_standing_alone(slip.planted(source.text), source.package)))
        for slip in chosen
    ]


def _standing_alone(text: str, package: str) -> str:
    """A module of the package, changed to work outside it."""
    text = re.sub(
        r"(?m)^(\s*from )(\.\S*)", lambda match: match[1] + importlib.util.resolve_name(match[2], package), text
    )
    return f"{text}\nfrom paddleseg.models import backbones\n"


def _written(text: str) -> str:
    file = Path(f"planted_{next(_copies)}.py").absolute()
    file.write_text(text, "utf-8")
    return str(file)


def _showing(planted: Sequence[_Planted]) -> list[_Planted]:
    shown = _run(partial(labels.shows, each.subject, each.slip.kind, each.file) for each in planted)
    return [each for each, shows in zip(planted, shown, strict=True) if shows is True]


def _checked(planted: Iterable[_Planted], export: bool = True) -> list[Outcome | sandbox.Lost]:
    requests = (Request(each.file, each.subject.expression, (each.subject.input,), export=export) for each in planted)
    return _run(partial(forked.check, request) for request in requests)


def _is_found(planted: _Planted, outcome: Outcome | sandbox.Lost) -> bool:
    findings = outcome.findings if isinstance(outcome, Outcome) else []
    return {each[:2] for each in findings if each.code == planted.slip.kind} == {(planted.file, planted.slip.line)}


def _run(jobs: Iterable[Callable[[], _T]]) -> list[_T | sandbox.Lost]:
    return sandbox.run_all(list(jobs), cpu_seconds=300, clock_seconds=1800, megabytes=8192)


def _said(outcome: Outcome | sandbox.Lost) -> str:
    if isinstance(outcome, sandbox.Lost):
        return outcome.value
    findings = [f"{Path(each.path).name}:{each.line}: {each.code} {each.message}" for each in outcome.findings]
    return "; ".join([*findings, *(each.message for each in (*outcome.errors, outcome.unproven) if each)])
