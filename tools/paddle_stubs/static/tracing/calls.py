"""Calls into the stubs, and into the file's own functions."""

from __future__ import annotations

import ast
import sys
from collections import Counter
from dataclasses import replace

from paddle_stubs.static import members
from paddle_stubs.static.arguments import Arguments, defaults, match
from paddle_stubs.static.overloads import result_of
from paddle_stubs.static.rewriting import nest_early_returns
from paddle_stubs.static.scopes import Index, Scope
from paddle_stubs.static.stubs import StubClass, StubFunction, StubInstance, Stubs, api_name
from paddle_stubs.static.tracing.builtin_calls import BuiltinCalls, forget
from paddle_stubs.static.tracing.context import Frame
from paddle_stubs.static.tracing.eager import like
from paddle_stubs.static.tracing.names import declared_or
from paddle_stubs.static.tracing.objects import Conversion, Converter, Environment, Function, Instance, LocalClass
from paddle_stubs.static.tracing.store import Namespace
from paddle_stubs.static.values import (
    FALSE,
    GRAPH_ONLY,
    NONE,
    TRUE,
    UNBOUND,
    UNKNOWN,
    Either,
    External,
    Items,
    Number,
    Tensor,
    Text,
    Value,
    constant,
    hold,
    join_all,
    present,
    share,
    truth,
)

# These keep the work in proportion to the size of the file.
_MAX_CALL_DEPTH = 16  # deeper calls are followed later, on their own
_MAX_RUNS = 16  # of one function, with different arguments

_CAST = External("typing.cast")
_PARTIAL = External("functools.partial")
_MODE_TESTS = {
    **dict.fromkeys(("in_dynamic_mode", "in_dygraph_mode"), FALSE),
    **dict.fromkeys(("in_to_static_mode", "in_pir_mode"), TRUE),
}


class Calls(BuiltinCalls):
    def __init__(self, index: Index, stubs: Stubs) -> None:
        super().__init__(index, stubs)
        self._results: dict[tuple[Function, bool, tuple[Value, ...]], Value] = {}
        self._runs: Counter[Scope] = Counter()
        self._active: set[Scope] = set()
        self._postponed: list[tuple[Function, Arguments, bool]] = []
        self.at_entry_point = False  # whether the outermost frame gives its result to eager code

    def trace(self, function: Function, arguments: Arguments) -> None:
        """Follow a converted function, and all that it calls."""
        self._postponed.append((function, arguments, True))
        self.at_entry_point = True
        while self._postponed:
            self.store.begin()
            self._run(*self._postponed.pop())
            self.store.undo()
            self.at_entry_point = False

    # Call expressions

    def on_Call(self, node: ast.Call, env: Environment) -> Value:
        function = node.func
        spelled = getattr(function, "attr", None) or getattr(function, "id", None)
        if spelled in _MODE_TESTS and not self.resting:  # wherever it is imported from
            return _MODE_TESTS[spelled]
        if not isinstance(function, ast.Attribute):
            callee = self.evaluate(function, env)
            arguments = self._arguments(node, env)
            if callee == _CAST and len(arguments.positional) == len(node.args) == 2:
                return declared_or(arguments.positional[1], self.annotation(node.args[0], env))
            return self.invoke(callee, arguments, node)
        owner = present(self.evaluate(function.value, env))
        if isinstance(owner, Items) and owner.kind is not tuple:
            return self.container_method(owner, function, self._arguments(node, env), env)
        if isinstance(owner, Tensor) and not self.resting:
            if function.attr == "item" or (function.attr == "numpy" and self.converting):
                self._arguments(node, env)
                return GRAPH_ONLY  # Paddle drops a call of `numpy` from the code that it converts
            if function.attr == "size":
                return self.refuse(node, "`size` cannot be called in a graph; write `x.shape` or `x.shape[axis]`")
        forget(owner)
        result = self.invoke(self.attribute(owner, function), self._arguments(node, env), node)
        if isinstance(owner, Text) and function.attr in ("format", "join", "lower", "upper", "strip", "replace"):
            return Text()
        return like(owner, result)

    def _arguments(self, node: ast.Call, env: Environment) -> Arguments:
        positional, listed = self.spread(node.args, env)
        complete = listed == len(positional)
        keywords: list[tuple[str, Value]] = []
        for keyword in node.keywords:
            value = self.evaluate(keyword.value, env)
            if keyword.arg is not None:
                keywords.append((keyword.arg, value))
            elif isinstance(value, Items) and value.items is not None:
                keywords += zip(map(str, value.keys), value.items)
            else:
                complete = False
        return Arguments(tuple(positional[:listed]), tuple(keywords), complete, tuple(positional[listed:]))

    def invoke(self, callee: Value, arguments: Arguments, node: ast.expr) -> Value:
        callee = present(callee)
        if isinstance(callee, Function):
            return self._follow(callee, arguments, node)
        name = api_name(callee)
        if name in _MODE_TESTS and not self.resting:
            return _MODE_TESTS[name]
        if converter := _converter(callee, arguments):
            return arguments.get(0, "function") or converter
        if callee == _PARTIAL and arguments.positional:
            return _converter(arguments.positional[0], arguments._replace(positional=())) or UNKNOWN
        if isinstance(callee, StubFunction):
            is_op = callee.receiver is None and callee.module.name.startswith("paddle.tensor.")
            if is_op and callee.name in members.REFUSING:
                return self.refuse(node, f"`{callee.name}` refuses graph mode; {members.advice(callee.name)}")
            return result_of(callee, arguments)
        if isinstance(callee, StubInstance):
            return self._call_object(callee, arguments, node)
        if isinstance(callee, StubClass):
            return _construct(callee, arguments)
        if isinstance(callee, External):
            return self.external_call(callee.name, arguments, node)
        if isinstance(callee, Either):
            return join_all([self.invoke(option, arguments, node) for option in callee.options])
        if isinstance(callee, Instance) and not isinstance(self.instance_attribute(callee, "__call__"), Function):
            forward = self.instance_attribute(callee, "forward")
            if isinstance(forward, (Function, StubFunction)):
                return self.invoke(forward, arguments, node)
        forget(*arguments.values())
        return callee.instance() if isinstance(callee, LocalClass) else UNKNOWN

    def _call_object(self, callee: StubInstance, arguments: Arguments, node: ast.expr) -> Value:
        if "Sequential" in callee.cls.names and callee.layers:
            result = arguments.get(0, "input") or UNKNOWN
            for layer in callee.layers:
                result = self.invoke(layer, Arguments((result,)), node)
            return result
        method = callee.cls.attribute("forward" if "Layer" in callee.cls.names else "__call__", callee)
        return result_of(method, arguments) if isinstance(method, StubFunction) else UNKNOWN

    def conversion_at(self, node: ast.Call, scope: Scope) -> Conversion | None:
        """What the call converts with `full_graph=True`, if anything."""
        callee = self.resting_value(node.func, scope)
        saves = isinstance(callee, StubFunction) and callee.name == "save" and ".jit" in callee.module.name
        if not (saves or isinstance(callee, Converter) or api_name(callee) == "to_static"):
            return None
        self.resting += 1
        arguments = self._arguments(node, self.environment(scope))
        self.resting -= 1
        if saves:
            return Conversion(arguments.get(0, "layer") or UNKNOWN, arguments.get(2, "input_spec") or UNKNOWN)
        converter, target = _converter(callee, arguments), arguments.get(0, "function")
        return Conversion(target, converter.input_spec) if converter and converter.full_graph and target else None

    # The file's own functions

    def _follow(self, function: Function, arguments: Arguments, node: ast.expr) -> Value:
        if self.resting:
            return declared_or(self._made_by(function), self._declared_result(function))
        if self._runs[function.scope] >= _MAX_RUNS or function.scope in self._active:
            known = self._results.get((function, True, tuple(self._parameters(function, arguments).values())))
            return known or self._skip(function, arguments)
        if len(self.frames) >= _MAX_CALL_DEPTH:
            if not function.closure.running:
                self._postponed.append((function, arguments, self._is_converted(function)))
            return self._skip(function, arguments)
        self.frames[-1].call = node
        return self._run(function, arguments, self._is_converted(function))

    def _made_by(self, function: Function) -> Value:
        """What a factory gives, if it ends by returning an object or a function of this file."""
        body = function.node.body
        last = body[-1] if isinstance(body, list) else None
        if not isinstance(last, ast.Return) or not isinstance(last.value, (ast.Name, ast.Call)):
            return UNKNOWN
        made = self.worked_out(last.value, function.scope)
        return made if isinstance(made, (Instance, StubInstance, Function)) else UNKNOWN

    def _skip(self, function: Function, arguments: Arguments) -> Value:
        forget(*arguments.values())
        for name in function.scope.nonlocals:
            self.store.write(self.slot(name, function.closure), UNKNOWN)
        return self._declared_result(function)

    def _declared_result(self, function: Function) -> Value:
        return self.annotation(getattr(function.node, "returns", None), function.closure)

    def _is_converted(self, function: Function) -> bool:
        """Whether Paddle rewrites the function when converted code calls it."""
        if function.closure.running:  # rewritten, or not, with the function around it
            outer = function.scope.parent
            return next((frame.converted for frame in self.frames if frame.function.scope is outer), True)
        marks = function.scope.decorators
        if "to_static" in marks:
            return self.converting
        plain = isinstance(function.node, ast.FunctionDef) and not function.scope.is_generator
        visible = function.receiver is not None or function.scope.parent is self.index.module or "staticmethod" in marks
        return self.converting and plain and visible and not marks & {"not_to_static", "property"}

    def _parameters(self, function: Function, arguments: Arguments) -> dict[str, Value]:
        parameters = function.node.args
        arguments = arguments.after(function.receiver)
        passed = dict(zip(match(parameters, arguments) or [], arguments.values()))
        values = {}
        for parameter, default in defaults(parameters).items():
            literal = constant(default.value) if isinstance(default, ast.Constant) else UNKNOWN
            value = passed.get(parameter) or (literal if arguments.complete else UNKNOWN)
            declared = self.annotation(parameter.annotation, function.closure)
            if literal is NONE:
                declared = join_all([declared, NONE])
            elif isinstance(declared, Number) and isinstance(literal, Number):
                declared = Number(literal.kind)  # `float` admits ints
            values[parameter.arg] = declared_or(value, declared)
        for variadic, kind in ((parameters.vararg, tuple), (parameters.kwarg, dict)):
            if variadic:
                values[variadic.arg] = Items(kind, element=self.annotation(variadic.annotation, function.closure))
        return values

    def _run(self, function: Function, arguments: Arguments, converted: bool) -> Value:
        parameters = self._parameters(function, arguments)
        key = (function, converted, tuple(parameters.values()))
        if key in self._results:
            return self._results[key]
        node, scope = function.node, function.scope
        if not self._runs[scope] and not isinstance(node, ast.Lambda):
            node.body = nest_early_returns(node.body)
        self._runs[scope] += 1

        namespace = Namespace(lambda _: UNBOUND, self.store.tick())
        namespace.values.update({name: hold(value) for name, value in parameters.items()})
        env = Environment(scope, function.closure, namespace, running=True)
        oldest, self.store.oldest_written = self.store.oldest_written, sys.maxsize
        self.frames.append(Frame(function, converted))
        self._active.add(scope)
        if isinstance(node, ast.Lambda):
            result = self.evaluate(node.body, env)
        else:
            flow = self.block(node.body, env)
            result = join_all([*(returned.value for returned in flow.returns), *([NONE] if flow.onward else [])])
        self._active.remove(scope)
        self.frames.pop()

        if scope.is_generator or isinstance(node, ast.AsyncFunctionDef):
            result = UNKNOWN
        result = declared_or(result, self._declared_result(function))
        if not function.closure.running and self.store.oldest_written >= namespace.born:
            self._results[key] = share(result)
        self.store.oldest_written = min(oldest, self.store.oldest_written)
        return result


def _converter(callee: Value, arguments: Arguments) -> Converter | None:
    """The options in force, if this is a call of `to_static` or of what it returned."""
    if api_name(callee) == "to_static":
        callee = Converter(False, UNKNOWN)
    if not isinstance(callee, Converter):
        return None
    full_graph = arguments.keyword("full_graph")
    return Converter(
        callee.full_graph if full_graph is None else truth(full_graph) is True,
        arguments.get(1, "input_spec") or callee.input_spec,
    )


def _construct(cls: StubClass, arguments: Arguments) -> Value:
    made = cls.instance()
    if not isinstance(made, StubInstance) or not cls.names & {"Sequential", "LayerList"}:
        return made
    layers: list[Value] = []
    for value in arguments.values() + list(arguments.unplaced):
        if not isinstance(value, Items):
            layers.append(value)
        elif "Sequential" in cls.names:  # a pair of a name and a layer
            layers.append(value.items[-1] if value.items else UNKNOWN)
        else:
            layers += [value.element] if value.items is None else value.items
    # Containers within containers count for their result alone, which bounds the work of a call.
    return replace(made, layers=tuple(map(_shallow, layers)))


def _shallow(layer: Value) -> Value:
    if isinstance(layer, StubInstance) and any(
        isinstance(inner, StubInstance) and inner.layers for inner in layer.layers
    ):
        return replace(layer, layers=(UNKNOWN,))
    return layer
