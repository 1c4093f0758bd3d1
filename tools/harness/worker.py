"""Call a function in a process of its own, where it may import Paddle: that writes to the current and home folders."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

REPORT = "sandbox: "  # starts a line on stderr that is passed on to the user

_TOOLS = Path(__file__).parents[1]
# One thread, so that the process can fork and CPU time means the same on every machine.
_SETTINGS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


class WorkerError(RuntimeError):
    """The process that imports Paddle failed."""


def call(function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    with tempfile.TemporaryDirectory(prefix="worker-") as scratch:
        exchange = Path(scratch, "exchange.pickle")
        exchange.write_bytes(pickle.dumps((function, args, kwargs)))
        done = subprocess.run(
            [sys.executable, "-m", __name__, exchange],
            cwd=scratch,
            env={**os.environ, **_SETTINGS, "HOME": scratch, "TMPDIR": scratch, "PYTHONPATH": str(_TOOLS)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        sys.stderr.writelines(line for line in done.stderr.splitlines(keepends=True) if line.startswith(REPORT))
        if done.returncode:
            raise WorkerError(f"{function.__name__} exited with {done.returncode}:\n{done.stderr[-2000:]}")
        result: _T = pickle.loads(exchange.read_bytes())
        return result


def fingerprint(*modules: str) -> tuple[object, ...]:
    """What a result from the worker depends on: Python, Paddle, NumPy and these files of tools/, less `.py`."""
    packages = Path(sysconfig.get_path("purelib"))
    installed = sorted(p.name for name in ("paddlepaddle*", "numpy-*", "pillow-*") for p in packages.glob(name))
    return sys.version, installed, _SETTINGS, [(_TOOLS / f"{module}.py").read_bytes() for module in modules]


def _serve(exchange: Path) -> None:
    function, args, kwargs = pickle.loads(exchange.read_bytes())
    exchange.write_bytes(pickle.dumps(function(*args, **kwargs)))


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
