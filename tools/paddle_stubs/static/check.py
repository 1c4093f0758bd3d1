"""Check files, each as a script with all that it imports; many files in several processes."""

from __future__ import annotations

import gc
import os
import sys
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Callable, TypeVar

from paddle_stubs.report import Finding, Problem
from paddle_stubs.static.entry_points import run_file
from paddle_stubs.static.findings import locate
from paddle_stubs.static.interpreter.state import Place, Run
from paddle_stubs.static.project import Project
from paddle_stubs.static.source import SourceError, TooDeep
from paddle_stubs.static.stubs import Stubs, StubsError

# Room for the deepest nesting that is accepted, in each of the calls that are followed within one another.
_RECURSION_LIMIT = 100_000
_STACK_BYTES = 255 * 2**20  # reserved, not used; Windows refuses more

# Each worker reads the stubs anew, which pays only when it has many files to check.
_BATCH = 16
_BATCHES_PER_WORKER = 3
_MAX_WORKERS = 8
_Entry = TypeVar("_Entry", Finding, Problem)
_WAYS_OUT = "use --all-forwards to check every `forward`, or `paddle-stubs check-model` to run the model"


@dataclass
class Outcome:
    findings: list[Finding] = field(default_factory=list)
    doubts: list[Finding] = field(default_factory=list)  # under a Python condition that could not be decided
    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    files: int = 0
    entry_points: int = 0


@dataclass
class _Result:
    """Of one file, by absolute paths. What another file shows may overrule it."""

    faults: list[tuple[Finding, str, bool, Place | None]] = field(default_factory=list)  # subject, doubt and guess
    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    followed: set[str] = field(default_factory=set)  # other files whose calls of `jit.save` or `to_static` it reaches
    entry_points: dict[Place, bool] = field(default_factory=dict)


def check_files(paths: Sequence[str], stubs: Stubs, *, all_forwards: bool = False) -> Outcome:
    names = {os.path.abspath(path): path for path in paths}
    files = list(names)
    batches = [files[start : start + _BATCH] for start in range(0, len(files), _BATCH)]
    workers = min(os.cpu_count() or 1, _MAX_WORKERS, len(batches) // _BATCHES_PER_WORKER)
    if workers > 1:
        check = partial(_check_in_worker, root=stubs.root, all_forwards=all_forwards)
        # Where processes cannot be started, or one of them dies, this process does the work.
        with suppress(OSError, NotImplementedError, BrokenExecutor), ProcessPoolExecutor(workers) as pool:
            return _combined([result for results in pool.map(check, batches) for result in results], names)
    return _combined(_check_batch(files, Project(), stubs, all_forwards), names)


def _combined(results: list[_Result], names: dict[str, str]) -> Outcome:
    real = {place for result in results for place, known in result.entry_points.items() if known}
    followed = {place for result in results for place in result.followed}
    order = {path: number for number, path in enumerate(names)}
    relative = not any(map(os.path.isabs, names.values()))

    def shown(entries: Iterable[_Entry]) -> list[_Entry]:
        ordered = sorted(
            entries, key=lambda e: (order.get(e.path, len(order)), e.path, e.cell or 0, e.line or 0, e[2:-1])
        )
        return [
            e._replace(path=names.get(e.path) or (os.path.relpath(e.path) if relative else e.path)) for e in ordered
        ]

    faults: list[dict[object, Finding]] = [{}, {}]
    for finding, subject, doubtful, guess in (fault for result in results for fault in result.faults):
        if guess not in real:
            faults[doubtful].setdefault((finding._replace(message=""), subject), finding)
    errors = {error for result in results for error in result.errors}
    return Outcome(
        shown(faults[False].values()),
        shown(finding for key, finding in faults[True].items() if key not in faults[False]),
        shown(errors),
        shown({note for path, result in zip(names, results) if path not in followed for note in result.notes}),
        len(names.keys() - {error.path for error in errors}),
        len({place for result in results for place in result.entry_points}),
    )


@cache
def _tools_of_worker(root: Path) -> tuple[Project, Stubs]:
    return Project(), Stubs(root)


def _check_in_worker(paths: list[str], root: Path, all_forwards: bool) -> list[_Result]:
    return _check_batch(paths, *_tools_of_worker(root), all_forwards)


def _check_batch(paths: list[str], project: Project, stubs: Stubs, all_forwards: bool) -> list[_Result]:
    results = []

    def check_all() -> None:
        for path in paths:
            gc.collect(0)  # what the file before has left
            try:
                run = run_file(project.source(path), project, stubs, all_forwards)
                results.append(_result(run) if run else _Result())
            except (SourceError, RecursionError) as error:
                refusal = error if isinstance(error, SourceError) else TooDeep()
                results.append(_Result(errors=[Problem(path, refusal.line, refusal.message, refusal.cell)]))
            except StubsError:
                raise
            except Exception as failure:  # a fault of ours must not pass for a finding, or hide the other files
                results.append(_Result(errors=[Problem(path, None, f"internal error, please report it: {failure!r}")]))

    _with_deep_stack(check_all)
    return results


def _result(run: Run) -> _Result:
    result = _Result(entry_points=run.entry_points)
    for key, report in run.reports.items():
        if finding := locate(report):
            result.faults.append((finding, report.subject, report.doubtful, run.guesses[key]))
    unfollowed = {node: (source, f"{text}; {_WAYS_OUT}") for node, (source, text) in run.unfollowed.items()}
    for node, (source, message) in {**unfollowed, **run.skipped}.items():
        line, cell = source.place(node.lineno)
        result.notes.append(Problem(source.path, line, message, cell))
    result.followed = {source.path for source in run.followed.values()} - {run.modules.script.path}
    result.errors = [Problem(path, error.line, error.message) for path, error in run.modules.errors.items()]
    return result


def _with_deep_stack(work: Callable[[], None]) -> None:
    """Run `work` with room to recurse, and without the collector, which would walk each syntax tree many times."""
    failures: list[BaseException] = []

    def guarded() -> None:
        try:
            work()
        except BaseException as failure:
            failures.append(failure)

    limit, stack, collecting = sys.getrecursionlimit(), threading.stack_size(_STACK_BYTES), gc.isenabled()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    gc.disable()
    thread = threading.Thread(target=guarded, daemon=True)  # a daemon, so that Ctrl-C ends the process
    thread.start()
    threading.stack_size(stack)
    thread.join()
    sys.setrecursionlimit(limit)
    if collecting:
        gc.freeze()  # the last file's tree can wait for the end of the process
        gc.enable()
    if failures:
        raise failures[0]
