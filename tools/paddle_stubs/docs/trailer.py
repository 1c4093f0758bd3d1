"""The comment at the end of a documented stub, which holds the stub as it was installed.

Each file thus carries its own undo. No backup exists that a reinstall could outdate or an uninstall leave behind.
"""

from __future__ import annotations

import base64
import re
import zlib
from dataclasses import dataclass

_START = b"\n# Documented by `paddle-stubs docs` from Paddle "
_REST = re.compile(rb"(\S+), as one of (\d+) files\. For --undo:\n((?:# [\w+/=]+\n)+)")


class DamagedError(ValueError):
    """A stub has a trailer, but the original cannot be read from it."""


@dataclass(frozen=True)
class Stamp:
    """What the files of one run have in common."""

    paddle_version: str
    files: int


def attach(documented: bytes, original: bytes, stamp: Stamp) -> bytes:
    heading = f"{stamp.paddle_version}, as one of {stamp.files} files. For --undo:\n".encode()
    lines = base64.encodebytes(zlib.compress(original)).splitlines(keepends=True)
    return documented + _START + heading + b"".join(b"# " + line for line in lines)


def stamp_of(content: bytes) -> Stamp | None:
    found = _REST.fullmatch(content.rpartition(_START)[2])
    return Stamp(found[1].decode(errors="replace"), int(found[2])) if found else None


def original_of(content: bytes) -> bytes:
    """The stub as it was installed, whether it has been documented or not."""
    _, start, rest = content.rpartition(_START)
    if not start:
        return content
    found = _REST.fullmatch(rest)
    if found is None:
        raise DamagedError
    try:
        return zlib.decompress(base64.b64decode(found[3].replace(b"# ", b"")))
    except (ValueError, zlib.error) as error:
        raise DamagedError from error
