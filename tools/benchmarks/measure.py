"""Time one run of a checker, or one session with a language server."""

from __future__ import annotations

import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from harness import checkers
from harness.language_server import CURSOR, editor

_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss
_COMPLETED = ("paddle.ones([1]).", *(f"paddle.zeros([{size}]).abs()." for size in range(2, 10)))


@dataclass(frozen=True)
class Cost:
    seconds: float  # of CPU for a run, and of waiting for a completion
    memory: float | None = None  # peak resident megabytes


class Bench:
    """One checker in one environment, with a folder of its own. With `clean`, an error fails the measurement."""

    def __init__(self, checker: str, python: Path, folder: Path, *, clean: bool) -> None:
        self.checker = checker
        self._python = python
        self._folder = folder
        self._clean = clean
        self._cache = folder / ".mypy_cache"
        self._runs = itertools.count()

    def check(self, *sources: str, cold: bool = False) -> Cost:
        """Check `sources` as the only files. Unless `cold`, mypy has a cache of the libraries, but never of these."""
        if cold:
            shutil.rmtree(self._cache, ignore_errors=True)
        elif self.checker == "mypy" and not self._cache.exists():
            self.check(*sources, cold=True)
        self._lay_out(*sources)
        command = checkers.command(self.checker, self._python)
        variables = checkers.prepare(self._folder) | {"MYPY_CACHE_DIR": str(self._cache)}
        with tempfile.TemporaryFile("w+") as output:
            process = subprocess.Popen(command, cwd=self._folder, env=variables, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in ((0,) if self._clean else (0, 1)):
                output.seek(0)
                raise checkers.CheckerError(f"{self.checker} exited with {process.returncode}:\n{output.read()[:2000]}")
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_PER_UNIT / 2**20)

    def complete(self, source: str) -> tuple[Cost, Cost, Cost]:
        """The waits for Tensor's members: from the start of the server, after an edit, and after each later one."""
        self._lay_out()
        waits = []
        start = time.perf_counter()
        with editor(self.checker, self._folder, self._python, is_timed=True) as session:
            for line in _COMPLETED:
                if "reshape" not in session.completions(f"{source}{line}{CURSOR}\n"):
                    raise checkers.CheckerError(f"{self.checker} does not offer Tensor's members after `{line}`")
                waits.append(time.perf_counter() - start)
                start = time.perf_counter()
        return Cost(waits[0]), Cost(waits[1]), Cost(statistics.median(waits[2:]))

    def _lay_out(self, *sources: str) -> None:
        for file in self._folder.glob("*.py"):
            file.unlink()
        edit = "#" * (next(self._runs) + 1)  # a new size, since mypy trusts one that is unchanged within a second
        for number, source in enumerate(sources):
            (self._folder / f"program_{number}.py").write_text(f"{source}{edit}\n", "utf-8")
