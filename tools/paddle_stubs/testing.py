"""Guard a model with one line in a test suite. Nothing here imports Paddle: the model runs in a child process."""

from __future__ import annotations

import ast
import functools
import importlib.machinery
import inspect
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from paddle_stubs import report
from paddle_stubs.model import checking, memory as _memory
from paddle_stubs.model.records import TIMEOUT, CannotCheck, Request

__all__ = ["check_model"]


def check_model(
    target: str | Callable[..., object],
    *inputs: str,
    axes: Mapping[str, tuple[int, int]] | None = None,
    select: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    train: bool = False,
    weights: bool = True,
    timeout: float = TIMEOUT,
    memory: float | None = None,
    allow_writes: bool = False,
) -> None:
    """Do what `paddle-stubs check-model` does, and raise an AssertionError that lists the findings.

    `target` is a layer's class, a function or lambda that builds the model, a `functools.partial` of one with plain
    values, or a target as the command takes it. Each of `inputs` is one `--input`, and the keywords are the command's
    options, with `memory` in GiB. A model that cannot be checked fails too. Bad use raises ValueError or TypeError.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line
    if not all(isinstance(each, str) for each in inputs):
        raise TypeError('each input is a string such as "float32[batch,4]"')
    try:
        source, expression = checking.split_target(target) if isinstance(target, str) else _named(target)
        request = Request(
            source,
            expression,
            inputs,
            tuple(f"{name}={','.join(map(str, sizes))}" for name, sizes in (axes or {}).items()),
            train=train,
            weights=weights,
            timeout=timeout,
            memory=_memory.in_bytes(memory),
            writes=allow_writes,
            path=tuple(os.path.abspath(entry) for entry in sys.path),
        )
        outcome = checking.check(request, _listed(select), _listed(ignore))
    except CannotCheck as error:
        raise ValueError(str(error)) from None
    if outcome.findings or outcome.errors:
        lines = [f"{each.path}:{each.line}:{each.column}: {each.code} {each.message}" for each in outcome.findings]
        for kind, problems in (("error", outcome.errors), ("note", outcome.notes)):
            lines += [f"{each.path}{f':{each.line}' if each.line else ''}: {kind}: {each.message}" for each in problems]
        verdict = outcome.summary if outcome.findings else "it could not be checked"
        raise AssertionError("\n".join(map(report.one_line, [f"{expression}: {verdict}", *lines])))


def _listed(codes: Sequence[str] | None) -> Sequence[str] | None:
    return codes.split(",") if isinstance(codes, str) else codes


def _named(target: Any) -> tuple[str, str]:
    """The file or module, and the expression that gives the model there. The child builds it anew."""
    if isinstance(target, functools.partial):
        given = [*map(_literal, target.args), *(f"{key}={_literal(value)}" for key, value in target.keywords.items())]
        source, name = _located(target.func)
        return source, f"{name}({', '.join(given)})"
    source, name = _located(target)
    parameters = inspect.signature(target).parameters.values() if not inspect.isclass(target) else ()
    takes_inputs = any(each.default is each.empty and "VAR" not in each.kind.name for each in parameters)
    return source, name if inspect.isclass(target) or takes_inputs else f"{name}()"


def _literal(value: object) -> str:
    try:
        ast.literal_eval(repr(value))
    except (SyntaxError, ValueError):
        raise TypeError(f"{value!r} cannot be handed to another process; build the model in a function") from None
    return repr(value)


def _located(target: Any) -> tuple[str, str]:
    if not (inspect.isclass(target) or inspect.isroutine(target)) or not hasattr(target, "__qualname__"):
        raise TypeError(f"give the class or a function that builds the model, not a {type(target).__name__}")
    if inspect.ismethod(target) and inspect.isclass(target.__self__):  # a class method that builds it
        source, name = _located(target.__self__)
        return source, f"{name}.{target.__name__}"
    name, module = target.__qualname__, sys.modules.get(target.__module__)
    if target.__name__ == "<lambda>" and inspect.isfunction(target) and not target.__closure__:
        name = _source_of_lambda(target)
    elif "<" in name or inspect.ismethod(target):
        raise TypeError(f"another process cannot reach `{name}`; define it at the top of a module, without local names")
    file = getattr(module, "__file__", None)
    if not file:
        raise TypeError(f"another process cannot reach `{name}`, since it is in no file")
    # pytest may import a test under a name that nothing else can find.
    top = importlib.machinery.PathFinder.find_spec(target.__module__.partition(".")[0])
    in_package = top and any(file.startswith(folder + os.sep) for folder in top.submodule_search_locations or ())
    return target.__module__ if in_package else file, name


def _source_of_lambda(function: Any) -> str:
    lines, _ = inspect.findsource(function)
    nodes = ast.walk(ast.parse("".join(lines)))
    found = [node for node in nodes if isinstance(node, ast.Lambda) and node.lineno == function.__code__.co_firstlineno]
    if len(found) != 1 or function.__defaults__:
        raise TypeError("give a lambda without defaults that is alone on its line, or a function")
    return f"({ast.unparse(found[0])})"
