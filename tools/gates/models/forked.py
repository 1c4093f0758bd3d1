"""Check many models for the price of one `import paddle`. Call this in a worker: the process has to fork."""

from __future__ import annotations

import functools
import gc
import os
from collections.abc import Sequence

from harness import sandbox
from paddle_stubs.model.records import Outcome, Request


def warm_up() -> None:
    """Pay once for what the first conversion in a process costs, without starting any of Paddle's threads."""
    import paddle
    import paddle_stubs.model.engine  # noqa: F401  # for the children to inherit
    from paddle.jit import dy2static

    paddle.disable_signal_handler()
    dy2static.Call(check)
    gc.freeze()  # or every child copies the heap in its first collection


def check(request: Request) -> Outcome:
    from paddle_stubs.model import engine

    os.mkdir("exports")
    return engine.check(request, os.path.abspath("exports"))


def check_all(requests: Sequence[Request]) -> list[Outcome | sandbox.Lost]:
    warm_up()
    return sandbox.run_all([functools.partial(check, request) for request in requests])
