"""Ignore comments for the declarations that mirror what Paddle's classes really do, and strict checkers refuse."""

from __future__ import annotations

import ast
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from generator.inputs import INPUTS

TABLE = INPUTS / "waivers.toml"


@cache
def waived() -> dict[str, list[str]]:
    """The waived codes of each declaration."""
    found = defaultdict(list)
    for code, waiver in tomllib.loads(TABLE.read_text(encoding="utf-8")).items():
        for name in waiver["names"]:
            found[name].append(code)
    return dict(found)


def declarations(module: str, text: str) -> dict[str, ast.stmt]:
    """What a stub declares, by full name. Overloads, and a getter and its setter, end in `#1`, `#2` and so on."""
    found = list(_declarations(module, ast.parse(text).body))
    totals, seen = Counter(name for name, _ in found), Counter[str]()
    numbered = {}
    for name, node in found:
        seen[name] += 1
        numbered[f"{name}#{seen[name]}" if totals[name] > 1 else name] = node
    return numbered


def apply(module: str, text: str) -> str:
    """The formatted stub with its ignore comments, which have to stay on the lines that the checkers report."""
    if not any(name.startswith(f"{module}.") for name in waived()):
        return text
    lines = text.split("\n")
    for name, node in declarations(module, text).items():
        comments = defaultdict(list)
        for code in waived().get(name, []):
            # mypy reports a faulty override of several parts, overloads or a getter and a setter, on its first line.
            first = node.decorator_list[0] if isinstance(node, ast.FunctionDef) and node.decorator_list else node
            line = first.lineno if code == "override" and name.endswith("#1") else node.lineno
            comments[line, "pyright" if code.startswith("report") else "type"].append(code)
        for (line, tool), codes in sorted(comments.items()):
            lines[line - 1] = _commented(lines[line - 1], tool, codes)
    return "\n".join(lines)


def _declarations(owner: str, body: list[ast.stmt]) -> Iterator[tuple[str, ast.stmt]]:
    for node in body:
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                yield f"{owner}.{name}", node
            case ast.ClassDef(name):
                yield f"{owner}.{name}", node
                yield from _declarations(f"{owner}.{name}", node.body)
            case ast.If():
                yield from _declarations(owner, [*node.body, *node.orelse])


def _commented(line: str, tool: str, codes: list[str]) -> str:
    code, mark, remark = line.partition("  # ")  # an ignore comment has to come first
    return f"{code}  # {tool}: ignore[{', '.join(codes)}]{mark}{remark}"
