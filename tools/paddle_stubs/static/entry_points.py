"""Find the functions of a file that get converted."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from paddle_stubs.static.arguments import Arguments
from paddle_stubs.static.stubs import StubInstance, api_name
from paddle_stubs.static.tracing.objects import Conversion, Converter, Function, Instance
from paddle_stubs.static.tracing.statements import Tracer
from paddle_stubs.static.values import TENSOR, UNKNOWN, Items, Value, options


def entry_points(tracer: Tracer, *, all_forwards: bool) -> list[tuple[Function, Arguments]]:
    """Each converted function, with what its `input_spec` tells of its arguments."""
    found: dict[Function, Arguments] = {}
    for target, input_spec in _conversions(tracer, all_forwards):
        for function in _functions(tracer, target):
            found.setdefault(function, _arguments(input_spec))
    return list(found.items())


def _conversions(tracer: Tracer, all_forwards: bool) -> Iterator[Conversion]:
    index = tracer.index
    for call, scope in index.calls:
        if not isinstance(call.func, ast.Attribute) or call.func.attr in ("to_static", "save"):
            conversion = tracer.conversion_at(call, scope)
            if conversion:
                yield conversion
    for node, scope in index.scopes.items():
        if isinstance(node, ast.FunctionDef) and scope.parent:
            for decorator in node.decorator_list:
                converter = tracer.resting_value(decorator, scope.parent)
                if isinstance(converter, Converter) and converter.full_graph:
                    yield Conversion(tracer.as_entry_point(scope), converter.input_spec)
    if all_forwards:
        for scope in index.scopes.values():
            if scope.is_class:
                yield Conversion(tracer.local_class(scope).instance(), UNKNOWN)


def _functions(tracer: Tracer, target: Value) -> Iterator[Function]:
    for option in options(target):
        if isinstance(option, Function):
            yield option
        elif isinstance(option, Instance):
            yield from (f for f in options(tracer.instance_attribute(option, "forward")) if isinstance(f, Function))
        elif isinstance(option, StubInstance):
            for layer in option.layers:
                yield from _functions(tracer, layer)


def _arguments(input_spec: Value) -> Arguments:
    specs = input_spec.items or () if isinstance(input_spec, Items) else ()
    tensors = (s == TENSOR or (isinstance(s, StubInstance) and api_name(s.cls) == "InputSpec") for s in specs)
    return Arguments(tuple(TENSOR if is_tensor else UNKNOWN for is_tensor in tensors), complete=False)
