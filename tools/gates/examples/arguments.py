"""Witness, second half: the arguments that each call really got, against the declared parameter types.

Every call of Paddle is written out again with the types of its real arguments, and a checker judges that. So calls
are checked even where the example's own types are unknown, as in an unannotated `forward`.
"""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gates.examples import batch
from gates.examples.examples import Example
from gates.examples.findings import Finding
from gates.examples.instrument import span
from gates.examples.observe import SPELLING_IMPORTS, UNKNOWN
from gates.examples.runtime import Run

_MODULE = re.compile(r"\bpaddle(?:\.[a-z_]+)*(?=\.\w)")
_PER_FILE = 200
_UNEXPORTED = "reportPrivateImportUsage"  # about a name that we wrote, not about an argument


@dataclass(frozen=True)
class Call:
    api: str
    original: str
    replayed: str


def calls(example: Example, run: Run) -> Iterator[Call]:
    """The calls of the public API that returned."""
    for node in ast.walk(ast.parse(example.source)):
        if not isinstance(node, ast.Call) or span(node) not in run.values:
            continue
        callee = run.values.get(span(node.func))
        if callee and callee.api:
            yield Call(callee.api, ast.unparse(node), f"{callee.spelling}({', '.join(_arguments(node, run))})")


def findings(runs: Mapping[Example, Run], checker: str, types: batch.Types) -> list[Finding]:
    made = {example: {call.replayed: call for call in calls(example, run)} for example, run in runs.items()}
    errors = _errors(sorted({replayed for found in made.values() for replayed in found}), checker, types)
    return [
        Finding(example, checker, "refused-argument", call.original, f"{call.api} ran as {replayed}\n{message}")
        for example, found in made.items()
        for replayed, call in found.items()
        for message in errors[replayed]
    ]


def _errors(replayed: list[str], checker: str, types: batch.Types) -> dict[str, list[str]]:
    """A replayed call needs nothing of its example, so each is checked once, and many share a file."""
    parts = [replayed[first : first + _PER_FILE] for first in range(0, len(replayed), _PER_FILE)]
    programs = [_program(part) for part in parts]
    errors = defaultdict(list)
    for part, program, diagnostics in zip(parts, programs, batch.check(checker, programs, types), strict=True):
        first = program.count("\n") - 2 * len(part) + 1
        for diagnostic in diagnostics:
            if diagnostic.is_error and diagnostic.line >= first and diagnostic.code != _UNEXPORTED:
                errors[part[(diagnostic.line - first) // 2]].append(diagnostic.message)
    return errors


def _arguments(node: ast.Call, run: Run) -> Iterator[str]:
    def spelling(argument: ast.expr) -> str:
        value = run.values.get(span(argument))  # a lambda is not observed where paddle.jit may translate it
        return value.spelling if value else UNKNOWN

    for argument in node.args:
        yield f"*{spelling(argument.value)}" if isinstance(argument, ast.Starred) else spelling(argument)
    for keyword in node.keywords:
        yield f"{keyword.arg}={spelling(keyword.value)}" if keyword.arg else f"**cast(Any, {spelling(keyword.value)})"


def _program(replayed: list[str]) -> str:
    # A function for each, so that a call that is declared never to return does not hide those after it.
    body = "".join(f"def call_{number}() -> None:\n    {call}\n" for number, call in enumerate(replayed))
    return SPELLING_IMPORTS + "".join(f"import {module}\n" for module in sorted(set(_MODULE.findall(body)))) + body
