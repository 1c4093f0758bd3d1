"""Run jobs side by side, each in a forked process with a scratch folder, a time limit and no network."""

from __future__ import annotations

import contextlib
import os
import pickle
import resource
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import NoReturn, TypeVar

_T = TypeVar("_T")

# The limit is on CPU time, which a loaded machine does not use up. The clock only ends a job that waits for ever.
CPU_SECONDS = 60
CLOCK_SECONDS = 600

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


def run_all(
    jobs: Sequence[Callable[[], _T]], cpu_seconds: int = CPU_SECONDS, clock_seconds: int = CLOCK_SECONDS
) -> list[_T | Lost]:
    results: dict[int, _T | Lost] = {}
    running: dict[int, tuple[int, Path]] = {}

    def collect() -> None:
        process, status = os.wait()
        if process not in running:
            return
        index, folder = running.pop(process)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process, signal.SIGKILL)  # data loader workers that the job left behind
        code = os.waitstatus_to_exitcode(status)
        if code == 0 and (folder / "result").exists():
            results[index] = pickle.loads((folder / "result").read_bytes())
        else:
            results[index] = Lost.TIMED_OUT if -code in (signal.SIGXCPU, signal.SIGALRM) else Lost.CRASHED
        shutil.rmtree(folder, ignore_errors=True)

    for index, job in enumerate(jobs):
        while len(running) >= (os.cpu_count() or 1):
            collect()
        folder = Path(tempfile.mkdtemp(prefix="job-"))
        if (process := os.fork()) == 0:
            _child(job, folder, cpu_seconds, clock_seconds)
        running[process] = index, folder
    while running:
        collect()
    return [results[index] for index in range(len(jobs))]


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
