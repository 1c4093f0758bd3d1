"""Write a file in one step, so that no reader and no interruption finds half of it."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

_TEMPORARY = ".paddle-stubs-tmp"


def write(file: Path, content: bytes, *, scratch: Path | None = None) -> None:
    """Put a new file in the place of `file`, with the mode of the old one. What that was linked to stays as it is.

    It is prepared in `scratch` if that is on the same file system, so that even a killed run leaves nothing beside it.
    """
    temporary = (scratch or file.parent) / f".{os.urandom(8).hex()}{_TEMPORARY}"
    try:
        with temporary.open("xb") as stream:
            stream.write(content)
        if file.exists():
            shutil.copymode(file, temporary)
        temporary.replace(file)
    except OSError:
        if scratch is None:
            raise
        write(file, content)
    finally:
        temporary.unlink(missing_ok=True)


def sweep(folder: Path, *, deep: bool = True) -> None:
    """Remove what a killed run left behind."""
    for leftover in (folder.rglob if deep else folder.glob)(f".*{_TEMPORARY}"):
        leftover.unlink(missing_ok=True)
