"""Calls of the project's functions and classes, and of Paddle's."""

from __future__ import annotations

import ast
import sys
from dataclasses import replace
from functools import partial

from paddle_stubs.static import shapes, values as v
from paddle_stubs.static.annotations import declared_or
from paddle_stubs.static.arguments import defaults, match
from paddle_stubs.static.interpreter import containers, layers
from paddle_stubs.static.interpreter.attributes import attribute
from paddle_stubs.static.interpreter.branches import choose
from paddle_stubs.static.interpreter.handlers import evaluates, invokes
from paddle_stubs.static.interpreter.objects import Function, LocalClass, Method
from paddle_stubs.static.interpreter.state import Frame, Run
from paddle_stubs.static.knowledge import fold, join_all, leaves, options, present
from paddle_stubs.static.members import NEW_GRAPHS
from paddle_stubs.static.overloads import result_of
from paddle_stubs.static.rewriting import nest_early_returns
from paddle_stubs.static.scopes import FunctionNode, Imported, Scope, last_name
from paddle_stubs.static.stubs import StubClass, StubFunction, api_label
from paddle_stubs.static.values import INPUT, NONE, UNKNOWN, Arguments, Instance, Items, Number, Tensor, Text, Value

# These keep the work in proportion to the size of the program.
_MAX_CALL_DEPTH = 48  # deeper calls are followed later, on their own
_MAX_RECURSION = 6
_MAX_RUNS = 500  # of one function, for one entry point

_MODES = {  # eagerly, and in a graph
    **dict.fromkeys(("in_dynamic_mode", "in_dygraph_mode", "_non_static_mode"), (True, False)),
    "in_to_static_mode": (False, True),
    "in_pir_mode": (False, NEW_GRAPHS),
    "in_dynamic_or_pir_mode": (True, NEW_GRAPHS),
    "use_pir_api": (NEW_GRAPHS, NEW_GRAPHS),
}
_ONLY_READING = {"debug", "info", "warning", "error", "dump", "dumps", "pprint"}
_TEXT_METHODS = {"format", "join", "lower", "upper", "strip", "replace", "capitalize", "title"}
_PLAIN = (Tensor, Number, Text, v.Marker)


@evaluates(ast.Call)
def _call(node: ast.Call, frame: Frame) -> Value:
    function, name = node.func, last_name(node.func)
    if name in _MODES:  # wherever it is imported from
        return v.TRUE if _MODES[name][frame.in_graph] else v.FALSE
    if not isinstance(function, ast.Attribute):
        return frame.invoke(frame.evaluate(function), _arguments(node, frame), node)
    owner = present(frame.evaluate(function.value))
    if frame.in_graph and (isinstance(owner, Tensor) or owner is INPUT):
        tensor = owner if isinstance(owner, Tensor) else v.TENSOR
        if name == "numpy" and frame.converted:  # Paddle drops this call from the code that it converts
            return Tensor(False, tensor.axes, tensor.dtype)
        if name in ("item", "size"):
            return frame.run.watch.called(f"paddle.{name}", _arguments(node, frame), node) or v.GRAPH_ONLY
    callee = frame.use(attribute(owner, name, function, frame), function)
    return frame.invoke(callee, _arguments(node, frame), node)


def _arguments(node: ast.Call, frame: Frame) -> Arguments:
    positional: list[Value] = []
    unplaced: list[Value] = []
    for part in node.args:
        if not isinstance(part, ast.Starred):
            (unplaced or positional).append(frame.evaluate(part))
        elif (spread := containers.iterate(frame.evaluate(part.value), part, frame)).items is None:
            unplaced.append(spread.element)
        else:
            (unplaced or positional).extend(spread.items)
    keywords: list[tuple[str, Value]] = []
    complete = not unplaced
    for keyword in node.keywords:
        value = frame.evaluate(keyword.value)
        if keyword.arg is not None:
            keywords.append((keyword.arg, value))
        elif isinstance(value, Items) and value.items is not None:
            keywords += zip((getattr(key, "constant", "") for key in value.keys), value.items)
        else:
            complete = False
    fill = INPUT if INPUT in unplaced else UNKNOWN
    return Arguments(tuple(positional), tuple(keywords), complete, tuple(unplaced), fill)


@invokes(object)
def unknown_call(callee: Value, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    if last_name(node) == "save_quantized_model":  # PaddleSlim's, which hands on to Paddle's
        return frame.model("paddle.save_quantized_model", arguments, node) or UNKNOWN
    if last_name(node) == "append_op":  # of a helper or block that we do not know
        return frame.run.watch.called("paddle.append_op", arguments, node) or UNKNOWN
    if last_name(node) not in _ONLY_READING:
        containers.escape(arguments.values(), frame)
    function, conversion = getattr(node, "func", node), frame.run.conversion
    own = not isinstance(function, ast.Attribute) or last_name(function.value) == "self"
    on_tensors = any(isinstance(value, Tensor) or value is INPUT for value in leaves(arguments.values()))
    if not (conversion and own and on_tensors) or isinstance(frame.statement, ast.Expr):
        return UNKNOWN
    if not conversion.guess:
        frame.run.unfollowed.setdefault(node, (frame.source, f"cannot follow `{ast.unparse(function)}`"))
    return INPUT


@invokes(v.Either)
def _either(callee: v.Either, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    callees = options(present(callee))
    return choose([(partial(frame.invoke, each, arguments, node), None) for each in callees], frame)


@invokes(Method)
def _method(callee: Method, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    owner, name = callee.receiver, callee.name
    if isinstance(owner, Instance):
        return layers.call_method(owner, name, arguments, node, frame)
    if isinstance(owner, v.Class):  # `PyLayer.apply`
        context = frame.run.stubs.resolve(Imported("paddle.autograd", "PyLayerContext"))
        first = context.instance() if isinstance(context, v.Class) else UNKNOWN
        return frame.invoke(attribute(owner, "forward", node, frame), arguments.after(first), node)
    kind = owner.kind if isinstance(owner, Items) else str
    if verdict := frame.run.watch.called(f"{kind.__name__}.{name}", arguments.after(owner), node):
        return verdict
    if isinstance(owner, Items):
        return containers.call_method(owner, name, arguments, node, frame)
    known = name in _TEXT_METHODS or name in ("split", "startswith", "endswith")
    folded = fold(getattr(str, name), owner, *arguments.positional) if known and not arguments.keywords else None
    return folded or (owner if owner is v.ARRAY else Text() if name in _TEXT_METHODS else UNKNOWN)


@invokes(StubFunction)
def _stub_function(callee: StubFunction, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    run, name, receiver = frame.run, callee.name, callee.receiver
    label = api_label(callee)
    given = arguments.after(receiver) if isinstance(receiver, Tensor) or label == "paddle.hapi.save" else arguments
    if name == "__init__" and isinstance(receiver, Instance):
        receiver.arguments = arguments
    if found := run.watch.called(label, given, node) or frame.model(label, given, node):
        return found
    if not frame.in_graph:
        run.registered.update(value for value in leaves(given.values()) if isinstance(value, Instance))
        fits = (match(each.args, arguments.after(receiver), whole=False) is not None for each in callee.overloads)
        if arguments.keywords and not run.facts and not any(fits):
            run.failure = f"`{name}` does not take the arguments on {frame.source.where(node.lineno)}"
    result = result_of(callee, arguments)
    if not isinstance(result, Tensor):
        return result
    result = shapes.result(name, given, eager=result.eager and getattr(receiver, "eager", True))
    return result if frame.in_graph or isinstance(receiver, Tensor) else replace(result, made=v.tick())


@invokes(LocalClass, StubClass)
def construct(cls: v.Class, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    label, made = f"paddle.{cls.name}", cls.instance()
    if not isinstance(made, Instance) or (isinstance(cls, StubClass) and label in frame.run.handlers.model):
        return frame.model(label, arguments, node) or made
    if made.is_layer:
        made.put(containers.SUBLAYERS, Items(dict, []))
    initializer = attribute(made, "__init__", node, frame)
    made.arguments = None if isinstance(initializer, Function) else arguments
    if isinstance(cls, LocalClass):
        for ancestor in cls.ancestors:
            frame.run.instances[ancestor].append(made)
        dynamic = any(isinstance(a, LocalClass) and "__getattr__" in a.body.values for a in cls.ancestors)
        made.whole = cls.whole and not dynamic
        if not isinstance(initializer, (Function, Method)):
            return _record(cls, made, arguments, node, frame)
    if isinstance(initializer, (Function, Method)):
        frame.invoke(initializer, arguments, node)
    return made


def _record(cls: LocalClass, made: Instance, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    """An instance of a class without a constructor of its own: a dataclass, a named tuple, or one that is not known."""
    bodies = [ancestor.body for ancestor in reversed(cls.ancestors) if isinstance(ancestor, LocalClass)]
    fields = list({name: None for body in bodies for name in body.scope.declared})
    is_tuple = "NamedTuple" in map(last_name, getattr(cls.body.scope.node, "bases", ()))
    if not (is_tuple or any("dataclass" in body.scope.decorators for body in bodies)):
        containers.escape(arguments.values(), frame)
        return made
    made.values.update({} if arguments.complete else dict.fromkeys(fields, UNKNOWN))
    made.values.update([*zip(fields, arguments.positional), *arguments.keywords])
    if is_tuple:
        items = [frame.use(attribute(made, name, node, frame), node) for name in fields]
        return Items(tuple, items, keys=list(map(Text, fields)))
    if isinstance(finish := attribute(made, "__post_init__", node, frame), Function):
        frame.invoke(finish, Arguments(), node)
    return made


@invokes(Instance)
def _object(callee: Instance, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    if callee.cls.name in ("no_grad", "no_grad_", "enable_grad") and arguments.positional:  # as a decorator
        return arguments.positional[0]
    return frame.invoke(attribute(callee, "__call__", node, frame), arguments, node)


# The project's own functions


@invokes(Function)
def _follow(function: Function, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    run, scope, definition = frame.run, function.scope, function.scope.node
    assert not isinstance(definition, (ast.Module, ast.ClassDef))
    converted, parameters = _is_converted(function, frame), _parameters(function, definition, arguments)
    key = None
    if run.conversion and not function.closure.parent and all(isinstance(p, _PLAIN) for p in parameters.values()):
        context = run.conversion.exact, run.catching, bool(run.regions), any(fact.doubtful for fact in run.facts)
        key = (scope, converted, not run.conversion.guess, *context, *parameters.values())
        if key in run.results:
            return run.results[key]
    deep = len(run.frames) >= _MAX_CALL_DEPTH
    if deep and frame.in_graph and not function.closure.in_graph and not run.runs[scope]:
        run.runs[scope] += 1
        run.postponed.append(partial(_follow, function, arguments, node, frame))
    if deep or run.runs[scope] >= _MAX_RUNS or _is_recurring(scope, run):
        containers.escape(arguments.values(), frame)
        if isinstance(function.receiver, Instance):
            function.receiver.whole = False
        return function.closure.annotation(getattr(definition, "returns", None))
    run.runs[scope] += 1
    run.ran.add(scope)
    run.frames[-1].call = node
    inner = Frame(run, function.closure.source, scope, function.closure, converted)
    inner.values.update(parameters)
    oldest, run.store.oldest_written = run.store.oldest_written, sys.maxsize
    run.frames.append(inner)
    result = inner.evaluate(definition.body) if isinstance(definition, ast.Lambda) else _body(definition, inner, frame)
    run.frames.pop()
    if key and isinstance(result, _PLAIN) and run.store.oldest_written >= inner.born:
        run.results[key] = result
    run.store.oldest_written = min(oldest, run.store.oldest_written)
    return result


def _is_recurring(scope: Scope, run: Run) -> bool:
    return run.runs[scope] >= _MAX_RECURSION and sum(frame.scope is scope for frame in run.frames) >= _MAX_RECURSION


def _body(node: ast.FunctionDef | ast.AsyncFunctionDef, frame: Frame, caller: Frame) -> Value:
    if frame.converted and not frame.scope.is_rewritten:
        node.body, frame.scope.is_rewritten = nest_early_returns(node.body), True
    flow = frame.execute(node.body)
    caller.raised = caller.call if flow.raises and not frame.scope.is_generator else None
    result = join_all([*(returned.value for returned in flow.returns), *([NONE] if flow.onward else [])])
    if frame.scope.is_generator or isinstance(node, ast.AsyncFunctionDef):
        result = UNKNOWN
    vague = node.returns and (result is UNKNOWN or isinstance(result, Items))
    return declared_or(result, frame.annotation(node.returns)) if vague else result


def _is_converted(function: Function, caller: Frame) -> bool:
    """Whether Paddle rewrites the function when it is called from there."""
    scope, marks = function.scope, function.scope.decorators
    if function.closure.in_graph:  # rewritten, or not, with the function around it
        return function.closure.converted
    plain = isinstance(scope.node, ast.FunctionDef) and not (
        scope.is_generator or marks & {"not_to_static", "property"}
    )
    visible = function.exposed or function.receiver or marks or not function.closure.parent
    return bool(caller.converted and plain and visible)


def _parameters(function: Function, node: FunctionNode, arguments: Arguments) -> dict[str, Value]:
    given, fill, closure = arguments.after(function.receiver), arguments.fill, function.closure
    takers = match(node.args, given, whole=False)
    complete, passed = given.complete and takers is not None, list(zip(takers or (), given.values()))
    known = dict(passed)
    values: dict[str, Value] = {}
    for parameter, default in defaults(node.args).items():
        value = known.get(parameter) or (closure.evaluate(default) if default and complete else UNKNOWN)
        if parameter.annotation and (value is UNKNOWN or value is INPUT or value is v.ASSUMED or type(value) is Items):
            declared = join_all([closure.annotation(parameter.annotation), *([NONE] if _is_none(default) else [])])
            value = declared_or(value if isinstance(value, Items) else UNKNOWN, declared)
        elif value is UNKNOWN and not (default and parameter not in known):
            value = fill
        if fill is not UNKNOWN and not (function.receiver and not values):
            fill = INPUT  # only the first input is taken for a tensor outright
        values[parameter.arg] = value
    if rest := node.args.vararg:
        extra = [value for taker, value in passed if taker is rest]
        exact = takers is not None and not given.unplaced and (arguments.positional or fill is UNKNOWN)
        values[rest.arg] = Items(tuple, extra if exact else None, element=UNKNOWN if fill is UNKNOWN else INPUT)
    if rest := node.args.kwarg:
        named = [pair for pair, taker in zip(given.keywords, (takers or ())[len(given.positional) :]) if taker is rest]
        values[rest.arg] = containers.updated(Items(dict, [] if complete else None), Items(dict, []), named)
    return values


def _is_none(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is None
