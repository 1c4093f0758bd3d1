"""Check files, each as a script with all that it imports; many files in several processes."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Callable, TypeVar

from paddle_stubs.progress import Progress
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
_Job = tuple[str, bool]  # a file, and whether to check every `forward` in it
_RUN_IT = "`paddle-stubs check-model` to run the model"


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

    path: str
    faults: list[tuple[Finding, str, bool, Place | None]] = field(default_factory=list)  # subject, doubt and guess
    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    unread: list[Problem] = field(default_factory=list)
    ran: set[str] = field(default_factory=set)  # the modules that it needs
    followed: set[str] = field(default_factory=set)  # other files whose calls of `jit.save` or `to_static` it reaches
    entry_points: dict[Place, bool] = field(default_factory=dict)


def check_files(
    paths: Sequence[str], stubs: Stubs, *, all_forwards: bool = False, importers: Sequence[str] = ()
) -> Outcome:
    """Each of the `importers` counts only if it turns out to need one of the `paths`."""
    names = {os.path.abspath(path): path for path in paths}
    jobs = [(path, all_forwards) for path in names] + [(os.path.abspath(path), False) for path in importers]
    with Progress(len(jobs), "files") as progress:
        results = _in_workers(jobs, stubs, progress) or _check_batch(jobs, Project(), stubs, progress.advance)
    return _combined([result for result in results if result.path in names or result.ran & names.keys()], names)


def _combined(results: list[_Result], names: dict[str, str]) -> Outcome:
    real = {place for result in results for place, known in result.entry_points.items() if known}
    followed = {place for result in results for place in result.followed}
    order = {path: number for number, path in enumerate(names)}
    relative = not any(map(os.path.isabs, names.values()))

    def name(path: str) -> str:
        with suppress(ValueError):  # on another drive
            return names.get(path) or (os.path.relpath(path) if relative else path)
        return path

    def shown(entries: Iterable[_Entry]) -> list[_Entry]:
        ordered = sorted(entries, key=lambda e: e._replace(line=e.line or 0, cell=0))
        ordered.sort(key=lambda e: (order.get(e.path, len(order)), e.path, e.cell or 0))
        return [entry._replace(path=name(entry.path)) for entry in ordered]

    faults: list[dict[object, Finding]] = [{}, {}]
    listed = (fault for result in results for fault in result.faults)
    for finding, subject, doubtful, guess in sorted(listed, key=lambda fault: fault[0].guess):
        if guess not in real:
            faults[doubtful].setdefault((finding._replace(message="", guess=False), subject), finding)
    errors = {error for result in results for error in result.errors}
    return Outcome(
        shown(faults[False].values()),
        shown(finding for key, finding in faults[True].items() if key not in faults[False]),
        shown(errors),
        shown({note for each in results for note in each.unread + each.notes * (each.path not in followed)}),
        len(names.keys() - {error.path for error in errors}),
        len({place for result in results for place in result.entry_points}),
    )


def _in_workers(jobs: list[_Job], stubs: Stubs, progress: Progress) -> list[_Result] | None:
    """None where that does not pay, where processes cannot be started, or if one of them dies."""
    batches = [jobs[start : start + _BATCH] for start in range(0, len(jobs), _BATCH)]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, _MAX_WORKERS, len(batches) // _BATCHES_PER_WORKER)
    if workers < 2:
        return None
    failures, results = (OSError, NotImplementedError, BrokenExecutor), []
    with suppress(*failures), ProcessPoolExecutor(workers, initializer=_end_with_parent) as pool:
        try:
            for batch in pool.map(partial(_check_in_worker, root=stubs.root), batches):
                results += batch
                progress.advance(len(batch))
        except KeyboardInterrupt:
            for worker in multiprocessing.active_children():
                worker.kill()
            raise
        return results
    progress.advance(-len(results))
    return None


def _end_with_parent() -> None:
    def watch() -> None:
        (multiprocessing.parent_process() or multiprocessing.current_process()).join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@cache
def _tools_of_worker(root: Path) -> tuple[Project, Stubs]:
    return Project(), Stubs(root)


def _check_in_worker(jobs: list[_Job], root: Path) -> list[_Result]:
    return _check_batch(jobs, *_tools_of_worker(root), lambda: None)


def _check_batch(jobs: list[_Job], project: Project, stubs: Stubs, done: Callable[[], None]) -> list[_Result]:
    results = [_Result(path) for path, _ in jobs]

    def check_all() -> None:
        for result, (path, all_forwards) in zip(results, jobs):
            gc.collect(0)  # what the file before has left
            try:
                source = project.source(path)
                result.unread = [Problem(path, each.line, each.message, each.cell) for each in source.unread]
                if run := run_file(source, project, stubs, all_forwards):
                    _fill(result, run, all_forwards)
            except (SourceError, RecursionError) as error:
                refusal = error if isinstance(error, SourceError) else TooDeep()
                result.errors.append(Problem(path, refusal.line, refusal.message, refusal.cell))
            except StubsError:
                raise
            except Exception as failure:  # a fault of ours must not pass for a finding, or hide the other files
                result.errors.append(Problem(path, None, f"internal error, please report it: {failure!r}"))
            done()

    _with_deep_stack(check_all)
    return results


def _fill(result: _Result, run: Run, all_forwards: bool) -> None:
    for key, report in run.reports.items():
        if finding := locate(report):
            guess, unexported = (origin.guess, origin.unexported) if (origin := run.origins[key]) else (None, False)
            result.faults.append((finding._replace(guess=unexported), report.subject, report.doubtful, guess))
    ways_out = "use " + "--all-forwards to check every `forward`, or " * (not all_forwards) + _RUN_IT
    unfollowed = {node: (source, f"{text}; {ways_out}") for node, (source, text) in run.unfollowed.items()}
    for node, (source, message) in {**unfollowed, **run.skipped}.items():
        line, cell = source.place(node.lineno)
        result.notes.append(Problem(source.path, line, message, cell))
    result.ran = {module.path for module in run.modules.loaded.values() if module.source} | run.modules.errors.keys()
    result.followed = {source.path for source in run.followed.values()} - {result.path}
    result.errors = [Problem(path, error.line, error.message) for path, error in run.modules.errors.items()]
    result.entry_points = run.entry_points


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
