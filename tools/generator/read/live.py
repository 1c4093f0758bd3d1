"""What a function of the running Paddle takes, also through the wrappers that give it torch's spellings."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass

DECORATOR_MODULE = "paddle.utils.decorator_utils"
TORCH = "torch's spelling"  # the note by which overloads for them are known


@dataclass(frozen=True)
class Function:
    keywords: frozenset[str] | None  # None where it passes any on
    sorts_arguments: bool  # whether it can take positional forms other than that of its signature

    def lacks(self, keyword: str) -> bool:
        return self.keywords is not None and keyword not in self.keywords


def describe(value: object) -> Function | None:
    """None for C++ functions, whose signatures are not to be trusted."""
    function = getattr(value, "__func__", value)
    if not inspect.isfunction(function) or not inspect.isfunction(inspect.unwrap(function)):
        return None
    parameters = inspect.signature(function).parameters.values()
    kinds, aliases = {parameter.kind for parameter in parameters}, wrapper_words(function)
    keywords = frozenset({parameter.name for parameter in parameters} | aliases)
    sorts_arguments = bool(aliases) or inspect.Parameter.VAR_POSITIONAL in kinds
    if inspect.Parameter.VAR_KEYWORD not in kinds:
        return Function(keywords, sorts_arguments)
    source = re.sub(r'(?s)""".*?"""', "", inspect.getsource(function))
    passes_on = len(re.findall(r"\*\*\w+", source)) > 1
    return Function(None if passes_on else keywords | set(re.findall(r"\w+", source)), sorts_arguments)


def is_native(cls: type) -> bool:
    module = getattr(cls, "__module__", "paddle")
    return module.startswith("paddle.base.libpaddle") or module == "paddle"


def wrapper_words(function: object) -> set[str]:
    """The strings in the alias decorators around a function, among which are the keywords that they know."""
    found: set[str] = set()
    while inspect.isfunction(function):
        if function.__globals__["__name__"] == DECORATOR_MODULE:
            found.update(strings([function.__code__.co_consts, inspect.getclosurevars(function).nonlocals]))
        function = getattr(function, "__wrapped__", None)
    return found


def strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings(item)
    elif type(value).__name__ == "ParamAliasDecorator":
        yield from strings(vars(value))
