"""Match the arguments of a call to the parameters of a definition."""

from __future__ import annotations

import ast
from functools import lru_cache

from paddle_stubs.static.values import Arguments


@lru_cache(maxsize=4096)
def defaults(parameters: ast.arguments) -> dict[ast.arg, ast.expr | None]:
    """Every named parameter, with its default if it has one."""
    positional = parameters.posonlyargs + parameters.args
    missing: list[ast.expr | None] = [None] * (len(positional) - len(parameters.defaults))
    return dict(zip(positional + parameters.kwonlyargs, missing + parameters.defaults + parameters.kw_defaults))


def match(parameters: ast.arguments, arguments: Arguments, whole: bool = True) -> list[ast.arg] | None:
    """The parameter that takes each of `arguments.values()`, or None if the call does not fit, or is not `whole`."""
    positional = parameters.posonlyargs + parameters.args
    takers = positional[: len(arguments.positional)]
    extra = len(arguments.positional) - len(takers)
    if extra:
        if parameters.vararg is None:
            return None
        takers += [parameters.vararg] * extra
    if arguments.keywords:
        named = {parameter.arg: parameter for parameter in parameters.args + parameters.kwonlyargs}
        for name, _ in arguments.keywords:
            taker = named.get(name, parameters.kwarg)
            if taker is None:
                return None
            takers.append(taker)
    if whole and arguments.complete:
        taken = set(takers)
        if any(default is None and parameter not in taken for parameter, default in defaults(parameters).items()):
            return None
    return takers
