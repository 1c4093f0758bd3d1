"""Watch the child process, and make a finding of its crash or hang."""

from __future__ import annotations

import contextlib
import os
import pickle
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from paddle_stubs.model import child, launch, memory
from paddle_stubs.model.places import Sources, printed
from paddle_stubs.model.records import IMPORTING, IMPORTING_PADDLE, MAIN_GUARD, Death, Outcome, Place, Request

_GRACE = 60  # seconds. The child times itself, to say where it hangs; this is for when it cannot
_POLL = 0.1  # seconds
_ESCAPE = re.compile(r"x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8}")


def check(request: Request, show_step: Callable[[str], None] = lambda step: None) -> Outcome:
    """A model need not survive all that is tried on it. If such a step ends the child, the next one leaves it out."""
    with launch.started(request) as running:
        watch = _Watch(request, running)
        death = watch.wait(show_step)
    if death and death.risk and all(death.risk != earlier.risk for earlier in request.deaths):
        return check(request._replace(deaths=(*request.deaths, death)), show_step)
    return watch.finish(death)


class _Watch:
    def __init__(self, request: Request, running: launch.Child) -> None:
        self._request, self._child, self._outcome = request, running, Outcome()
        self._sources = Sources(request.source, str(running.folder))
        self._step, self._risk = IMPORTING_PADDLE, ""
        self._writes: list[tuple[str, list[Place], str]] = []

    def wait(self, show_step: Callable[[str], None]) -> Death | None:
        request, process = self._request, self._child.process
        deadline, status = time.monotonic() + request.timeout + _GRACE, None
        with open(self._child.folder / child.EVENTS, "rb") as events:
            while status is None and time.monotonic() < deadline:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    status = process.wait(_POLL)
                for kind, value in _new(events):
                    if kind == "outcome":
                        self._outcome = value
                        return None
                    deadline = time.monotonic() + request.timeout + _GRACE if kind == "step" else deadline
                    self._take(kind, value)
                show_step(self._step)
                if request.memory and memory.used_by(process.pid) > request.memory:
                    limit = f"it needs more than {memory.shown(request.memory)} of memory while {self._step}"
                    return Death(
                        self._risk, "", f"{limit}; raise --memory, or try smaller inputs or --no-weights", None
                    )
        return self._death(status)

    def _take(self, kind: str, value: Any) -> None:
        if kind == "step":
            self._step, self._risk = value
        elif kind == "known":
            self._sources.home, self._sources.package, self._outcome = value
        elif kind == "write":
            self._writes.append((value[0], value[1], self._step))
        else:
            self._sources.origins[value[0]] = value[1]

    def _death(self, status: int | None) -> Death:
        request, step = self._request, self._step
        stack = (self._child.folder / child.STACK).read_text("utf-8", "replace")
        self._child.end()
        log = self._child.tail.decode("utf-8", "replace")
        self._outcome.detail = "".join(log.splitlines(keepends=True)[-30:]) + stack
        main = printed(re.split(r"[Tt]hread 0x", stack)[-1])  # the main thread is listed last, innermost frame first
        place = self._sources.innermost(Place(unescaped(each.path), each.line) for each in reversed(main))
        signal_name = next((each.name for each in signal.Signals if status and each == -status), None)
        if status is None or "Timeout (" in stack:
            code, message = "timeout", f"still {step} after {request.timeout:g} s; if it is only slow, raise --timeout"
            message += f", or {MAIN_GUARD}" if step == IMPORTING else ""
        elif signal_name == "SIGKILL":
            code, message = "", f"the process was killed while {step}; if memory ran out, try --no-weights"
        else:
            code, message = "crash", f"the process died ({signal_name or f'status {status}'}) while {step}"
        return Death(self._risk, code, message, place)

    def finish(self, death: Death | None) -> Outcome:
        outcome, sources = self._outcome, self._sources
        if death and death.code and self._step not in (IMPORTING_PADDLE, IMPORTING):
            outcome.findings.append(sources.finding(death.code, death.message, death.place))
        elif death:
            outcome.errors.append(sources.problem(death.message, death.place))
        outcome.notes[:0] = [sources.problem(message, place) for place, message in self._of_writes().items()]
        return outcome

    def _of_writes(self) -> dict[Place, str]:
        """One message for each line of the user's that would have changed a file. A library's cache gets none."""
        messages: dict[Place, str] = {}
        for path, stack, step in self._writes:
            place = self._sources.innermost(reversed(stack))
            is_cache = any(part.startswith(".") for part in Path(path).parts) and not Path(path).is_relative_to(
                Path.cwd()
            )
            if place and not is_cache:
                fix = MAIN_GUARD if step == IMPORTING else "--allow-writes lets it write"
                shown = self._sources.shown(path)
                messages[place] = f"this line would change {shown}, and was given a temporary copy instead; {fix}"
        return messages


def unescaped(path: str, exists: Callable[[str], bool] = os.path.exists) -> str:
    r"""A path as `faulthandler` prints it, with an escape for each character that is not ASCII.

    On Windows the `\xce` of `C:\models\xception.py` looks the same, so the file system decides which it is.
    """

    def readings(done: str, parts: list[str]) -> Iterator[str]:
        if not parts:
            yield done
            return
        if re.fullmatch(r"\\{0,2}[^\\]*", done) or exists(done):  # a drive or a server is no folder to look for
            yield from readings(f"{done}\\{parts[0]}", parts[1:])
        if (escape := _ESCAPE.match(parts[0])) and (number := int(escape[0][1:], 16)) <= 0x10FFFF:
            yield from readings(done + chr(number) + parts[0][escape.end() :], parts[1:])

    first, *rest = path.split("\\")
    return next(filter(exists, readings(first, rest)), path)


def _new(events: IO[bytes]) -> Iterator[tuple[str, Any]]:
    while True:
        start = events.tell()
        try:
            yield pickle.load(events)
        except (EOFError, pickle.UnpicklingError):  # the rest is still being written
            events.seek(start)
            return
