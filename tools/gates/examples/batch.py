"""Check many small programs in one run of a checker."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from harness import checkers, environments
from harness.cache import cached
from harness.checkers import Diagnostic

_T = TypeVar("_T")

# Examples reuse names for values of other types, which only mypy minds by default.
_FLAGS = {"mypy": ("--allow-redefinition", "--local-partial-types")}


@dataclass(frozen=True)
class Types:
    """Whose types the checkers see: those in the environment of this interpreter."""

    name: str
    python: Path

    @property
    def packages(self) -> Path:
        return environments.packages(self.python)


OURS = Types("stubs", Path(sys.executable))


def check(checker: str, sources: Sequence[str], types: Types) -> list[list[Diagnostic]]:
    """What the checker says about each program."""
    flags = _FLAGS.get(checker, ())
    conditions = flags, checkers.fingerprint(types.python)
    return cached(f"{types.name}-{checker}", conditions, sources, lambda new: _check(checker, flags, new, types))


def for_each(names: Sequence[str], work: Callable[[str], _T]) -> dict[str, _T]:
    """Do `work` for each of the named checkers, side by side."""
    with ThreadPoolExecutor() as pool:
        return dict(zip(names, pool.map(work, names), strict=True))


def _check(checker: str, flags: Sequence[str], sources: Sequence[str], types: Types) -> list[list[Diagnostic]]:
    found: dict[str, list[Diagnostic]] = {f"example_{number}.py": [] for number in range(len(sources))}
    with tempfile.TemporaryDirectory(prefix="scorecard-") as folder:
        for name, source in zip(found, sources, strict=True):
            Path(folder, name).write_text(source, encoding="utf-8")
        for diagnostic in checkers.diagnose(checker, Path(folder), *flags, python=types.python, is_one_of_many=True):
            if diagnostic.file in found:
                found[diagnostic.file].append(diagnostic)
            elif diagnostic.is_error:  # the checker may have stopped there, so its silence proves nothing
                raise checkers.CheckerError(f"{checker} failed outside the examples: {diagnostic}")
    return list(found.values())
