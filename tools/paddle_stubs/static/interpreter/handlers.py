"""Which function handles each kind of node and of callee.

Code nests, so each part of the interpreter needs all the others. A part marks its functions, and a run is given the
parts. Thus no part imports another for that, and importing one changes nothing.
"""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from types import ModuleType
from typing import Callable, TypeVar

from paddle_stubs.static.interpreter.flow import ONWARD, Flow
from paddle_stubs.static.values import Value

_F = TypeVar("_F", bound=Callable[..., object])


def _handles(job: str, *keys: object) -> Callable[[_F], _F]:
    def mark(function: _F) -> _F:
        vars(function)["handles"] = job, keys
        return function

    return mark


evaluates = partial(_handles, "evaluate")  # (expression, frame), by its type; `object` stands for all others
executes = partial(_handles, "execute")  # (statement or list of them, frame)
binds = partial(_handles, "bind")  # (target, value, frame)
invokes = partial(_handles, "invoke")  # (callee, arguments, call, frame); `object` stands for all others
models = partial(_handles, "model")  # (dotted name, arguments, call, frame); None where the model does not apply


class Handlers:
    def __init__(self, *parts: ModuleType) -> None:
        self.evaluate: dict[object, Callable[..., Value]] = defaultdict(lambda: self.evaluate[object])
        self.execute: dict[object, Callable[..., Flow]] = defaultdict(lambda: lambda *_: ONWARD)
        self.bind: dict[object, Callable[..., None]] = {}
        self.invoke: dict[object, Callable[..., Value]] = defaultdict(lambda: self.invoke[object])
        self.model: dict[object, Callable[..., Value | None]] = {}
        for function in (each for part in parts for each in vars(part).values() if hasattr(each, "handles")):
            job, keys = function.handles
            getattr(self, job).update(dict.fromkeys(keys, function))
