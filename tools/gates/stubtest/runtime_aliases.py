"""The keywords that Paddle's alias decorators know for a function, read from the live wrappers."""

from __future__ import annotations

import inspect
import tomllib
from collections.abc import Iterator

from generator.read.native import WRAPPERS
from generator.rules.spellings import DECORATOR_MODULE, TABLE, native_spelling


def of(function: object) -> set[str]:
    if getattr(function, "__module__", None) == WRAPPERS or inspect.isbuiltin(function):  # tests/calls runs these
        stated = tomllib.loads(TABLE.read_text("utf-8")).get(getattr(function, "__name__", "").removeprefix("_"), {})
        return set(_strings(native_spelling(stated).aliases))
    found: set[str] = set()
    while inspect.isfunction(function):
        if function.__globals__["__name__"] == DECORATOR_MODULE:
            found.update(_strings([function.__code__.co_consts, inspect.getclosurevars(function).nonlocals]))
        function = getattr(function, "__wrapped__", None)
    return found


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)
    elif type(value).__name__ == "ParamAliasDecorator":
        yield from _strings(vars(value))
