"""The slips, what the runtime does with them, and what the checkers say."""

from __future__ import annotations

import re
import tempfile
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import checkers, sandbox

JUDGES = ("mypy", "pyright")
PRELUDE = """\
import numpy as np
import paddle
import paddle.nn.functional as F
from paddle import nn
x, image, ids = paddle.ones([2, 3]), paddle.ones([1, 1, 4, 4]), paddle.zeros([2], "int64")
layer = nn.Linear(3, 4)
"""


@dataclass(frozen=True)
class Verdict:
    unnamed: dict[str, list[str]]  # by checker, the slips whose errors lack the culprit
    printed: Counter[str]  # by slip, the characters of mypy's errors and notes


def culprits() -> dict[str, str]:
    groups = tomllib.loads(Path(__file__).with_name("slips.toml").read_text("utf-8"))
    return {statement: culprit for group in groups.values() for statement, culprit in group.items()}


def running(statements: Sequence[str]) -> list[str]:
    """Those that do not raise. This imports Paddle, so call it in the worker."""
    namespace: dict[str, object] = {}
    exec(PRELUDE, namespace)
    verdicts = sandbox.run_all([partial(_runs, statement, namespace) for statement in statements])
    return [statement for statement, ran in zip(statements, verdicts, strict=True) if ran is True]


def _runs(statement: str, namespace: dict[str, object]) -> bool:
    with suppress(Exception):
        exec(statement, namespace)
        return True
    return False


def judge(slips: Mapping[str, str], more: Sequence[str], python: Path, judges: Sequence[str]) -> Verdict:
    """Of the slips in `more`, only the length of the messages counts."""
    statements = dict(enumerate([*slips, *more], PRELUDE.count("\n") + 1))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "slips.py").write_text(PRELUDE + "\n".join(statements.values()), "utf-8")
        said = {checker: checkers.diagnose(checker, Path(folder), python=python) for checker in judges}
    unnamed = {
        checker: [
            statement
            for line, (statement, culprit) in enumerate(slips.items(), PRELUDE.count("\n") + 1)
            if not any(found.line == line and names(found, culprit) for found in said[checker])
        ]
        for checker in judges
    }
    printed = Counter[str]()
    for found in said["mypy"]:
        printed[statements[found.line]] += len(found.message)
    return Verdict(unnamed, printed)


def names(diagnostic: checkers.Diagnostic, culprit: str) -> bool:
    """Only an error's first line counts: a list of overloads holds every parameter, and so points at none."""
    headline = diagnostic.message.partition("\n")[0]
    return diagnostic.is_error and bool(re.search(rf"(?<!\w){re.escape(culprit)}(?!\w)", headline))
