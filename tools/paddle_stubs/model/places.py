"""From a stack, which may pass through code that Paddle generated, to the innermost line of the user's code."""

from __future__ import annotations

import ast
import functools
import itertools
import linecache
import os
import re
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, FrameType

from paddle_stubs.model.records import Place
from paddle_stubs.report import Finding, Problem

_OURS = Path(__file__).parents[1]
_STANDARD = Path(sysconfig.get_path("stdlib"))
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/(.*)")
_USERS = 3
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
        ranked = [(self.rank(place.path), place) for place in map(self.original, stack)]
        best = max((rank for rank, _ in ranked), default=0)
        return [place for rank, place in ranked if rank == best and rank]

    def innermost(self, stack: Iterable[Place]) -> Place | None:
        return next(reversed(self.users(stack)), None)

    def here(self) -> Place | None:
        """The innermost line of the user's on the present stack. This runs for every op, so it has to be quick."""
        best, found, frame = 0, None, sys._getframe().f_back
        while frame and best < _USERS:
            path = frame.f_code.co_filename
            rank = self.rank(self.original(Place(path, frame.f_lineno or 1)).path if path in self.origins else path)
            if rank > best:
                best, found = rank, frame
            frame = frame.f_back
        return found and self.original(place_of(found, found.f_lineno, found.f_lasti))

    def finding(self, code: str, message: str, place: Place | None) -> Finding:
        path, line, column, _ = place or self.home or Place(self.typed, 1)
        text = linecache.getline(path, line)
        return Finding(self.shown(path), line, column or len(text) - len(text.lstrip(" \t")) + 1, code, message)

    def problem(self, message: str, place: Place | None = None) -> Problem:
        return Problem(self.shown(place.path), place.line, message) if place else Problem(self.typed, None, message)

    def original(self, place: Place) -> Place:
        lines = self.origins.get(place.path)
        return lines[max((line for line in lines if line <= place.line), default=min(lines))] if lines else place

    def rank(self, path: str) -> int:
        """0 for Paddle, Python and ourselves, more for libraries of models, and most for the user's own code."""
        return _rank(path, self.scratch, self.package)

    def shown(self, path: str) -> str:
        if os.path.abspath(self.typed) == path:
            return self.typed
        return os.path.relpath(path) if Path(path).is_relative_to(Path.cwd()) else path


@functools.cache
def _rank(path: str, scratch: str, package: str) -> int:
    file = Path(path)
    if file.is_relative_to(scratch) or file.is_relative_to(_OURS) or not os.path.isfile(path):
        return 0
    if installed := _INSTALLED.match(file.as_posix()):
        if installed[1].startswith(("paddle/", "numpy/", "decorator")):
            return int(installed[1].startswith("paddle/vision/models/"))
        return _USERS if package and file.is_relative_to(package) else 2
    return 0 if file.is_relative_to(_STANDARD) else _USERS


def place_of(frame: FrameType, line: int, instruction: int) -> Place:
    return _place_in(frame.f_code, frame.f_code.co_filename, line, instruction)


@functools.cache
def _place_in(code: CodeType, path: str, line: int, instruction: int) -> Place:
    if sys.version_info >= (3, 11) and instruction >= 0:
        first, last, start, end = next(itertools.islice(code.co_positions(), instruction // 2, None))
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


def syntax_at(place: Place | None) -> list[ast.AST]:
    """The statements and expressions that cover the place's line, outermost first."""
    if place is None:
        return []
    nodes = [node for node in ast.walk(_parsed(place.path)) if isinstance(node, (ast.stmt, ast.expr))]
    return [node for node in nodes if node.lineno <= place.line <= (node.end_lineno or node.lineno)]


def return_in(definition: Place | None) -> Place | None:
    """The `return` of the function that is defined at the place, or that place if it has none or several."""
    functions = [node for node in syntax_at(definition) if isinstance(node, ast.FunctionDef)]
    returns = [node for function in functions[-1:] for node in ast.walk(function) if isinstance(node, ast.Return)]
    return Place(definition.path, returns[0].lineno) if definition and len(returns) == 1 else definition


def is_written_true(keyword: str, place: Place | None) -> bool:
    """Whether a call at the place says `keyword=True` in so many words, which shows what its author meant."""
    given = [each for node in syntax_at(place) if isinstance(node, ast.Call) for each in node.keywords]
    return any(each.arg == keyword and ast.unparse(each.value) == "True" for each in given)


@functools.lru_cache(maxsize=8)
def _parsed(path: str) -> ast.Module:
    try:
        return ast.parse("".join(linecache.getlines(path)))
    except (SyntaxError, ValueError):  # the file has changed since it was imported
        return ast.Module([], [])
