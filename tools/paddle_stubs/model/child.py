"""The child process. It appends what it learns to a file, so that a crash or a hang loses none of it."""

from __future__ import annotations

import faulthandler
import importlib.util
import os
import pickle
import sys
import traceback
from pathlib import Path
from typing import Any

from paddle_stubs.model.records import IMPORTING_PADDLE, Outcome, Place, Request
from paddle_stubs.model.writes import Diversion
from paddle_stubs.report import Problem

REQUEST, EVENTS, STACK = "request", "events", "stack"
_MOST_WRITES = 200  # that the parent is told of


def main(folder: Path) -> None:
    request: Request = pickle.loads((folder / REQUEST).read_bytes())
    with open(folder / EVENTS, "ab", buffering=0) as events, open(folder / STACK, "w") as stack:
        written: set[str] = set()

        def tell(kind: str, value: Any) -> None:
            events.write(pickle.dumps((kind, value)))
            if kind == "step" and value[0] != IMPORTING_PADDLE:
                faulthandler.dump_traceback_later(request.timeout, file=stack, exit=True)

        def tell_of_write(path: str) -> None:
            if path not in written and len(written) < _MOST_WRITES:
                written.add(path)
                frames = traceback.walk_stack(sys._getframe())
                tell("write", (path, [Place(frame.f_code.co_filename, line) for frame, line in frames]))

        tell("step", (IMPORTING_PADDLE, ""))
        diversion = Diversion(str(folder), tell_of_write, free=_compiled_folders())
        if not request.writes:
            diversion.start()
        problem = "Paddle cannot be imported here ({}); install paddlepaddle in the environment of paddle-stubs"
        try:
            import numpy.random  # noqa: F401  # after Paddle 2.6, loading it crashes the process

            import paddle

            paddle.disable_signal_handler()
            faulthandler.enable(stack)
            problem = f"the check itself failed with Paddle {paddle.__version__} ({{}}); --verbose shows where"
            from paddle_stubs.model import engine

            if not request.writes:
                diversion.cover(paddle)
            outcome = engine.check(request, str(folder), tell)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            outcome = Outcome(errors=[Problem(request.source, None, problem.format(cause))])
            outcome.detail = traceback.format_exc()
        tell("outcome", outcome)
    os._exit(0)  # waits for none of the user's threads and exit handlers


def _compiled_folders() -> list[str]:
    """Python keeps the bytecode of Paddle and of this package there, which saves seconds in each later check."""
    specs = filter(None, map(importlib.util.find_spec, ("paddle", "paddle_stubs")))
    return [folder for spec in specs for folder in spec.submodule_search_locations or ()]
