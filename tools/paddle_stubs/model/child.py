"""The child process. It appends what it learns to a file, so that a crash or a hang loses none of it."""

from __future__ import annotations

import faulthandler
import os
import pickle
import sys
import traceback
from pathlib import Path
from typing import Any

from paddle_stubs.model.records import IMPORTING_PADDLE, Outcome, Request
from paddle_stubs.report import Problem

REQUEST, EVENTS, STACK, LOG = "request", "events", "stack", "log"


def main(folder: Path) -> None:
    request: Request = pickle.loads((folder / REQUEST).read_bytes())
    with open(folder / EVENTS, "ab", buffering=0) as events, open(folder / STACK, "w") as stack:

        def tell(kind: str, value: Any) -> None:
            events.write(pickle.dumps((kind, value)))
            if kind == "step" and value != IMPORTING_PADDLE:
                faulthandler.dump_traceback_later(request.timeout, file=stack, exit=True)

        tell("step", IMPORTING_PADDLE)
        problem = "Paddle cannot be imported here ({}); install paddlepaddle in the environment of paddle-stubs"
        try:
            import numpy.random  # noqa: F401  # after Paddle 2.6, loading it crashes the process

            import paddle

            paddle.disable_signal_handler()
            faulthandler.enable(stack)
            problem = f"the check itself failed with Paddle {paddle.__version__} ({{}}); --verbose shows where"
            from paddle_stubs.model import engine

            outcome = engine.check(request, str(folder), tell)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            outcome = Outcome(errors=[Problem(request.source, None, problem.format(cause))])
            outcome.detail = traceback.format_exc()
        tell("outcome", outcome)
    sys.stdout.flush()
    os._exit(0)  # waits for none of the user's threads and exit handlers
