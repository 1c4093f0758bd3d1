"""Each commit measures one share of the functions, and the next commit the next."""

from __future__ import annotations

import subprocess
import zlib
from collections.abc import Callable

from harness.environments import ROOT

COUNT = 12


def of_this_commit() -> int:
    counted = subprocess.run(["git", "rev-list", "--count", "HEAD"], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return int(counted.stdout) % COUNT


def test(share: int) -> Callable[[str], bool]:
    """Whether a function is in the share. Its name alone decides, so a new function moves no other."""
    return lambda name: zlib.crc32(name.encode()) % COUNT == share
