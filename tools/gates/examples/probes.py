"""Ask a checker about the inside of an example, by putting questions on lines of their own among its statements."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gates.examples import batch
from gates.examples.instrument import bound_names
from harness.checkers import Diagnostic

_OWN_SCOPE = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda
_COMPREHENSION = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(frozen=True)
class Probe:
    before: int  # a line of the program
    statement: str


def sites(source: str) -> Iterator[tuple[ast.expr, int]]:
    """Each expression at a program's top level, and a line before which it means the same.

    Functions are left out: their parameters are mostly unannotated, so no stub could give their values a type.
    """
    lines = source.splitlines()

    def walk(node: ast.AST, line: int) -> Iterator[tuple[ast.expr, int]]:
        if isinstance(node, _OWN_SCOPE | _COMPREHENSION | ast.JoinedStr):
            return
        if isinstance(node, ast.stmt):
            line = node.lineno
        if isinstance(node, ast.For | ast.With):
            first = node.body[0]
            start = min(part.lineno for part in [first, *getattr(first, "decorator_list", [])])
            yield from ((name, start) for name in bound_names(node))
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if isinstance(node, ast.expr) and is_read and not lines[line - 1].lstrip().startswith("elif "):
            yield node, line
        for child in ast.iter_child_nodes(node):
            yield from walk(child, line)

    return walk(ast.parse(source), 1)


def ask(
    checker: str, programs: Sequence[tuple[str, Sequence[Probe]]], types: batch.Types
) -> list[dict[Probe, list[Diagnostic]]]:
    """What the checker says on each probe of each program."""
    probed = [_insert(source, probes) for source, probes in programs]
    said = batch.check(checker, [source for source, _ in probed], types)
    return [
        {probe: [diagnostic for diagnostic in diagnostics if diagnostic.line == line] for probe, line in lines.items()}
        for (_, lines), diagnostics in zip(probed, said, strict=True)
    ]


def _insert(source: str, probes: Sequence[Probe]) -> tuple[str, dict[Probe, int]]:
    waiting = defaultdict(list)
    for probe in dict.fromkeys(probes):
        waiting[probe.before].append(probe)
    lines: list[str] = []
    placed = {}
    for number, line in enumerate(source.splitlines(), 1):
        for probe in waiting[number]:
            lines.append(line[: len(line) - len(line.lstrip())] + probe.statement)
            placed[probe] = len(lines)
        lines.append(line)
    return "\n".join(lines) + "\n", placed
