"""A line on the terminal that shows how far a long run has come."""

from __future__ import annotations

import sys
import time

_QUIET_SECONDS = 1


class Progress:
    """Shows nothing in a short run, or where standard error is no terminal. It clears its line at the end."""

    def __init__(self, total: int, what: str) -> None:
        self._total, self._what, self._done, self._width = total, what, 0, 0
        self._start = time.monotonic()

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        if time.monotonic() - self._start >= _QUIET_SECONDS and sys.stderr.isatty():
            line = f"checked {self._done} of {self._total} {self._what}".ljust(self._width)
            self._width = len(line)
            print(line, end="\r", file=sys.stderr, flush=True)
