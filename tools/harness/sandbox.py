"""Run jobs side by side, each in a forked process with a scratch folder, limits on time and memory, and no network."""

from __future__ import annotations

import contextlib
import functools
import os
import pickle
import resource
import select
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NoReturn, TypeVar

import psutil

from harness.worker import REPORT

_T = TypeVar("_T")

# The limit is on CPU time, which a loaded machine does not use up. The clock only ends a job that waits for ever.
CPU_SECONDS = 60
CLOCK_SECONDS = 600
# What a job and its children may hold beyond the process that they are forked from. The parent watches this: under an
# rlimit an allocation would raise inside the job, which could take that for Paddle's answer.
MEGABYTES = 2048
_WATCH_SECONDS = 0.1

_FORBIDDEN = frozenset(
    {
        *("socket.bind", "socket.connect", "socket.sendmsg", "socket.sendto"),
        *("socket.getaddrinfo", "socket.gethostbyaddr", "socket.gethostbyname"),
        *("os.exec", "os.posix_spawn", "os.system", "subprocess.Popen"),  # another program would escape this guard
    }
)


class Lost(Enum):
    """Why a job gave no result."""

    CRASHED = "crashed"
    TIMED_OUT = "timed out"
    OUT_OF_MEMORY = "out of memory"  # killed by us or by the system. Do not run it again, whole or in parts


@dataclass
class _Running:
    index: int
    folder: Path
    pipe: int  # closes when the job ends, which wakes the parent


def run_all(
    jobs: Sequence[Callable[[], _T]],
    cpu_seconds: int = CPU_SECONDS,
    clock_seconds: int = CLOCK_SECONDS,
    megabytes: int = MEGABYTES,
) -> list[_T | Lost]:
    results: dict[int, _T | Lost] = {}
    running: dict[int, _Running] = {}
    watched = time.monotonic()

    def collect() -> None:
        nonlocal watched
        if select.select([job.pipe for job in running.values()], [], [], _WATCH_SECONDS)[0]:
            time.sleep(0.0005)  # a process closes its files just before it ends
        if time.monotonic() - watched >= _WATCH_SECONDS:
            _kill_the_greedy(list(running), megabytes << 20)
            watched = time.monotonic()
        for process in list(running):
            ended, status, usage = os.wait4(process, os.WNOHANG)
            if not ended:
                continue
            job = running.pop(process)
            _kill(process)  # data loader workers that the job left behind
            code = os.waitstatus_to_exitcode(status)
            if code == 0 and (job.folder / "result").exists():
                results[job.index] = pickle.loads((job.folder / "result").read_bytes())
            else:
                results[job.index] = _why(-code, is_late=usage.ru_utime + usage.ru_stime >= cpu_seconds)
            os.close(job.pipe)
            shutil.rmtree(job.folder, ignore_errors=True)

    for index, job in enumerate(jobs):
        while len(running) >= (os.cpu_count() or 1):
            collect()
        folder, (ours, theirs) = Path(tempfile.mkdtemp(prefix="job-")), os.pipe()
        if (process := os.fork()) == 0:
            _child(job, folder, cpu_seconds, clock_seconds)
        os.close(theirs)
        running[process] = _Running(index, folder, ours)
    while running:
        collect()
    if lost := Counter(result.value for result in results.values() if isinstance(result, Lost)):
        causes = ", ".join(f"{count} {why}" for why, count in sorted(lost.items()))
        print(f"{REPORT}{lost.total()} of {len(jobs)} jobs were lost: {causes}", file=sys.stderr)
    return [results[index] for index in range(len(jobs))]


def run_in_groups(jobs: Sequence[Callable[[], _T]], size: int) -> list[_T | Lost]:
    """For short jobs that leave no state behind, and cost less than a fork. Those of a lost group run again, alone."""
    groups = [jobs[start : start + size] for start in range(0, len(jobs), size)]
    results: list[_T | Lost] = []
    for group, found in zip(groups, run_all([functools.partial(_in_turn, group) for group in groups]), strict=True):
        if found is Lost.OUT_OF_MEMORY:
            results += [found] * len(group)
        else:
            results += run_all(group) if isinstance(found, Lost) else found
    return results


def _in_turn(jobs: Sequence[Callable[[], _T]]) -> list[_T]:
    results = []
    for job in jobs:
        with contextlib.chdir(tempfile.mkdtemp()):
            results.append(job())
    return results


def _why(signal_number: int, *, is_late: bool) -> Lost:
    if signal_number == signal.SIGKILL:  # also sent to a job that ignores SIGXCPU
        return Lost.TIMED_OUT if is_late else Lost.OUT_OF_MEMORY
    return Lost.TIMED_OUT if signal_number in (signal.SIGXCPU, signal.SIGALRM) else Lost.CRASHED


def _kill_the_greedy(processes: Sequence[int], limit: int) -> None:
    inherited = psutil.Process().memory_info().rss
    for process in processes:
        with contextlib.suppress(psutil.Error):  # it has just ended
            job = psutil.Process(process)
            family = [job, *job.children(recursive=True)]
            if sum(max(member.memory_info().rss - inherited, 0) for member in family) > limit:
                _kill(process)


def _kill(group: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _child(job: Callable[[], object], folder: Path, cpu_seconds: int, clock_seconds: int) -> NoReturn:
    try:
        os.setsid()
        (folder / "scratch").mkdir()
        os.chdir(folder / "scratch")
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = os.getcwd()
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        for fatal in (signal.SIGXCPU, signal.SIGALRM, signal.SIGABRT, signal.SIGSEGV):  # Paddle's handler can hang
            signal.signal(fatal, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds + 5))
        signal.alarm(clock_seconds)
        sys.addaudithook(_guard)
        (folder / "result").write_bytes(pickle.dumps(job()))
        os._exit(0)
    finally:
        os._exit(1)


def _guard(event: str, _arguments: tuple[object, ...]) -> None:
    if event in _FORBIDDEN:
        raise PermissionError(f"{event} is not allowed in an example")
