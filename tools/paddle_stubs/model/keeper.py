"""Clean up after the command, however it ends. This runs as a script of its own, and imports nothing of ours.

It reads the id of the child from its standard input, and waits for the end of that input. The system closes it when the
command is done, or is killed.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time


def end(pid: int) -> None:
    """End a process that leads its own session, with all that it has started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def remove(folder: str) -> None:
    for _ in range(20):  # a process that is just ending may still write there, or on Windows hold a file
        shutil.rmtree(folder, ignore_errors=True)
        if not os.path.exists(folder):
            return
        time.sleep(0.1)


if __name__ == "__main__":
    for word in sys.stdin.read().split():
        end(int(word))
    remove(sys.argv[1])
