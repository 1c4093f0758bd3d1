"""Calls of Python's own functions, and of libraries other than Paddle."""

from __future__ import annotations

import ast
import builtins
import math
from dataclasses import replace

from paddle_stubs.static import values as v
from paddle_stubs.static.annotations import declared_or
from paddle_stubs.static.interpreter.attributes import attribute, set_attribute
from paddle_stubs.static.interpreter.calls import unknown_call
from paddle_stubs.static.interpreter.containers import contents, iterate, sequence, updated
from paddle_stubs.static.interpreter.handlers import invokes, models
from paddle_stubs.static.interpreter.objects import LocalClass, Partial, Super, TypeOf
from paddle_stubs.static.interpreter.operators import binary, type_test
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.interpreter.variables import Variables
from paddle_stubs.static.knowledge import constant, constant_of, fold, is_python, is_tensor, item_of, present
from paddle_stubs.static.members import MISSING, NUMPY_PASSING
from paddle_stubs.static.scopes import Imported
from paddle_stubs.static.stubs import api_label, api_name
from paddle_stubs.static.values import (
    INT,
    NUMBER,
    UNBOUND,
    UNKNOWN,
    Arguments,
    Instance,
    Items,
    Number,
    Tensor,
    Text,
    Value,
)

_FOLDED = "abs all any bool float int max min round sorted str sum math.ceil math.floor math.log math.log2 math.sqrt"
_COUNT = {True: v.DYNAMIC, False: INT, None: NUMBER}  # by `graph_length`
_UNWRAPPED = ("staticmethod", "classmethod", "property", "functools.cached_property", "abc.abstractmethod")
_ARRAYS = {f"numpy.{name}" for name in ("arange", "linspace", "eye")}


@invokes(v.External)
def _external(callee: v.External, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    name = api_label(callee) if api_name(callee) else callee.name.removeprefix("builtins.")
    if found := frame.run.watch.called(name, arguments, node) or frame.model(name, arguments, node):
        return found
    first = arguments.get(0) or UNKNOWN
    if name.removeprefix("numpy.") in NUMPY_PASSING and isinstance(first, Tensor):
        return UNKNOWN if name.endswith(("ndim", "shape", "isscalar")) else v.GRAPH_ONLY
    sizes = first.items or () if isinstance(first, Items) else [first]
    filled = name in ("numpy.zeros", "numpy.ones", "numpy.full") and any(constant_of(n) not in (None, 1) for n in sizes)
    if name in _ARRAYS or filled or (name in ("numpy.array", "numpy.asarray") and len(sizes) > 1):
        return v.ARRAY
    harmless = "." not in name or name.startswith(("numpy.", "math.", "paddle.", "os.", "time.", "inspect."))
    return UNKNOWN if harmless else unknown_call(callee, arguments, node, frame)


@models(*_FOLDED.split())
def _scalar(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    values, function = arguments.positional, getattr(math, name[5:], None) if "." in name else getattr(builtins, name)
    if not values or not arguments.complete or not function:
        return None
    first = present(values[0])
    if name in ("bool", "int", "float", "abs") and isinstance(first, Tensor) and frame.in_graph:
        return first if name == "abs" or first.assumed else Tensor(False, first.axes)
    if not arguments.keywords and (folded := fold(function, *values)):
        return folded
    if name in ("all", "any", "max", "min", "sorted", "sum") and len(values) < 2 + (name == "sum"):
        first = item_of(iterate(first, node, frame))
    if name in ("sum", "sorted"):
        return Items(list, element=first) if name == "sorted" else binary(INT, ast.Add(), first, node, frame)
    if name in ("bool", "int", "float", "all", "any") and is_python(first):
        return Number(function if name in ("int", "float") else bool)
    numeric = isinstance(first, Number) and all(isinstance(value, Number) for value in values[1:])
    return Text() if name == "str" else NUMBER if numeric else UNKNOWN


@models("len")
def _len(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    value = contents(present(arguments.get(0) or UNKNOWN))
    if isinstance(value, Tensor):
        return value.axes[0] if value.axes and frame.converted else NUMBER
    if not isinstance(value, Items):
        return fold(len, value) or (INT if value.opaque else UNKNOWN)
    return _COUNT[value.graph_length] if value.items is None else constant(len(value.items))


@models("range")
def _range(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    bounds = arguments.positional
    if frame.converted and any(map(is_tensor, bounds)):
        return Items(list, element=v.DYNAMIC, graph_length=True)
    python = all(map(is_python, bounds)) or not frame.in_graph
    numbers = fold(lambda *known: list(range(*known)[: v.MAX_ITEMS + 1]), *bounds) if arguments.complete else None
    exact = numbers.items if isinstance(numbers, Items) else None
    return Items(list, exact, element=INT if python else NUMBER, graph_length=False if python else None)


@models("list", "tuple", "set", "reversed", "enumerate", "zip", "map")
def _iterator(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    values, kind = arguments.positional, {"tuple": tuple, "set": set}.get(name, list)
    if not arguments.complete:
        return None
    if name == "enumerate" and values:
        part, start = sequence(values[0]), constant_of(arguments.get(1, "start") or constant(0))
        indices = [INT if start is None else constant(start + i) for i in range(len(part.items or ()))]
        pairs = [Items(tuple, pair) for pair in zip(indices, part.items or ())]
        element = Items(tuple, [_COUNT[part.graph_length], part.element])
        return Items(list, None if part.items is None else pairs, element=element, graph_length=part.graph_length)
    parts = [iterate(value, node, frame) for value in values[name == "map" :]]
    exact = all(part.items is not None for part in parts) and kind is not set
    rows = list(zip(*(part.items or () for part in parts))) if exact else [tuple(map(item_of, parts))]
    if name == "map" and parts:
        items = [frame.invoke(values[0], Arguments(row), node) for row in rows]
    else:
        items = [Items(tuple, row) if name == "zip" else row[0] for row in rows if row]
    python = name in ("list", "tuple") or all(part.graph_length is False for part in parts)
    listed = (items[::-1] if name == "reversed" else items) if exact else None
    return Items(kind, listed, element=items[0] if items else UNKNOWN, graph_length=False if python else None)


@models("dict", "collections.OrderedDict")
def _dict(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    start = Items(dict, [] if arguments.complete else None)
    return updated(start, arguments.get(0) or start, arguments.keywords)


@models("types.SimpleNamespace", "argparse.Namespace")
def _namespace(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    made = Instance(LocalClass(name, Frame(frame.run, frame.source, frame.scope, None), [], whole=True))
    made.values, made.whole = dict(arguments.keywords), arguments.complete
    return made


@models("getattr", "hasattr", "setattr")
def _reflection(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    owner, member, third = arguments.get(0) or UNKNOWN, constant_of(arguments.get(1)), arguments.get(2)
    if name == "setattr":
        set_attribute(owner, member if isinstance(member, str) else None, third or UNKNOWN, node, frame)
    if name == "setattr" or not isinstance(member, str):
        return None
    lacking = isinstance(owner, Tensor) and frame.in_graph and member in MISSING
    found = UNBOUND if lacking else attribute(owner, member, node, frame)
    if found is UNKNOWN or (isinstance(found, (v.Either, v.External)) and (third or name == "hasattr")):
        return UNKNOWN
    return (
        constant(found is not UNBOUND)
        if name == "hasattr"
        else frame.use(third or found if found is UNBOUND else found, node)
    )


@models("isinstance", "type", "paddle.is_tensor")
def _type(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    subject = arguments.get(0, "x") or UNKNOWN
    if name == "isinstance":
        return type_test(subject, arguments.get(1) or UNKNOWN, node, frame)
    if name == "type":
        return subject.cls if isinstance(subject, Instance) else TypeOf(subject)
    return constant(is_tensor(subject)) if is_tensor(subject) or is_python(subject) else UNKNOWN


@models("super")
def _super(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    method: Variables = frame
    while method.parent and not method.parent.scope.is_class:
        method = method.parent
    cls = arguments.get(0) or (method.parent and frame.run.classes.get(method.parent.scope))
    receiver = arguments.get(1) or next(iter(method.values.values()), UNKNOWN)
    classes = list(getattr(getattr(receiver, "cls", receiver), "ancestors", ()))
    return Super(receiver, classes[classes.index(cls) + 1 :]) if cls in classes else None


@models("eval")
def _eval(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    text = str(constant_of(arguments.get(0)))  # the usual way to name a class in a configuration
    return frame.evaluate(ast.copy_location(ast.Name(text, ast.Load()), node)) if text[:1].isupper() else None


@models("importlib.import_module")
def _import(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    module = constant_of(arguments.get(0, "name"))
    return frame.run.modules.resolve(Imported(module), frame.source.path) if isinstance(module, str) else None


@models("typing.cast", "typing_extensions.cast")
def _cast(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    declared = frame.annotation(next(iter(getattr(node, "args", ())), None))
    return declared_or(arguments.get(1, "val") or UNKNOWN, declared)


@models("copy.copy", "copy.deepcopy", "paddle.not_to_static", *_UNWRAPPED)
def _same(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    return _copied(arguments.get(0), 1 + 2 * name.endswith("deepcopy"))


def _copied(value: Value | None, depth: int) -> Value | None:
    if not (isinstance(value, Items) and depth):
        return replace(value, made=0) if isinstance(value, Tensor) else value
    items = value.items and [_copied(item, depth - 1) or UNKNOWN for item in value.items]
    return Items(value.kind, items, keys=value.keys, element=value.element)


@models("functools.wraps", "paddle.no_grad", "paddle.no_grad_", "paddle.enable_grad", "paddle.auto_cast")
def _transparent(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    return v.External("copy.copy")  # a decorator that gives what it takes


@models("functools.partial")
def _partial(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    first, rest = arguments.get(0), arguments._replace(positional=arguments.positional[1:])
    return first and (frame.invoke(first, rest, node) if api_name(first) == "to_static" else Partial(first, rest))


@invokes(Partial)
def _call_partial(callee: Partial, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    stored = callee.arguments
    keywords = tuple(dict((*stored.keywords, *arguments.keywords)).items())
    joined = Arguments(stored.positional + arguments.positional, keywords, stored.complete and arguments.complete)
    return frame.invoke(callee.function, joined, node)
