"""Describe a value at run time, in words that can be held against a checker's."""

from __future__ import annotations

import collections.abc
import contextlib
import functools
import inspect
import itertools
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

UNKNOWN = "cast(Any, ...)"
SPELLING_IMPORTS = "from typing import Any, Callable, cast\nimport numpy as np\n"

_ABSTRACT: list[type] = [
    *(cls for name, cls in vars(collections.abc).items() if isinstance(cls, type) and name != "ByteString"),
    contextlib.AbstractContextManager,
]
_MOST_ITEMS = 12
_DEEPEST = 4


@dataclass(frozen=True)
class Observed:
    classes: tuple[str, ...]  # the value's class, its bases, and the abstract classes that it fits
    spelling: str  # an expression with the value's type
    items: tuple[Observed, ...] = ()  # the first ones of a tuple or a list, or a dict's values
    length: int | None = None  # of a tuple
    api: str = ""  # the public function, class or method that calling the value would call
    is_tensor: bool = False
    public_class: str = ""  # the nearest of its classes that Paddle exports

    def __str__(self) -> str:
        items = self.items if self.length is not None else dict.fromkeys(map(str, self.items))
        return f"{self.classes[0]}[{', '.join(map(str, items))}]" if items else self.classes[0]


@functools.cache
def _classes(cls: type) -> tuple[str, ...]:
    return (*(c.__name__ for c in cls.__mro__), *(c.__name__ for c in _ABSTRACT if issubclass(cls, c)))


class Describer:
    def __init__(self, public: Iterable[tuple[str, object]], tensor: type) -> None:
        self._names: dict[int, str] = {}
        for name, value in public:
            if callable(value):
                self._names.setdefault(id(value), name)
        self._tensor = tensor

    def describe(self, value: object, depth: int = 0) -> Observed:
        cls: type = type(value)
        classes = _classes(cls)
        if depth < _DEEPEST and issubclass(cls, tuple | list | dict):
            return self._container(value, classes, depth)
        if api := self._names.get(id(value)):
            return Observed(classes, api, api=api)
        if method := self._method(value):
            return Observed(classes, method[0], api=method[1])
        api = f"{self._names[id(cls)]}.__call__" if id(cls) in self._names and callable(value) else ""
        is_tensor, public = issubclass(cls, self._tensor), self._names.get(id(self._public_base(cls)), "")
        return Observed(classes, self._spelling(value), api=api, is_tensor=is_tensor, public_class=public)

    def _container(self, value: object, classes: tuple[str, ...], depth: int) -> Observed:
        assert isinstance(value, tuple | list | dict)
        members = value.values() if isinstance(value, Mapping) else value
        items = tuple(self.describe(item, depth + 1) for item in itertools.islice(members, _MOST_ITEMS))
        parts = [item.spelling for item in items]
        if isinstance(value, dict):
            pairs = (f"{self._spelling(key)}: {part}" for key, part in zip(value, parts, strict=False))
            spelling = f"{{{', '.join(pairs)}}}"
        elif isinstance(value, list):
            spelling = f"[{', '.join(parts)}]"
        else:
            spelling = f"({''.join(f'{part}, ' for part in parts)})"
        if type(value) not in (tuple, list, dict):
            spelling = self._spelling(value)
        return Observed(classes, spelling, items, len(value) if isinstance(value, tuple) else None)

    def _method(self, value: object) -> tuple[str, str] | None:
        """The spelling and the API of a bound method, unless the example itself defines it."""
        if not (inspect.ismethod(value) or inspect.isbuiltin(value)):
            return None
        owner, name = value.__self__, value.__name__
        public = self._public_base(type(owner))
        if public is None or not hasattr(public, name):
            return None
        if inspect.getattr_static(public, name) is not inspect.getattr_static(owner, name, None):
            return None
        return f"{self._spelling(owner)}.{name}", f"{self._names[id(public)]}.{name}"

    def _public_base(self, cls: type) -> type | None:
        bases = (base for base in cls.__mro__ if id(base) in self._names and base.__module__ != "builtins")
        return next(bases, None)

    def _spelling(self, value: object) -> str:
        if isinstance(value, float) and not math.isfinite(value):
            return f"float('{value}')"
        if value is None or type(value) in (bool, int, float, complex, str, bytes):
            return ascii(value)
        if isinstance(value, np.ndarray):
            return f"cast('np.typing.NDArray[np.{value.dtype.type.__name__}]', ...)"
        if isinstance(value, np.generic):
            return f"cast(np.{type(value).__name__}, ...)"
        if isinstance(value, np.dtype):
            return f"np.dtype(np.{value.type.__name__})"
        if isinstance(value, type) and value.__module__ in ("builtins", "numpy"):
            return f"{'np.' if value.__module__ == 'numpy' else ''}{value.__name__}"
        if public := self._public_base(type(value)):
            return f"cast({self._names[id(public)]}, ...)"
        if inspect.isroutine(value):
            return "cast('Callable[..., Any]', ...)"
        return UNKNOWN
