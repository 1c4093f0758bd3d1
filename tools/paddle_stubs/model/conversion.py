"""Turn Paddle's conversion on for a while, with guards against an endless loop and a crash that comes by chance."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import paddle
from paddle_stubs.model.records import Fault

_ENDLESS = 500  # steps along a dynamic axis, after which nothing else is going to end the loop


def _bounded(get_item: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Python iterates over a value of a graph by indexing it until that fails, which along a dynamic axis is never."""
    following: dict[int, int] = {}

    @functools.wraps(get_item)
    def bounded(value: Any, index: Any) -> Any:
        if type(index) is int and index in (0, following.get(id(value))):
            following[id(value)] = index + 1
            if index == _ENDLESS and value.shape[0] < 0:
                message = "conversion never ends: Python loops over a dynamic axis here"
                raise Fault("export", f"{message}; use a `for` statement, or Paddle's ops")
        return get_item(value, index)

    return bounded


def _copied(arguments: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """`Block.args` gives objects that point to freed memory. If Paddle puts the results of a loop at the same address,
    it gets these objects back, and dies. That depends on the state of the heap, and not on the model.
    """

    @functools.wraps(arguments)
    def copied(block: Any) -> Any:
        return [value._clone() for value in arguments(block)]

    return copied


@contextlib.contextmanager
def converting() -> Iterator[None]:
    paddle.jit.enable_to_static(True)
    value, block = (getattr(getattr(paddle, "pir", None), name, None) for name in ("Value", "Block"))
    kinds: list[Any] = [value, paddle.static.Variable]
    try:
        with contextlib.ExitStack() as stack:
            for kind in kinds:
                if hasattr(kind, "__getitem__"):
                    stack.enter_context(mock.patch.object(kind, "__getitem__", _bounded(kind.__getitem__)))
            if block and hasattr(block, "args") and hasattr(value, "_clone"):
                stack.enter_context(mock.patch.object(block, "args", _copied(block.args)))
            yield
    finally:
        paddle.jit.enable_to_static(False)
