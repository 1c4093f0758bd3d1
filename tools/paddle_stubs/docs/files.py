"""Decide which stubs may be rewritten, and rewrite them safely."""

from __future__ import annotations

import os
import stat
import tempfile
from collections.abc import Iterable
from pathlib import Path

from paddle_stubs.errors import CommandError
from paddle_stubs.installation import PIP, STUBS, Installation

_TEMPORARY = ".paddle-stubs-tmp"


def installed_stubs(installation: Installation) -> tuple[Path, list[Path]]:
    """The folder and the .pyi files that an installer put in this environment. Never those of a checkout."""
    stubs = installation.stubs
    advice = f"Paddle's docs are never written into a source checkout. Install a copy first: {PIP} install {STUBS}"
    if stubs is None:
        raise CommandError(f"{STUBS} is not installed in this environment. {advice}")
    if stubs.editable:
        raise CommandError(f"{stubs} is an editable install. {advice}")
    folder = stubs.site / STUBS
    if (stubs.site / "pyproject.toml").exists() and not stubs.provides(STUBS):
        raise CommandError(f"{folder} was not put there by an installer. {advice}")
    files = sorted(file for file in stubs.hashes(STUBS) or folder.rglob("*.pyi") if file.suffix == ".pyi")
    if not files:
        raise CommandError(f"{folder} holds no stubs. `{STUBS} doctor` says what to do")
    for parent in sorted({file.parent for file in files}):
        if parent.resolve() != parent:
            raise CommandError(f"{parent} is a link to {parent.resolve()}. {advice}")
    return folder, files


def require_writable(files: Iterable[Path]) -> None:
    """Refuse folders that cannot be written, and those marked read-only, which root could write all the same."""
    for folder in sorted({file.parent for file in files}):
        if not os.access(folder, os.W_OK) or not folder.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
            raise CommandError(
                f"{folder} is read-only, so nothing was changed. "
                f"Run this as its owner with write access, or install {STUBS} in a virtual environment of your own"
            )


def replace(file: Path, content: bytes) -> None:
    """Put a new file in the place of `file` in one step. Whatever the old one was linked to stays as it is."""
    mode = stat.S_IMODE(file.stat().st_mode)
    descriptor, name = tempfile.mkstemp(_TEMPORARY, ".", file.parent)
    temporary = Path(name)
    try:
        with open(descriptor, "wb") as stream:
            stream.write(content)
        temporary.chmod(mode)
        temporary.replace(file)
    finally:
        temporary.unlink(missing_ok=True)


def sweep(folder: Path) -> None:
    """Remove what a killed run left behind."""
    for leftover in folder.rglob(f".*{_TEMPORARY}"):
        leftover.unlink(missing_ok=True)
