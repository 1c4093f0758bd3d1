"""Time one run of a checker, or one session with a language server."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from harness import checkers
from harness.language_server import CURSOR, editor

_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss


@dataclass(frozen=True)
class Cost:
    wall: float  # seconds
    cpu: float | None = None  # seconds
    memory: float | None = None  # peak resident megabytes


def check(checker: str, python: Path, folder: Path, source: str, *, clean: bool) -> Cost:
    """Check `source` as the only file in `folder`. With `clean`, an error in it fails the measurement."""
    (folder / "program.py").write_text(source, "utf-8")
    command, variables = checkers.command(checker, python), checkers.prepare(folder)
    variables["MYPY_CACHE_DIR"] = str(folder / ".mypy_cache")
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in ((0,) if clean else (0, 1)):
            output.seek(0)
            raise checkers.CheckerError(f"{checker} exited with {process.returncode}:\n{output.read()[:2000]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_PER_UNIT / 2**20)


def complete(server: str, python: Path, folder: Path, source: str) -> tuple[Cost, Cost]:
    """The waits for Tensor's members: from the start of the server, and again after an edit."""
    waits = []
    start = time.perf_counter()
    with editor(server, folder, python) as session:
        for line in ("paddle.ones([1]).", "paddle.zeros([2]).abs()."):
            if "reshape" not in session.completions(f"{source}{line}{CURSOR}\n"):
                raise checkers.CheckerError(f"{server} does not offer Tensor's members after `{line}`")
            waits.append(Cost(time.perf_counter() - start))
            start = time.perf_counter()
    return waits[0], waits[1]
