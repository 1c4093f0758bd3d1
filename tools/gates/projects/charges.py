"""The lines of a project on which Paddle's types cause an error.

A project is checked twice: as it is, and with `paddle` hidden, so that all that comes from it is Any. The lines that
have an error in the first run alone are charged to the types. Nothing in a project is imported or run.
"""

from __future__ import annotations

import hashlib
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import cache, checkers, environments
from harness.checkers import Diagnostic

_HIDDEN = "hidden_paddle"
_IMPORT = re.compile(rb"^(\s*(?:import|from) )paddle\b", re.MULTILINE)
_BINDS_PADDLE = re.compile(rb"^(\s*import )paddle(?:\.[\w.]+)?[ \t]*(#.*)?\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Project:
    package: Path
    within: str = "**/*.py"  # the files that count; the others are only there to be imported

    def users(self) -> list[Path]:
        """The files that count and import Paddle."""
        files = sorted(self.package.glob(self.within))
        return [file for file in files if file.suffix == ".py" and _IMPORT.search(file.read_bytes())]

    def lines(self) -> int:
        return sum(file.read_bytes().count(b"\n") for file in self.users())


def with_stubs(project: Project, checker: str, python: Path, profile: str | None = None) -> list[Diagnostic]:
    """The errors under the stubs that are installed for `python`, with `profile` chosen as a user would."""

    def choose(root: Path) -> None:
        if profile:
            command = [str(python.with_name("paddle-stubs")), "profile", profile]
            subprocess.run(command, cwd=root, stdout=subprocess.DEVNULL, check=True)

    return _errors(project, checker, python, choose)


def without_stubs(project: Project, checker: str, *, hidden: bool) -> list[Diagnostic]:
    """The errors under Paddle's own types, or with Paddle hidden. Neither depends on the stubs, so both are kept."""
    python = environments.baseline()
    sources = b"".join(file.read_bytes() for file in [*sorted(project.package.rglob("*.py")), Path(__file__)])
    conditions = hashlib.sha256(sources).digest(), checkers.fingerprint(python)
    name = f"{project.package.parent.name}-{project.package.name}-{checker}-{'hidden' if hidden else 'own'}"
    change = _hide_paddle if hidden else lambda _: None
    return cache.cached(name, conditions, [project.within], lambda _: [_errors(project, checker, python, change)])[0]


def charged(errors: list[Diagnostic], when_hidden: list[Diagnostic]) -> list[Diagnostic]:
    """One error for each line that has none when Paddle is hidden."""
    anyway = {(error.file, error.line) for error in when_hidden if _HIDDEN not in error.message}
    return [error for line, error in {(e.file, e.line): e for e in errors}.items() if line not in anyway]


def _errors(project: Project, checker: str, python: Path, change: Callable[[Path], None]) -> list[Diagnostic]:
    users = [file.relative_to(project.package.parent).as_posix() for file in project.users()]
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copytree(project.package, root / project.package.name)
        change(root)
        return [error for error in checkers.errors(checker, root, python=python, paths=users) if error.file in users]


def _hide_paddle(root: Path) -> None:
    for file in root.rglob("*.py"):
        source = _BINDS_PADDLE.sub(rf"\1{_HIDDEN} as paddle".encode(), file.read_bytes())
        file.write_bytes(_IMPORT.sub(rf"\1{_HIDDEN}".encode(), source))
