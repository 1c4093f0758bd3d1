"""Read the types that mypy and pyright print for `reveal_type`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.checkers import Diagnostic

_REVEALED = re.compile(r'(?:Revealed type is|Type of ".*" is) "(.*)"', re.S)
_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|->|.""", re.S)
_HEAD = re.compile(r"([\w.]+)[^\[]*(?:\[(.*)\])?\??", re.S)


@dataclass(frozen=True)
class Option:
    """One member of a union."""

    name: str  # without its module
    arguments: tuple[Inferred, ...] = ()
    literals: tuple[str, ...] = ()


Inferred = tuple[Option, ...]

ANY: Inferred = (Option("Any"),)
ELLIPSIS: Inferred = (Option("..."),)


def text(diagnostics: Sequence[Diagnostic]) -> str:
    """The type that the diagnostics of one line reveal."""
    for diagnostic in diagnostics:
        if found := _REVEALED.fullmatch(diagnostic.message):
            return found[1]
    # mypy folds the note into an error at the same place, which is for Accept. Silence means unreachable code.
    return "Any" if diagnostics else "Never"


def parse(printed: str) -> Inferred:
    options: list[Option] = []
    for part in _split(printed, "|"):
        options.append(_option(part))
        if part.startswith("def ") or len(list(_split(part, "->"))) > 1:
            break  # the rest is the function's result
    return tuple(options)


def _option(printed: str) -> Option:
    if printed in ("...", "()"):
        return Option(printed)
    if printed.startswith(("(", "def ", "Overload(", "Overload[")):
        return Option("Callable")
    if printed.startswith("TypedDict("):
        return Option("dict")
    if printed.startswith("Module("):
        return Option("module")
    head = _HEAD.fullmatch(printed)
    if not head or head[1] == "Unknown":
        return ANY[0]
    name, parts = head[1].rpartition(".")[2], [p for p in _split(head[2] or "", ",") if not p.startswith("fallback=")]
    if name == "Literal":
        return Option(name, literals=tuple(parts))
    if any(part.startswith("*") for part in parts):  # a tuple with a part of any length
        return Option(name)
    return Option(name, tuple(parse(part) for part in parts))


def _split(printed: str, separator: str) -> Iterator[str]:
    depth, part = 0, ""
    for token in _TOKEN.findall(printed):
        depth += (token in "([{<") - (token in ")]}>")
        if token == separator and not depth:
            yield part.strip()
            part = ""
        else:
            part += token
    if part.strip():
        yield part.strip()
