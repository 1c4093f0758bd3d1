"""Replace Paddle's functions for a while. This only ever happens in the child process."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from types import ModuleType
from typing import Any, NamedTuple


class Binding(NamedTuple):
    owner: Any  # a module or a class
    name: str
    value: Any


def bindings(functions: Iterable[Any], *classes: type) -> list[Binding]:
    """Each name for one of `functions` in these classes and in any module, since `from ... import` makes more."""
    wanted = set(map(id, functions))
    modules = {id(module): module for module in list(sys.modules.values()) if type(module) is ModuleType}
    modules.update({id(module): module for name, module in list(sys.modules.items()) if name.startswith("paddle.")})
    return [
        Binding(module, name, value)
        for module in (*modules.values(), *classes)
        for name, value in list(getattr(module, "__dict__", {}).items())
        if id(value) in wanted
    ]


@contextlib.contextmanager
def replaced(changes: Sequence[tuple[Binding, Any]]) -> Iterator[None]:
    try:
        for (owner, name, _), replacement in changes:
            setattr(owner, name, replacement)
        yield
    finally:
        for (owner, name, original), _ in changes:
            setattr(owner, name, original)
