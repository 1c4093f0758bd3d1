"""Check files, each on its own; many files in several processes."""

from __future__ import annotations

import gc
import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Callable, NamedTuple, Optional

from paddle_stubs.static import source
from paddle_stubs.static.entry_points import entry_points
from paddle_stubs.static.findings import Finding, locate
from paddle_stubs.static.scopes import Index
from paddle_stubs.static.stubs import Stubs, StubsError
from paddle_stubs.static.tracing.statements import Tracer

# Room for the deepest nesting that is accepted, in each of the calls that are followed within one another.
_RECURSION_LIMIT = 100_000
_STACK_BYTES = 255 * 2**20  # reserved, not used; Windows refuses more

# Each worker reads the stubs anew, which pays only when it has many files to check.
_BATCH = 16
_BATCHES_PER_WORKER = 3
_MAX_WORKERS = 8
_stubs_of_worker = cache(Stubs)

_Entry = tuple[str, Optional[source.SourceError]]


class FileError(NamedTuple):
    path: str
    line: int | None
    message: str


@dataclass
class Outcome:
    findings: list[Finding] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)
    files: int = 0
    entry_points: int = 0


def check_paths(paths: Iterable[str], stubs: Stubs, *, all_forwards: bool = False) -> Outcome:
    entries = list(source.find(paths))
    batches = [entries[start : start + _BATCH] for start in range(0, len(entries), _BATCH)]
    workers = min(os.cpu_count() or 1, _MAX_WORKERS, len(batches) // _BATCHES_PER_WORKER)
    if workers > 1:
        check = partial(_check_in_worker, root=stubs.root, all_forwards=all_forwards)
        # Where processes cannot be started, or one of them dies, this process does the work.
        with suppress(OSError, NotImplementedError, BrokenExecutor), ProcessPoolExecutor(workers) as pool:
            return _joined(list(pool.map(check, batches)))
    return _check_entries(entries, stubs, all_forwards)


def _joined(outcomes: list[Outcome]) -> Outcome:
    return Outcome(
        [finding for outcome in outcomes for finding in outcome.findings],
        [error for outcome in outcomes for error in outcome.errors],
        sum(outcome.files for outcome in outcomes),
        sum(outcome.entry_points for outcome in outcomes),
    )


def _check_in_worker(entries: list[_Entry], root: Path, all_forwards: bool) -> Outcome:
    return _check_entries(entries, _stubs_of_worker(root), all_forwards)


def _check_entries(entries: list[_Entry], stubs: Stubs, all_forwards: bool) -> Outcome:
    outcome = Outcome()

    def check_all() -> None:
        for path, error in entries:
            gc.collect(0)  # what the file before has left
            try:
                if error:
                    raise error
                _check_file(path, stubs, all_forwards, outcome)
            except source.SourceError as refusal:
                outcome.errors.append(FileError(path, refusal.line, refusal.message))
            except StubsError:
                raise
            except Exception as failure:  # a fault of ours must not pass for a finding, or hide the other files
                outcome.errors.append(FileError(path, None, f"internal error, please report it: {failure!r}"))

    _with_deep_stack(check_all)
    return outcome


def _check_file(path: str, stubs: Stubs, all_forwards: bool, outcome: Outcome) -> None:
    text = source.read(path)
    try:
        tracer = Tracer(Index(source.parse(text)), stubs)
        found = entry_points(tracer, all_forwards=all_forwards)
        for function, arguments in found:
            tracer.trace(function, arguments)
    except RecursionError:
        raise source.TooDeep from None
    outcome.findings += locate(tracer.reports, path, text)
    outcome.files += 1
    outcome.entry_points += len(found)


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
