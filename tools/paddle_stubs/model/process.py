"""Run the check in a child process, and make a finding of its crash or hang."""

from __future__ import annotations

import contextlib
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from paddle_stubs.model import child
from paddle_stubs.model.places import Sources, printed
from paddle_stubs.model.records import IMPORTING, IMPORTING_PADDLE, Outcome, Request

# The current folder comes off the path, or a file of the user's could stand in for a module that Paddle imports.
_START = """\
import sys
sys.path = [entry for entry in sys.path if entry] + [sys.argv[1]]
import pathlib, paddle_stubs.model.child
paddle_stubs.model.child.main(pathlib.Path(sys.argv[2]))
"""
_SETTINGS = {"CUDA_VISIBLE_DEVICES": "", "PYTHONIOENCODING": "utf-8:backslashreplace"}
_GRACE = 60  # seconds. The child times itself, to say where it hangs; this is for when it cannot


def check(request: Request, show_step: Callable[[str], None]) -> Outcome:
    """A model need not survive all made-up values: if any but the first kind end it, it is checked without them."""
    outcome, step = _check_once(request, show_step)
    values = re.match(r"running eagerly on (?!positive)(.+?) values", step)
    if not values:
        return outcome
    return check(request._replace(avoided=(*request.avoided, values[1])), show_step)


def _check_once(request: Request, show_step: Callable[[str], None]) -> tuple[Outcome, str]:
    """The outcome, and the step in which the child died, if it did."""
    with tempfile.TemporaryDirectory(prefix="check-model-") as scratch:
        folder, sources, outcome, step = Path(scratch), Sources(request.source, scratch), Outcome(), IMPORTING_PADDLE
        (folder / child.REQUEST).write_bytes(pickle.dumps(request))
        (folder / child.STACK).touch()
        with open(folder / child.EVENTS, "a+b") as events, _started(folder) as process:
            deadline, status = time.monotonic() + request.timeout + _GRACE, None
            while status is None and time.monotonic() < deadline:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    status = process.wait(0.2)
                for kind, value in _new(events):
                    if kind == "outcome":
                        return value, ""
                    if kind == "step":
                        step, deadline = value, time.monotonic() + request.timeout + _GRACE
                    elif kind == "known":
                        sources.home, sources.package, outcome = value
                    else:
                        sources.origins[value[0]] = value[1]
                show_step(step)
        stack, log = ((folder / name).read_text("utf-8", "replace") for name in (child.STACK, child.LOG))
        outcome.detail = "".join(log.splitlines(keepends=True)[-30:]) + stack
        _add_death(outcome, request, sources, step, status, stack)
        return outcome, step


def _add_death(outcome: Outcome, request: Request, sources: Sources, step: str, status: int | None, stack: str) -> None:
    # The main thread is listed last, innermost frame first, with escapes for all that is not ASCII.
    main = re.split(r"[Tt]hread 0x", stack)[-1]
    main = re.sub(r"\\(x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})", lambda match: chr(int(match[1][1:], 16)), main)
    place = sources.innermost(reversed(printed(main)))
    signal_name = next((each.name for each in signal.Signals if status and each == -status), None)
    if status is None or "Timeout (" in stack:
        code, message = "timeout", f"still {step} after {request.timeout:g} s; if it is only slow, raise --timeout"
    elif signal_name == "SIGKILL":
        code, message = "", f"the process was killed while {step}; if memory ran out, try --no-weights"
    else:
        code, message = "crash", f"the process died ({signal_name or f'status {status}'}) while {step}"
    if code and step not in (IMPORTING_PADDLE, IMPORTING):
        outcome.findings.append(sources.finding(code, message, place))
    else:
        outcome.errors.append(sources.problem(message, place))


def _speed_settings() -> dict[str, str]:
    """On an AMD processor, the MKL in Paddle's wheels uses AVX2 only if told to. That halves the time of a run."""
    processor = Path("/proc/cpuinfo").read_bytes() if Path("/proc/cpuinfo").exists() else b""
    return {"MKL_DEBUG_CPU_TYPE": "5"} if b"AuthenticAMD" in processor and b" avx2 " in processor else {}


def _new(events: IO[bytes]) -> Iterator[tuple[str, Any]]:
    while True:
        start = events.tell()
        try:
            yield pickle.load(events)
        except (EOFError, pickle.UnpicklingError):  # the rest is still being written
            events.seek(start)
            return


@contextlib.contextmanager
def _started(folder: Path) -> Iterator[subprocess.Popen[bytes]]:
    """The child, which is ended on the way out with all that it has started."""
    with open(folder / child.LOG, "wb") as log:
        process = subprocess.Popen(
            [sys.executable, "-c", _START, str(Path(__file__).parents[2]), str(folder)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env={**_speed_settings(), **os.environ, **_SETTINGS},
            start_new_session=True,
        )
    try:
        yield process
    finally:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
