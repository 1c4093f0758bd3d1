"""From a stack, which may pass through code that Paddle generated, to the innermost line of the user's code."""

from __future__ import annotations

import itertools
import linecache
import os
import re
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

from paddle_stubs.model.records import Place
from paddle_stubs.report import Finding, Problem

_OURS = Path(__file__).parents[1]
_STANDARD = Path(sysconfig.get_path("stdlib"))
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/(.*)")
_PRINTED_FRAME = re.compile(r'File "(.+?)", line (\d+)')


@dataclass
class Sources:
    """What is known of the code that runs. The parent process keeps a copy, to place a crash."""

    typed: str  # the target's file or module, as the user wrote it
    scratch: str
    home: Place | None = None  # where the target is defined
    package: str = ""  # the target's folder, which is the user's code even if it is installed
    origins: dict[str, dict[int, Place]] = field(default_factory=dict)  # of the lines of generated files

    def users(self, stack: Iterable[Place]) -> list[Place]:
        """The frames of the user's own code, or failing that of a library of models. Outermost first."""
        ranked = [(self._rank(place.path), place) for place in map(self.original, stack)]
        best = max((rank for rank, _ in ranked), default=0)
        return [place for rank, place in ranked if rank == best and rank]

    def innermost(self, stack: Iterable[Place]) -> Place | None:
        return next(reversed(self.users(stack)), None)

    def here(self) -> Place | None:
        frames, frame = [], sys._getframe().f_back
        while frame:
            frames.append(place_of(frame, frame.f_lineno, frame.f_lasti))
            frame = frame.f_back
        return self.innermost(reversed(frames))

    def finding(self, code: str, message: str, place: Place | None) -> Finding:
        path, line, column, _ = place or self.home or Place(self.typed, 1)
        text = linecache.getline(path, line)
        return Finding(self._shown(path), line, column or len(text) - len(text.lstrip(" \t")) + 1, code, message)

    def problem(self, message: str, place: Place | None = None) -> Problem:
        return Problem(self._shown(place.path), place.line, message) if place else Problem(self.typed, None, message)

    def original(self, place: Place) -> Place:
        lines = self.origins.get(place.path)
        return lines[max((line for line in lines if line <= place.line), default=min(lines))] if lines else place

    def _rank(self, path: str) -> int:
        file = Path(path)
        if file.is_relative_to(self.scratch) or file.is_relative_to(_OURS) or not os.path.isfile(path):
            return 0
        if installed := _INSTALLED.match(file.as_posix()):
            if installed[1].startswith(("paddle/", "numpy/", "decorator")):
                return int(installed[1].startswith("paddle/vision/models/"))
            return 3 if self.package and file.is_relative_to(self.package) else 2
        return 0 if file.is_relative_to(_STANDARD) else 3

    def _shown(self, path: str) -> str:
        if os.path.abspath(self.typed) == path:
            return self.typed
        return os.path.relpath(path) if Path(path).is_relative_to(Path.cwd()) else path


def place_of(frame: FrameType, line: int, instruction: int) -> Place:
    path = frame.f_code.co_filename
    if sys.version_info >= (3, 11) and instruction >= 0:
        first, last, start, end = next(itertools.islice(frame.f_code.co_positions(), instruction // 2, None))
        if first == line and start is not None:
            text = linecache.getline(path, line).encode()
            whole = text[start:end].decode(errors="ignore") if last == first else ""
            return Place(path, line, len(text[:start].decode(errors="ignore")) + 1, whole)
    return Place(path, line)


def raised(error: BaseException) -> dict[Place, FrameType]:
    """The frames that `error` passed, outermost first."""
    frames: dict[Place, FrameType] = {}
    entry = error.__traceback__
    while entry:
        place = place_of(entry.tb_frame, entry.tb_lineno or 1, entry.tb_lasti)
        frames.pop(place, None)  # a line that is passed twice counts where it is innermost
        frames[place], entry = entry.tb_frame, entry.tb_next
    return frames


def printed(text: str) -> list[Place]:
    """The frames that a message lists, in its order."""
    return [Place(path, int(line)) for path, line in _PRINTED_FRAME.findall(text)]
