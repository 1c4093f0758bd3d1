"""From a fault at a node of the syntax tree to a finding in a file."""

from __future__ import annotations

import ast
from typing import NamedTuple, Union

from paddle_stubs.report import Finding
from paddle_stubs.silencing import silenced
from paddle_stubs.static.project import Source

Located = Union[ast.expr, ast.stmt]


class Report(NamedTuple):
    source: Source
    node: Located
    code: str
    message: str
    subject: str = ""  # tells apart several faults at one node
    doubtful: bool = False  # under a Python condition that the program may never meet


def locate(report: Report) -> Finding | None:
    """The finding, unless a comment silences it."""
    source, node = report.source, report.node
    number, offset = node.lineno, node.col_offset
    if report.code == "eager-only" and isinstance(node, ast.Attribute) and node.end_lineno and node.end_col_offset:
        number, offset = node.end_lineno, node.end_col_offset - len(node.attr.encode())  # it may end a long chain
    if (number, report.code) in silenced(source.text):
        return None
    column = 1 + len(source.lines[number - 1].encode()[:offset].decode(errors="ignore"))
    line, cell = source.place(number)
    return Finding(source.path, line, column, report.code, report.message, cell)
