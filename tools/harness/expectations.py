"""Read on which lines each checker must report an error: in a type test, a block of the manual or examples/.

Every checker must report a line marked `# error` or `# error: why`, and no other line. `# limit: ty, pyrefly - reason`
turns that round for the checkers it names, so a limit that has been lifted is noticed.
"""

from __future__ import annotations

import ast
import io
import re
import tokenize
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.checkers import CHECKERS, Diagnostic

_LIMIT = re.compile(r"limit: (?P<checkers>\w+(?:, \w+)*) - \S.*")


def expected_lines(source: str, checker: str | None = None) -> set[int]:
    """The lines that `checker` must report; without one, the lines that are wrong."""
    lines: set[int] = set()
    for line, remark in _remarks(source):
        if remark.partition(":")[0] == "error" or (remark.startswith("limit:") and checker in _limited(remark, line)):
            lines ^= {line}
    return lines


def expected_places(folder: Path, checker: str | None = None) -> set[tuple[str, int]]:
    """The same for every Python file in `folder`, as the file and line of a `Diagnostic`."""
    return {
        (file.relative_to(folder).as_posix(), line)
        for file in folder.rglob("*.py")
        for line in expected_lines(file.read_text("utf-8"), checker)
    }


def unproven_lines(source: str) -> set[int]:
    """The wrong lines of a test that are neither in nor right before a `pytest.raises` that names its exception."""
    proven: set[int] = set()
    for node in ast.walk(ast.parse(source)):
        body = node.body if isinstance(node, ast.FunctionDef | ast.With | ast.For | ast.If) else []
        for index, statement in enumerate(body):
            if isinstance(statement, ast.With) and _names_an_exception(statement.items[0].context_expr):
                start = body[max(index - 1, 0)].lineno
                proven.update(range(start, (statement.end_lineno or 0) + 1))
    return expected_lines(source) - proven


def _names_an_exception(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Attribute(ast.Name("pytest"), "raises"), [exception]):
            return not re.search(r"\b(Base)?Exception\b", ast.unparse(exception))
    return False


def _remarks(source: str) -> Iterator[tuple[int, str]]:
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            yield from ((token.start[0], remark.strip()) for remark in token.string.split("#"))


def _limited(remark: str, line: int) -> list[str]:
    found = _LIMIT.fullmatch(remark)
    named = found["checkers"].split(", ") if found else []
    if not named or not set(named) <= set(CHECKERS):
        raise ValueError(f"line {line}: write `# limit: CHECKER, ... - reason` with checkers from {CHECKERS}")
    return named


def disagreements(source: str, checker: str, reported: Iterable[Diagnostic]) -> list[str]:
    """One message for each unexpected error in `reported`, and for each expected one that it lacks."""
    expected, text = expected_lines(source, checker), source.splitlines()
    errors = list(reported)
    found = [(error.line, f"[{error.code}] {error.message}") for error in errors if error.line not in expected]
    found += [(line, f"not reported: {text[line - 1].strip()}") for line in expected - {e.line for e in errors}]
    return [f"line {line}: {message}" for line, message in sorted(found)]
