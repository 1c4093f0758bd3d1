"""The public API of the installed Paddle: each object once, with all its names and its docstring."""

from __future__ import annotations

import importlib
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from harness import worker
from harness.cache import cached

_EXPORTS = re.compile(r"^__all__[^=\n]*= *\[\s*(?:#.*\s*)*['\"]", re.M)


@dataclass(frozen=True)
class Api:
    names: tuple[str, ...]  # the shortest first
    is_function: bool  # as opposed to a class, a member of one or a value
    docstring: str

    @property
    def name(self) -> str:
        return self.names[0]


def public() -> list[Api]:
    return cached("api", worker.fingerprint("gates/examples/api"), ["paddle"], lambda _: [worker.call(_survey)])[0]


def public_objects() -> Iterator[tuple[str, object]]:
    """What the public modules export, the shortest names first. Imports Paddle, so call it in the worker only."""
    found = {f"{name}.{export}": value for name in _public_modules() for export, value in _exports(name)}
    for name in sorted(found, key=lambda name: (name.count("."), not name.endswith(_own_name(found[name])), name)):
        yield name, found[name]


def _own_name(value: object) -> str:
    return f".{getattr(value, '__name__', '')}"


def _public_modules() -> Iterator[str]:
    """Modules with an `__all__`, told from their text because some of the others act when they are imported."""
    root = Path(importlib.import_module("paddle").__path__[0])
    for file in sorted(root.rglob("*.py")):
        if _EXPORTS.search(file.read_text(encoding="utf-8")):
            yield ".".join(file.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")


def _exports(name: str) -> Iterator[tuple[str, object]]:
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError as error:
        if str(error.name).startswith("paddle"):
            raise
        return  # it needs a package that Paddle does not depend on
    for export, value in vars(module).items():
        works_unlisted = name == "paddle" and not export.startswith("_") and _is_paddles(value)
        if (export in module.__all__ or works_unlisted) and not isinstance(value, ModuleType):
            yield export, value


def _is_paddles(value: object) -> bool:
    return callable(value) and str(getattr(value, "__module__", "")).startswith("paddle")


def _members(exported: list[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """Members of the exported classes. An inherited one is named after the class nearest to its definition."""
    classes = [(name, value) for name, value in exported if isinstance(value, type)]
    for name, cls in sorted(classes, key=lambda pair: len(pair[1].__mro__)):
        for member in dir(cls):
            value = inspect.getattr_static(cls, member, None)
            if not member.startswith("_") or member.endswith("__"):
                yield f"{name}.{member}", getattr(value, "__func__", value)


def _survey() -> list[Api]:
    exported = list(public_objects())
    functions = {id(value) for _, value in exported if inspect.isroutine(value)}
    objects: dict[int, tuple[object, list[str]]] = {}
    for name, value in [*exported, *_members(exported)]:
        objects.setdefault(id(value), (value, []))[1].append(name)
    return [
        Api(tuple(names), key in functions, _docstring(value))
        for key, (value, names) in objects.items()
        if key in functions or ">>>" in _docstring(value)
    ]


def _docstring(value: object) -> str:
    text = getattr(value, "__doc__", None)
    return text if isinstance(text, str) else ""
