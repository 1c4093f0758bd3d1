"""The memory that the child process may take."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from pathlib import Path

import psutil

from paddle_stubs.model import sizes
from paddle_stubs.model.records import CannotCheck, Request
from paddle_stubs.model.specs import Spec

GIB = 2**30
_COPIES = 4  # of an input: the array, the tensor, a result of its size, and that result as an array
_CONTAINER = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def default_limit() -> int:
    """Half of the machine's or the container's memory, and no more than is free. Paddle alone needs most of a GiB."""
    machine = psutil.virtual_memory()
    total = machine.total
    for path in _CONTAINER:
        with contextlib.suppress(OSError, ValueError):  # there is no such file, or it says "max"
            total = min(total, int(Path(path).read_text("ascii")))
    return max(min(total // 2, machine.available), GIB)


def in_bytes(gibibytes: float | None) -> int:
    """0 stands for the default."""
    if gibibytes is not None and not 0.001 <= gibibytes <= 1e6:
        raise CannotCheck("--memory takes a number of GiB above 0, and up to a million")
    return int((gibibytes or 0) * GIB)


def used_by(pid: int) -> int:
    """By the process and those that it has started. A forked one counts only for what it does not share."""
    used = 0
    with contextlib.suppress(psutil.Error):  # one of them has just ended
        process = psutil.Process(pid)
        used = process.memory_info().rss
        for child in process.children(recursive=True):
            used += child.memory_full_info().uss
    return used


def shown(size: int) -> str:
    return f"{size / GIB:.3g} GiB"


def refuse_too_large(specs: Sequence[Spec], given: sizes.Axes, request: Request) -> None:
    size = max(sizes.size_in_bytes(specs, shapes) for shapes in sizes.attempts(specs, given)[0])
    if request.weights and request.memory and _COPIES * size > request.memory:
        raise CannotCheck(
            f"the inputs take {shown(size)}, and the check holds {_COPIES} copies of them, which is over the memory "
            f"limit of {shown(request.memory)}; give smaller sizes, raise --memory, or use --no-weights"
        )
