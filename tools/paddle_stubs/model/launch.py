"""Start the child in a scratch folder, and see to it that neither outlives the command."""

from __future__ import annotations

import contextlib
import os
import pickle
import platform
import subprocess
import sys
import tempfile
import threading
import zlib
from collections.abc import Iterator
from pathlib import Path

import psutil

from paddle_stubs.model import child, keeper
from paddle_stubs.model.records import Request

# The current folder comes off the path, or a file of the user's could stand in for a module that Paddle imports.
_START = """\
import sys
sys.path = [entry for entry in sys.path if entry] + [sys.argv[1]]
import pathlib, paddle_stubs.model.child
paddle_stubs.model.child.main(pathlib.Path(sys.argv[2]))
"""
_SETTINGS = {"CUDA_VISIBLE_DEVICES": "", "PYTHONIOENCODING": "utf-8:backslashreplace"}
_TAIL = 16_384  # bytes of the child's output that are kept


class Child:
    def __init__(self, folder: Path) -> None:
        self.folder, self.tail = folder, b""
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, str(Path(__file__).parents[2]), str(folder)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**speed_settings(), **os.environ, **_SETTINGS, **temporary},
            start_new_session=True,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            while chunk := os.read(output.fileno(), 65_536):
                self.tail = (self.tail + chunk)[-_TAIL:]

    def end(self) -> None:
        keeper.end(self.process.pid)
        self.process.wait()
        self._reader.join(1)  # a process that has left the session may keep the pipe open


@contextlib.contextmanager
def started(request: Request) -> Iterator[Child]:
    prefix = f"check-model-{zlib.crc32(platform.node().encode()):08x}-"  # containers may share the folder, but no ids
    _clear_leftovers(prefix)
    folder = Path(os.path.realpath(tempfile.mkdtemp(prefix=f"{prefix}{os.getpid()}-")))
    with contextlib.ExitStack() as stack:
        stack.callback(keeper.remove, str(folder))
        watch = subprocess.Popen(
            [sys.executable, "-I", "-S", keeper.__file__, str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # out of the reach of Ctrl+C on Windows
        )
        stack.enter_context(watch)
        stack.callback(watch.kill)
        (folder / child.REQUEST).write_bytes(pickle.dumps(request))
        (folder / child.STACK).touch()
        (folder / child.EVENTS).touch()
        running = Child(folder)
        stack.callback(running.end)
        assert watch.stdin
        watch.stdin.write(b"%d\n" % running.process.pid)
        watch.stdin.flush()
        yield running


def _clear_leftovers(prefix: str) -> None:
    """The folders of commands that were killed together with their keeper."""
    for folder in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
        pid = folder.name[len(prefix) :].partition("-")[0]
        if pid.isdigit() and not psutil.pid_exists(int(pid)) and os.access(folder, os.W_OK):
            keeper.remove(str(folder))


def speed_settings() -> dict[str, str]:
    """On an AMD processor, the MKL in Paddle's wheels uses AVX2 only if told to. That halves the time of a run."""
    processor = Path("/proc/cpuinfo").read_bytes() if Path("/proc/cpuinfo").exists() else b""
    return {"MKL_DEBUG_CPU_TYPE": "5"} if b"AuthenticAMD" in processor and b" avx2 " in processor else {}
