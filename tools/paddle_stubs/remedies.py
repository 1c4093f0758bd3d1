"""Commands that mend this environment when pasted into a shell, for the installer and address that it was made with."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import site
import sys
import sysconfig
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from paddle_stubs.installation import STUBS, Installation
from paddle_stubs.origin import Origin

_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")


@dataclass(frozen=True)
class Remedy:
    """Commands to run one after the other, and what no command can do."""

    commands: tuple[str, ...] = ()
    advice: str = ""

    def then(self, other: Remedy) -> Remedy:
        return Remedy(tuple(dict.fromkeys(self.commands + other.commands)), f"{self.advice} {other.advice}".strip())

    def lines(self, label: str = "fix") -> list[str]:
        """A line that is labelled `fix`, `or` or `then` holds a command and nothing else."""
        rows = [("then" if step else label, command) for step, command in enumerate(self.commands)]
        return [f"{word:>7}  {text}" for word, text in [*rows, ("note", self.advice)] if text]


def explain(fault: str, remedy: Remedy) -> str:
    return "\n".join([fault, *remedy.lines()])


def quote(words: list[str], *, windows: bool = os.name == "nt") -> str:
    """One line for a POSIX shell, or for both cmd and PowerShell."""
    if not windows:
        return shlex.join(words)

    def quoted(word: str) -> str:
        return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'

    # PowerShell takes a line that starts with a quote for a string, so the program is quoted folder by folder.
    program = "\\".join(part and quoted(part) for part in words[0].split("\\"))
    return " ".join([program, *map(quoted, words[1:])])


def own_command(*arguments: str) -> Remedy:
    """This very command, whether or not its environment is active."""
    return Remedy((quote([sys.executable, "-m", "paddle_stubs", *arguments]),))


class Installer:
    """The tool that installed the stubs, or else the one that is at hand."""

    def __init__(self, installation: Installation) -> None:
        self._stubs = stubs = installation.stubs
        self._has_pip = find_spec("pip") is not None
        self._uv = _find_uv() if (stubs and stubs.installer == "uv") or not self._has_pip else None
        self._for_user = stubs is not None and stubs.site == Path(site.getusersitepackages()).resolve()
        self.origin = stubs.origin if stubs else _checkout()

    def install(self, *requirements: str) -> Remedy:
        return self._command("install", *["--user"] * (self._for_user and not self._uv), *requirements)

    def uninstall(self, *names: str) -> Remedy:
        return self._command("uninstall", *([] if self._uv else ["--yes"]), *names)

    def reinstall_stubs(self) -> Remedy:
        """A fresh copy of the stubs, from where they came from."""
        if self.origin is None or self.origin.is_gone:
            source = f"{self.origin.address}, which is gone" if self.origin else "an address that was not recorded"
            return Remedy(
                advice=f"{STUBS} came from {source}. Uninstall it, and install it again from a clone or wheel."
            )
        if self._stubs is None:
            return self.install(self.origin.address)
        # uv links installed files to its cache, so one that was edited in place is damaged there too.
        afresh = ["--reinstall", "--no-cache"] if self._uv else ["--force-reinstall"]
        return self.install(*afresh, "--no-deps", self.origin.address)

    def _command(self, verb: str, *arguments: str) -> Remedy:
        if self._uv:
            return Remedy((quote([self._uv, "pip", verb, "--python", sys.executable, *arguments]),))
        command = quote([sys.executable, "-m", "pip", verb, *arguments])
        return Remedy((command,) if self._has_pip else (quote([sys.executable, "-m", "ensurepip"]), command))


def _find_uv() -> str | None:
    """By its name if the user's own shell finds it, which need not have this environment's scripts on its path."""
    beside = shutil.which("uv", path=sysconfig.get_path("scripts"))
    return beside or ("uv" if shutil.which("uv") else os.environ.get("UV"))  # `uv run` names itself in UV


def _checkout() -> Origin | None:
    """The clone that the command runs from when it is not installed."""
    for root in Path(__file__).resolve().parents:
        if (root / "pyproject.toml").is_file() and (root / STUBS / "py.typed").is_file():
            return Origin(root.as_uri(), is_folder=True)
    return None
