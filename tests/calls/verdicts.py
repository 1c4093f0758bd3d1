"""Asks the runtime and the checkers about the same one-line calls."""

import warnings

from harness import checkers

PRELUDE = """\
import numpy as np
import paddle

def floats(*shape: int) -> paddle.Tensor:
    return paddle.full(shape, 0.5) + (paddle.eye(shape[-1]) if shape[-2:] == (2, 2) else 0)
def ints(*shape: int) -> paddle.Tensor:
    return paddle.ones(shape, "int64")
def bools(*shape: int) -> paddle.Tensor:
    return paddle.ones(shape, "bool")
def complexes(*shape: int) -> paddle.Tensor:
    return paddle.ones(shape, "complex64")

"""
NAMESPACE = {}
exec(PRELUDE, NAMESPACE)


def runs(call):
    try:
        with warnings.catch_warnings(action="ignore"):
            eval(call, NAMESPACE)
    except Exception:
        return False
    return True


def reported(checker, calls, folder):
    """The calls on which a checker reports an error."""
    per_file = 400  # checkers give up on very long scopes
    start = PRELUDE.count("\n") + 1
    for first in range(0, len(calls), per_file):
        (folder / f"calls_{first}.py").write_text(PRELUDE + "\n".join(calls[first : first + per_file]) + "\n")
    errors = checkers.errors(checker, folder)
    assert all(error.line >= start for error in errors), errors
    return {calls[int(error.file.removeprefix("calls_").removesuffix(".py")) + error.line - start] for error in errors}
