"""Run programs on the real Paddle, and tell what happened in each."""

from __future__ import annotations

import builtins
import functools
import gc
import importlib
import random
import re
import sys
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

import numpy as np

from gates.examples import api
from gates.examples.instrument import OBSERVER, Span, instrument
from gates.examples.observe import Describer, Observed
from harness import sandbox, worker
from harness.cache import cached
from harness.sandbox import Lost

# A program that may leave something behind in its process has that process to itself. The others share one.
_STATEFUL = re.compile(
    r"\b(set|enable|disable|register|use|init|reset)_|static|jit|guard|hook|flags|environ|unique_name|profiler|incubate"
    r"|\.base\b|\bamp\b|\bio\b|DataLoader|Model|vision\.models|sparse|quant|import (?!paddle\n|numpy as np|paddle\.nn)"
)
_GROUP = 25


@dataclass(frozen=True)
class Run:
    failure: str = ""  # empty if the program ran to its end
    failed_lines: tuple[int, ...] = ()  # the program's own lines in the traceback
    values: Mapping[Span, Observed] = field(default_factory=dict)  # the first value of each expression


def run(sources: Sequence[str], observe: bool) -> list[Run]:
    """The caller answers for the programs being offline ones."""
    return cached(
        "observed-runs" if observe else "plain-runs",
        worker.fingerprint(
            "harness/sandbox", *api.SOURCES, *(f"gates/examples/{m}" for m in ("instrument", "observe", "runtime"))
        ),
        sources,
        lambda missing: worker.call(_run_all, missing, observe),
        keep=lambda run: run.failure not in (Lost.TIMED_OUT.value, Lost.OUT_OF_MEMORY.value),
    )


def _run_all(sources: Sequence[str], observe: bool) -> list[Run]:
    paddle = importlib.import_module("paddle")
    paddle.set_device("cpu")
    # Graph values are exported by no `__all__`, yet they are what static code passes around.
    describer = Describer([*api.public_objects(), ("paddle.pir.Value", paddle.pir.Value)], paddle.Tensor)
    _seed()  # what that imports, no child has to
    gc.freeze()  # or every child copies the heap in its first collection
    jobs = {source: functools.partial(_run_one, source, describer if observe else None) for source in sources}
    sharing = [source for source in jobs if not _STATEFUL.search(source)]
    found = dict(zip(sharing, sandbox.run_in_groups([jobs[source] for source in sharing], _GROUP), strict=True))
    # A failure counts only if it happens alone too, where no other program can have caused it.
    alone = [source for source in jobs if source not in found or (isinstance(r := found[source], Run) and r.failure)]
    found.update(zip(alone, sandbox.run_all([jobs[source] for source in alone]), strict=True))
    return [Run(result.value) if isinstance(result := found[source], Lost) else result for source in sources]


def _seed() -> None:
    random.seed(0)
    np.random.seed(0)
    sys.modules["paddle"].seed(0)


def _run_one(source: str, describer: Describer | None) -> Run:
    values: dict[Span, Observed] = {}

    def observer(span: Span, value: object) -> object:
        if describer and span not in values:
            values[span] = describer.describe(value)
        return value

    setattr(builtins, OBSERVER, observer)
    _seed()
    if "vision.models" in source:  # drawing their weights takes half of their time, and no type depends on those
        initializer = sys.modules["paddle"].nn.initializer
        initializer.set_global_initializer(initializer.Constant(0.01))
    file = Path("example.py").resolve()
    file.write_text(source, encoding="utf-8")  # to_static reads the source
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, sys.argv = str(file), [str(file)]
    try:
        exec(compile(instrument(source) if describer else source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = tuple(line for frame, line in frames if frame.f_code.co_filename == str(file))
        return Run(f"{type(error).__name__}: {error}"[:400], lines)
    return Run(values=values)
