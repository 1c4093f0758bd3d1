"""The names of Paddle's types that are no classes at run time, so that a value's class cannot be held against them."""

from __future__ import annotations

import functools
import re

from gates.examples.batch import Types

_CLASS = re.compile(r"^\s*(@type_check_only\s+)?class (\w+)(?:\(([^)]*)\))?:", re.M)
_ALIAS = re.compile(r"^\s*(\w+)(?:: TypeAlias = | = Union\[)", re.M)


@functools.cache
def names(types: Types) -> frozenset[str]:
    """Protocols, typed dicts, stub-only classes and aliases (pyright prints a recursive one by its name)."""
    stubs = types.packages / "paddle-stubs"
    files = stubs.rglob("*.pyi") if stubs.exists() else (types.packages / "paddle").rglob("*.py")
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    classes = [(name, {*re.findall(r"\w+", bases)}, bool(marked)) for marked, name, bases in _CLASS.findall(text)]
    dicts = {"TypedDict"}
    while more := {name for name, bases, _ in classes if bases & dicts} - dicts:
        dicts |= more
    real = {name for name, bases, stub_only in classes if not (stub_only or "Protocol" in bases or name in dicts)}
    return frozenset({*(name for name, _, _ in classes), *_ALIAS.findall(text)} - real - {"Tensor"})
