"""Witness, second half: the arguments that each call really got, against the declared parameter types.

Every call of Paddle is written out again with the types of its real arguments, and a checker judges that. So calls
are checked even where the example's own types are unknown, as in an unannotated `forward`.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gates.examples import batch
from gates.examples.examples import Example
from gates.examples.findings import Finding
from gates.examples.instrument import span
from gates.examples.observe import SPELLING_IMPORTS
from gates.examples.runtime import Run

_MODULE = re.compile(r"\bpaddle(?:\.[a-z_]+)*(?=\.\w)")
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
    made = {
        example: list({call.replayed: call for call in calls(example, run)}.values()) for example, run in runs.items()
    }
    programs = [_program(found) for found in made.values()]
    said = batch.check(checker, programs, types)
    result = []
    for (example, found), program, diagnostics in zip(made.items(), programs, said, strict=True):
        first = program.count("\n") - len(found) + 1
        for diagnostic in diagnostics:
            if diagnostic.is_error and diagnostic.line >= first and diagnostic.code != _UNEXPORTED:
                call = found[diagnostic.line - first]
                message = f"ran as {call.replayed}\n{diagnostic.message}"
                result.append(Finding(example, checker, "refused-argument", call.original, message))
    return result


def _arguments(node: ast.Call, run: Run) -> Iterator[str]:
    for argument in node.args:
        if isinstance(argument, ast.Starred):
            yield f"*{run.values[span(argument.value)].spelling}"
        else:
            yield run.values[span(argument)].spelling
    for keyword in node.keywords:
        spelling = run.values[span(keyword.value)].spelling
        yield f"{keyword.arg}={spelling}" if keyword.arg else f"**cast(Any, {spelling})"


def _program(found: list[Call]) -> str:
    body = "".join(f"{call.replayed}\n" for call in found)
    return SPELLING_IMPORTS + "".join(f"import {module}\n" for module in sorted(set(_MODULE.findall(body)))) + body
