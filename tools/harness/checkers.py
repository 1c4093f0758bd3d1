"""Run the four type checkers on a folder and give their diagnostics in one shape."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.environments import BIN

CHECKERS = ("mypy", "pyright", "pyrefly", "ty")


class CheckerError(RuntimeError):
    """A checker could not do its job, as opposed to finding errors."""


@dataclass(frozen=True, order=True)
class Diagnostic:
    file: str  # relative to the checked folder, with forward slashes
    line: int
    code: str
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: [{self.code}] {self.message}"


def command(checker: str, python: Path = Path(sys.executable), python_version: str | None = None) -> list[str]:
    """The command that checks the current folder against the packages installed for `python`."""
    arguments, version_flag = {
        "mypy": (["--check-untyped-defs", "--output=json", f"--python-executable={python}", "."], "--python-version"),
        "pyright": (["--outputjson", "--pythonpath", str(python)], "--pythonversion"),
        "pyrefly": (["check", "--output-format=json", f"--python-interpreter-path={python}"], "--python-version"),
        "ty": (["check", "--output-format=concise", f"--python={python}"], "--python-version"),
    }[checker]
    return [str(BIN / checker), *arguments, *([version_flag, python_version] if python_version else [])]


def prepare(folder: Path) -> dict[str, str]:
    """Make `folder` a project of its own, and give the environment variables to run a checker in it with."""
    (folder / "pyrefly.toml").touch()  # without one, pyrefly reports only a few kinds of error
    return {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "MYPYPATH")}


def diagnose(
    checker: str,
    folder: Path,
    *flags: str,
    python: Path = Path(sys.executable),
    python_version: str | None = None,
) -> list[Diagnostic]:
    """Everything that a checker says about `folder`, which must lie outside the checkout."""
    done = subprocess.run(
        [*command(checker, python, python_version), *flags],
        cwd=folder,
        env=prepare(folder),
        capture_output=True,
        text=True,
        check=False,
    )
    failure = CheckerError(f"{checker} exited with {done.returncode}:\n{(done.stdout + done.stderr)[-2000:]}")
    if done.returncode not in (0, 1):
        raise failure
    root = folder.resolve()
    found = [
        Diagnostic(Path(os.path.relpath((root / file).resolve(), root)).as_posix(), line, code, message, is_error)
        for file, line, code, message, is_error in _PARSERS[checker](done.stdout)
    ]
    if done.returncode and not found:
        raise failure
    return sorted(found)


def errors(
    checker: str,
    folder: Path,
    *flags: str,
    python: Path = Path(sys.executable),
    python_version: str | None = None,
) -> list[Diagnostic]:
    """The errors among what `diagnose` gives."""
    return [d for d in diagnose(checker, folder, *flags, python=python, python_version=python_version) if d.is_error]


_Row = tuple[str, int, str, str, bool]


def _mypy(output: str) -> Iterator[_Row]:
    for row in (json.loads(line) for line in output.splitlines() if line.startswith("{")):
        yield row["file"], row["line"], row["code"] or "", row["message"], row["severity"] == "error"


def _pyright(output: str) -> Iterator[_Row]:
    for row in json.loads(output[output.index("{") :])["generalDiagnostics"]:
        line = row["range"]["start"]["line"] + 1 if "range" in row else 0
        yield row["file"], line, row.get("rule", ""), row["message"], row["severity"] == "error"


def _pyrefly(output: str) -> Iterator[_Row]:
    for row in json.loads(output)["errors"]:
        yield row["path"], row["line"], row["name"], row["description"], row.get("severity", "error") == "error"


def _ty(output: str) -> Iterator[_Row]:
    for file, line, severity, code, message in re.findall(r"^(.+?):(\d+):\d+: (\w+)\[(.+?)\] (.*)$", output, re.M):
        yield file, int(line), code, message, severity == "error"


_PARSERS: dict[str, Callable[[str], Iterator[_Row]]] = {
    "mypy": _mypy,
    "pyright": _pyright,
    "pyrefly": _pyrefly,
    "ty": _ty,
}
