"""The public API of the installed Paddle: each object once, with all its names and its docstring."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import ModuleType

from harness import worker
from harness.cache import cached
from harness.public_names import exports, public_names

SOURCES = ("gates/examples/api", "harness/public_names")  # what the survey depends on

_CENTRAL = re.compile(r"paddle\.(Tensor|nn\.Layer|optimizer\.\w+)")


@dataclass(frozen=True)
class Api:
    names: tuple[str, ...]  # the shortest first
    is_function: bool  # as opposed to a class, a member of one or a value
    docstring: str

    @property
    def name(self) -> str:
        return self.names[0]


def public() -> list[Api]:
    return cached("api", worker.fingerprint(*SOURCES), ["paddle"], lambda _: [worker.call(_survey)])[0]


def members() -> list[str]:
    """The public members of Tensor, Layer and the optimizers, each under the class that defines it."""
    return [str(name) for name in public_names() if name.member and _CENTRAL.fullmatch(f"{name.module}.{name.name}")]


def public_objects() -> Iterator[tuple[str, object]]:
    """What the public modules export, the shortest names first. Imports Paddle, so call it in the worker only."""
    found = {str(name): value for name, value in exports() if not isinstance(value, ModuleType)}
    for name in sorted(found, key=lambda name: (name.count("."), not name.endswith(_own_name(found[name])), name)):
        yield name, found[name]


def _own_name(value: object) -> str:
    return f".{getattr(value, '__name__', '')}"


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
