"""Patterns for paths, as in .gitignore."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from paddle_stubs.errors import CommandError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_WINDOWS_SEPARATOR = re.compile(r"\\(?=[\w.]|$)")  # in .gitignore, a backslash before these would change nothing


class Patterns:
    """Patterns, each relative to a folder. A later one can take back an earlier one with `!`."""

    def __init__(self, *groups: tuple[Path, GitIgnoreSpec]) -> None:
        self._groups = groups

    def plus_excluded(self, folder: Path, lines: Sequence[str]) -> Patterns:
        """Patterns that a user gave us. They may also be paths, as a shell completes them: `./exp`, `..\\exp`."""
        patterns = self
        for line in lines:
            sign, text = "!" * line.startswith("!"), _WINDOWS_SEPARATOR.sub("/", line.removeprefix("!"))
            base, parts = folder, Path(text).parts
            if {".", ".."} & set(text.split("/")) or (len(parts) > 2 and Path(text).is_relative_to(folder)):
                target = Path(os.path.abspath(folder / text))
                base = next((each for each in (folder, *folder.parents) if each in target.parents), target.parent)
                text = f"/{target.relative_to(base).as_posix()}"
                text = re.sub(r"[\[*?]", r"\\\g<0>", text) if target.exists() else text  # a name, not a pattern
            patterns = patterns._plus(base, [sign + text])
        return patterns

    def plus_gitignore(self, folder: Path) -> Patterns:
        patterns = self
        with suppress(OSError):
            lines = (folder / ".gitignore").read_text(encoding="utf-8-sig", errors="replace").splitlines()
            with suppress(CommandError):
                return self._plus(folder, lines)
            for line in lines:  # git passes over a line that it cannot read
                with suppress(CommandError):
                    patterns = patterns._plus(folder, [line])
        return patterns

    def _plus(self, folder: Path, lines: Sequence[str]) -> Patterns:
        from pathspec import GitIgnoreSpec  # slow to import

        try:
            return Patterns(*self._groups, (folder, GitIgnoreSpec.from_lines(lines)))
        except ValueError as error:
            raise CommandError(f"bad pattern: {error}") from None

    def match(self, path: str, is_folder: bool = False) -> bool:
        matched = False
        for folder, spec in self._groups:
            absolute = Path(os.path.abspath(path))
            relative = absolute.relative_to(folder if absolute.is_relative_to(folder) else absolute.anchor)
            verdict = spec.check_file(relative.as_posix() + "/" * is_folder).include
            matched = matched if verdict is None else verdict
        return matched
