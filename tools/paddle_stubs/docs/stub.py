"""Read the definitions in a stub or source file, and give a stub new docstrings without touching the rest."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Union

_Node = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.AnnAssign]

# A control character in a docstring is LaTeX that was not escaped, such as the start of \frac or \beta.
_CONTROL = {**dict.fromkeys(range(32)), 7: r"\a", 8: r"\b", 9: "\t", 10: "\n", 11: r"\v", 12: r"\f", 13: r"\r"}


@dataclass(frozen=True)
class Definition:
    """A function, overload, class or annotated attribute."""

    name: str  # dotted, from the module down
    node: _Node
    docstring: ast.Expr | None


def definitions(body: Sequence[ast.stmt], prefix: str = "") -> Iterator[Definition]:
    for index, node in enumerate(body):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield Definition(prefix + node.name, node, _leading_string(node.body))
            if isinstance(node, ast.ClassDef):
                yield from definitions(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            yield Definition(prefix + node.target.id, node, _leading_string(body[index + 1 : index + 2]))
        elif isinstance(node, (ast.If, ast.Try)):
            yield from definitions(node.body, prefix)
            yield from definitions(node.orelse, prefix)


def _leading_string(body: Sequence[ast.stmt]) -> ast.Expr | None:
    first = body[0] if body else None
    if isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant) and isinstance(first.value.value, str):
        return first
    return None


class Stub:
    def __init__(self, path: PurePath, content: bytes) -> None:
        """`path` is relative to the stubs' folder."""
        parts = ["paddle", *path.with_suffix("").parts]
        self.package = ".".join(parts[:-1])
        self.module = self.package if parts[-1] == "__init__" else ".".join(parts)
        self.tree = ast.parse(content)
        self.definitions = list(definitions(self.tree.body))
        self._lines = content.splitlines(keepends=True)

    def with_docstrings(self, docstrings: Mapping[str, str]) -> bytes:
        """The stub's text with these docstrings added, or put in place of the ones that it has."""
        lines = list(self._lines)
        if not lines[-1].endswith(b"\n"):
            lines[-1] += b"\n"
        # From the bottom up, so that the positions of what is still to do stay right.
        for definition in reversed(self.definitions):
            if definition.name in docstrings:
                _document(lines, definition, docstrings[definition.name])
        return b"".join(lines)


def _document(lines: list[bytes], definition: Definition, text: str) -> None:
    node = definition.node
    if isinstance(node, ast.AnnAssign):
        if definition.docstring:
            _replace(lines, definition.docstring, _literal(text, node.col_offset))
        else:
            lines.insert(_end(node)[0] + 1, _literal(text, node.col_offset))
        return
    first = node.body[0]
    on_own_line = not lines[first.lineno - 1][: first.col_offset].strip()
    literal = _literal(text, first.col_offset if on_own_line else node.col_offset + 4)
    if isinstance(first, ast.Expr):  # a docstring, or `...`
        _replace(lines, first, literal)
    elif on_own_line:
        row = min(part.lineno for part in (first, *getattr(first, "decorator_list", ()))) - 1
        while lines[row - 1].lstrip().startswith(b"#"):  # a comment stays with the member below it
            row -= 1
        lines.insert(row, literal)


def _replace(lines: list[bytes], statement: ast.stmt, literal: bytes) -> None:
    """What shares a line with the statement stays on that line, since `# type: ignore` works by line."""
    last, column = _end(statement)
    kept = lines[statement.lineno - 1][: statement.col_offset]
    kept = (kept.rstrip() if kept.strip() else kept) + lines[last][column:]
    lines[statement.lineno - 1 : last + 1] = [kept, literal] if kept.strip() else [literal]


def _end(node: ast.stmt) -> tuple[int, int]:
    assert node.end_lineno is not None and node.end_col_offset is not None
    return node.end_lineno - 1, node.end_col_offset


def _literal(text: str, indent: int) -> bytes:
    """Lines that hold `text` as a string. A raw one where that can be, since some editors show escapes as written."""
    text = text.translate(_CONTROL)
    if '"""' in text:
        opening, text = '"""', text.replace("\\", "\\\\").replace('"', '\\"')
    else:
        opening = 'r"""' if "\\" in text else '"""'
    lines = [opening, *text.split("\n"), '"""']
    return "".join(f"{' ' * indent}{line}\n" if line else "\n" for line in lines).encode(errors="replace")
