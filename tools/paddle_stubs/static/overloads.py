"""The result that the stubs declare for a call."""

from __future__ import annotations

import ast
from functools import cache

from paddle_stubs.static.annotations import admitted
from paddle_stubs.static.arguments import match
from paddle_stubs.static.knowledge import agreed, constant_of, join_all, options, some
from paddle_stubs.static.stubs import StubFunction, StubModule
from paddle_stubs.static.values import NONE, UNKNOWN, Alias, Arguments, Items, Number, Tensor, Text, Value

_SETTLED = (Tensor, Number, Text)  # values that cannot change, so that a result can be shared


def result_of(function: StubFunction, arguments: Arguments) -> Value:
    """The result of the overload that a type checker would pick, or of all that it might."""
    return _invariable_result(function.overloads, function.module) or _chosen_result(function, arguments)


@cache
def _invariable_result(overloads: tuple[ast.FunctionDef, ...], module: StubModule) -> Value | None:
    results = {admitted(node.returns, module.lookup) for node in overloads}
    result = results.pop()
    return result if not results and isinstance(result, _SETTLED) else None


def _chosen_result(function: StubFunction, arguments: Arguments) -> Value:
    module, overloads = function.module, function.overloads
    arguments = arguments.after(function.receiver)
    if _one_result(overloads):
        return _result(function, overloads[0], arguments)
    fitting = [(node, takers) for node in overloads if (takers := match(node.args, arguments)) is not None]
    # Only arguments for which the overloads declare different types can decide between them.
    deciding = [
        (index, value)
        for index, value in enumerate(arguments.values())
        if len({_spelling(takers[index].annotation) for _, takers in fitting}) > 1
    ]
    results = []
    for node, takers in fitting:
        verdicts = [_fits(value, _declared(takers[index], module)) for index, value in deciding]
        if False not in verdicts:
            results.append(_result(function, node, arguments))
            if None not in verdicts and arguments.complete:
                break
    return join_all(results)


def _result(function: StubFunction, node: ast.FunctionDef, arguments: Arguments) -> Value:
    result = admitted(node.returns, function.module.lookup, function.receiver or UNKNOWN)
    if result is UNKNOWN and isinstance(node.returns, ast.Name) and _is_type_variable(node.returns, function.module):
        for taker, value in zip(match(node.args, arguments) or [], arguments.values()):
            if isinstance(value, Tensor) and _spelling(taker.annotation) == node.returns.id:
                return value
    return result


def _is_type_variable(name: ast.Name, module: StubModule) -> bool:
    definition = module.lookup(name)
    return isinstance(definition, Alias) and isinstance(definition.expression, ast.Call)


@cache
def _spelling(annotation: ast.expr | None) -> str:
    return "" if annotation is None else ast.unparse(annotation)


@cache
def _one_result(overloads: tuple[ast.FunctionDef, ...]) -> bool:
    return len({_spelling(node.returns) for node in overloads}) == 1


@cache
def _declared(parameter: ast.arg, module: StubModule) -> Value:
    return admitted(parameter.annotation, module.lookup)


def _fits(value: Value, declared: Value) -> bool | None:
    """Whether the parameter takes the value; None when that cannot be told."""
    return agreed(some({_is_a(part, option) for option in options(declared)}) for part in options(value))


def _is_a(value: Value, declared: Value) -> bool | None:
    if not all(side is NONE or isinstance(side, (Tensor, Number, Text, Items)) for side in (value, declared)):
        return None
    if type(value) is not type(declared):
        return None if isinstance(value, Tensor) and not value.eager else False
    if constant_of(declared) is None:
        return True
    return None if constant_of(value) is None else constant_of(value) == constant_of(declared)
