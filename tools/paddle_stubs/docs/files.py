"""Decide which stubs may be rewritten."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from paddle_stubs.errors import CommandError
from paddle_stubs.installation import STUBS, Installation
from paddle_stubs.remedies import Installer, explain


def installed_stubs(installation: Installation) -> tuple[Path, list[Path]]:
    """The folder and the .pyi files that an installer put in this environment. Never those of a checkout."""
    stubs = installation.stubs

    def refusal(fault: str) -> CommandError:
        text = f"{fault}. Paddle's docs are never written into a source checkout, so install a copy first"
        return CommandError(explain(text, Installer(installation).reinstall_stubs()))

    if stubs is None:
        raise refusal(f"{STUBS} is not installed in this environment")
    if stubs.editable:
        raise refusal(f"{stubs} is an editable install")
    folder = stubs.site / STUBS
    if (stubs.site / "pyproject.toml").exists() and not stubs.provides(STUBS):
        raise refusal(f"{folder} was not put there by an installer")
    files = sorted(file for file in stubs.hashes(STUBS) or folder.rglob("*.pyi") if file.suffix == ".pyi")
    if not files:
        raise damaged(installation, f"{folder} holds no stubs")
    for parent in sorted({file.parent for file in files}):
        if parent.resolve() != parent:
            raise CommandError(
                f"{parent} is a link to {parent.resolve()}, and Paddle's docs are never written through one. "
                f"Remove the link, and install {STUBS} again"
            )
    return folder, files


def damaged(installation: Installation, fault: str) -> CommandError:
    return CommandError(explain(f"{fault}, so nothing was changed", Installer(installation).reinstall_stubs()))


def require_writable(files: Iterable[Path]) -> None:
    """Refuse folders that cannot be written, and those marked read-only, which root could write all the same."""
    for folder in sorted({file.parent for file in files}):
        if not os.access(folder, os.W_OK) or not folder.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
            raise CommandError(
                f"{folder} is read-only, so nothing was changed. "
                f"Run this as its owner with write access, or install {STUBS} in a virtual environment of your own"
            )
