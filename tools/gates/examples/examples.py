"""The examples in the docstrings of the public API as programs, and our own for what those leave out."""

from __future__ import annotations

import ast
import re
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gates.examples.api import Api

PROGRAMS = Path(__file__).parent / "programs"

_BLOCK = re.compile(r"^\s*\.\. +code-block *::.*$", re.M)
_PROMPT = re.compile(r"\s*(>>>|\.\.\.)(?: (.*))?")


class UnknownApiError(LookupError):
    """A name that was asked for has no example."""


@dataclass(frozen=True)
class Example:
    names: tuple[str, ...]  # of every API that shows it
    number: int  # within the docstring, from 1
    written: str  # as in the docstring, with comments and doctest directives
    source: str  # one statement a line and no comments, so no ignore comments; empty if it does not parse
    syntax_error: str = ""

    @property
    def api(self) -> str:
        return self.names[0]

    @property
    def is_ours(self) -> bool:
        return self.api.startswith(f"{PROGRAMS.name}.")

    def __str__(self) -> str:
        return self.api if self.number == 1 else f"{self.api} (example {self.number})"


def extract(apis: Iterable[Api]) -> list[Example]:
    """Every distinct example. Of several APIs that share one, the first gives it its name."""
    found: dict[str, Example] = {}
    for api in apis:
        for number, written in enumerate(_blocks(api.docstring), 1):
            if written in found:
                found[written] = replace(found[written], names=found[written].names + api.names)
            else:
                found[written] = _example(api.names, number, written)
    return sorted(found.values(), key=lambda example: (example.api, example.number))


def ours() -> list[Example]:
    """The files of programs/, as examples named `programs.FILE`."""
    trees = {file.stem: _Separator().visit(ast.parse(file.read_bytes())) for file in sorted(PROGRAMS.glob("*.py"))}
    return [_example((f"{PROGRAMS.name}.{name}",), 1, ast.unparse(tree)) for name, tree in trees.items()]


class _Separator(ast.NodeTransformer):
    """Our programs put many calls on a line, as a tuple. A statement for each lets a finding show the one call."""

    def visit_Expr(self, node: ast.Expr) -> list[ast.Expr]:
        return [ast.Expr(item) for item in node.value.elts] if isinstance(node.value, ast.Tuple) else [node]


def select(examples: Sequence[Example], wanted: Sequence[str]) -> list[Example]:
    """The examples of the named APIs, and of everything in a named module or class; all if none is named."""
    if not wanted:
        return list(examples)
    chosen = {name: [e for e in examples if any(f"{n}.".startswith(f"{name}.") for n in e.names)] for name in wanted}
    if unknown := [name for name, found in chosen.items() if not found]:
        raise UnknownApiError(f"no public API with an example is named {', '.join(unknown)}")
    apis = {example.api for found in chosen.values() for example in found}
    return [example for example in examples if example.api in apis]


def _blocks(docstring: str) -> Iterator[str]:
    for block in _BLOCK.split(docstring):
        lines: list[str] = []
        in_code = False  # after output, "..." is more output
        for line in block.splitlines():
            prompt = _PROMPT.fullmatch(line)
            in_code = prompt is not None and (in_code or prompt[1] == ">>>")
            if prompt and in_code:
                lines.append(prompt[2] or "")
        if lines:
            yield textwrap.dedent("\n".join(lines))


def _example(names: tuple[str, ...], number: int, written: str) -> Example:
    try:
        with warnings.catch_warnings(action="ignore"):  # invalid escape sequences
            tree = ast.parse(written)
            compile(tree, "example", "exec", dont_inherit=True)
    except SyntaxError as error:
        line = written.splitlines()[(error.lineno or 1) - 1].strip()
        return Example(names, number, written, "", f"{error.msg}: {line}")
    source = ast.unparse(tree) + "\n"
    # Paddle's own test of its examples imports `paddle` for them, and some rely on that.
    if "import paddle\n" not in source:
        source = "import paddle\n" + source
    return Example(names, number, written, source)
