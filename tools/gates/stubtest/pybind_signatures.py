"""Signatures of C++ functions, read from the first line of the docstring that pybind11 gives them."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from inspect import Parameter, Signature
from string import ascii_uppercase

from mypy.stubtest import UNREPRESENTABLE


def signature(runtime: object) -> Signature | None:
    """None unless `runtime` is a pybind11 function with a single signature."""
    function = getattr(runtime, "__func__", runtime)
    if type(getattr(function, "__self__", None)).__name__ != "PyCapsule":
        return None
    match = re.match(r"\w+\((.*)\) -> .+", function.__doc__ or "")
    if match is None:  # overloaded: the first line is `name(*args, **kwargs)`
        return None
    parameters = []
    keyword_only = False
    for text in _split(match[1]):
        name, default = text.partition(":")[0], text.partition(" = ")[2]
        if name.startswith("**"):
            parameters.append(Parameter(name[2:], Parameter.VAR_KEYWORD))
        elif name.startswith("*"):
            keyword_only = True
            parameters += [Parameter(name[1:], Parameter.VAR_POSITIONAL)] if name[1:] else []
        elif re.fullmatch(r"self|arg\d+", name):  # bound without a name. stubtest lets one letter match any name
            parameters.append(Parameter(ascii_uppercase[len(parameters)], Parameter.POSITIONAL_ONLY))
        else:
            kind = Parameter.KEYWORD_ONLY if keyword_only else Parameter.POSITIONAL_OR_KEYWORD
            parameters.append(Parameter(name, kind, default=_value(default) if default else Parameter.empty))
    return Signature(parameters)


def _split(text: str) -> Iterator[str]:
    """Cut at the commas outside brackets, of which C++ types have angled ones too."""
    depth = start = 0
    for index, character in enumerate(text):
        depth += (character in "([{<") - (character in ")]}>")
        if character == "," and depth == 0:
            yield text[start:index].strip()
            start = index + 1
    if text:
        yield text[start:].strip()


def _value(text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (SyntaxError, ValueError):
        return UNREPRESENTABLE
