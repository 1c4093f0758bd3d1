"""What the checker reports, and the comments that silence it."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, Union

Located = Union[ast.expr, ast.stmt]

_SILENCER = re.compile(r"#\s*paddle-stubs:\s*ignore\s*\[([^\]]*)\]")


class Code(Enum):
    UNBOUND_NAME = "unbound-name"
    BRANCH_VALUES = "branch-values"
    BRANCH_RETURNS = "branch-returns"
    OUTER_WRITE = "outer-write"
    BRANCH_RAISES = "branch-raises"
    LOOP_EXIT = "loop-exit"
    TENSOR_TRUTH = "tensor-truth"
    EAGER_ONLY = "eager-only"
    LOST_IN_PLACE = "lost-in-place"
    ISINSTANCE_TENSOR = "isinstance-tensor"


class Report(NamedTuple):
    """A fault at a node of the syntax tree."""

    node: Located
    code: Code
    message: str


class Finding(NamedTuple):
    """A fault at a place in a file. Lines and columns count characters from 1."""

    path: str
    line: int
    column: int
    code: str
    message: str


def locate(reports: Iterable[Report], path: str, text: str) -> list[Finding]:
    """Place the reports in the file, in order, without those that a comment silences."""
    lines = text.split("\n")
    findings: dict[tuple[int, int, str, str], Finding] = {}
    for node, code, message in reports:
        number, offset = _start(node, code)
        line = lines[number - 1]
        column = 1 + (offset if line.isascii() else len(line.encode()[:offset].decode(errors="ignore")))
        finding = Finding(path, number, column, code.value, message)
        findings[finding[1:]] = finding
    silenced = _silenced(text) if findings and _SILENCER.search(text) else set()
    return sorted(finding for finding in findings.values() if (finding.line, finding.code) not in silenced)


def _start(node: Located, code: Code) -> tuple[int, int]:
    """The line and byte offset to point at: for a member, its name, which may end a chain of many lines."""
    if code is Code.EAGER_ONLY and isinstance(node, ast.Attribute) and node.end_lineno and node.end_col_offset:
        return node.end_lineno, node.end_col_offset - len(node.attr.encode())
    return node.lineno, node.col_offset


def _silenced(text: str) -> set[tuple[int, str]]:
    return {
        (token.start[0], code.strip())
        for token in tokenize.generate_tokens(io.StringIO(text).readline)
        if token.type == tokenize.COMMENT
        for codes in _SILENCER.findall(token.string)
        for code in codes.split(",")
    }
