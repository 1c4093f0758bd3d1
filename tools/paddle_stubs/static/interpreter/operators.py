"""Arithmetic, comparisons, and tests of type."""

from __future__ import annotations

import ast
import builtins
import numbers
import operator
from collections import abc
from collections.abc import Iterator
from functools import cache

from paddle_stubs.static import shapes, values as v
from paddle_stubs.static.annotations import standard_name, symbol
from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.containers import concatenated, contents
from paddle_stubs.static.interpreter.handlers import evaluates
from paddle_stubs.static.interpreter.objects import Function, LocalClass, TypeOf
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.knowledge import (
    agreed,
    constant,
    fold,
    is_key,
    is_known,
    is_python,
    item_of,
    options,
    present,
    some,
    truth,
)
from paddle_stubs.static.stubs import api_name
from paddle_stubs.static.values import (
    BOOL,
    INPUT,
    NONE,
    NUMBER,
    UNKNOWN,
    Arguments,
    Instance,
    Items,
    Number,
    Tensor,
    Text,
    Value,
)

# The special method behind an operator, where it is not the name of its node in lower case.
_METHODS = {"Mult": "mul", "Div": "truediv", "MatMult": "matmul", "NotEq": "ne", "LtE": "le", "GtE": "ge"}
_FOLDED = {"add", "sub", "mul", "truediv", "floordiv", "mod", "pow"}
_STANDARD = {"builtins": builtins, "numbers": numbers, "collections.abc": abc, "typing": abc}
_MAX_POWER = 64


@cache
def _method(op: ast.AST) -> str:
    return _METHODS.get(type(op).__name__) or type(op).__name__.lower().removeprefix("bit")


def _on_tensors(method: str, left: Value, right: Value) -> Value:
    if left is v.TENSOR:
        return shapes.result(method, Arguments((left, right)))
    tensors = [side for side in (left, right) if isinstance(side, Tensor)]
    if all(tensor.assumed for tensor in tensors):
        return v.ASSUMED
    ordered = (left, right) if left is tensors[0] or method == "matmul" else (right, left)
    return shapes.result(method, Arguments(ordered), eager=any(tensor.eager for tensor in tensors))


@evaluates(ast.BinOp)
def _binary_operation(node: ast.BinOp, frame: Frame) -> Value:
    left, right = frame.evaluate(node.left), frame.evaluate(node.right)
    if isinstance(node.op, ast.BitOr) and any(
        isinstance(s, (v.Class, v.Alias)) or standard_name(s) for s in (left, right)
    ):
        return v.Alias(node, frame.lookup)
    return binary(left, node.op, right, node, frame)


def binary(left: Value, op: ast.operator, right: Value, node: Located, frame: Frame) -> Value:
    left, right, method = present(left), present(right), _method(op)
    if verdict := frame.run.watch.operated(left, op, right, node):
        return verdict
    if isinstance(left, Text):
        return (fold(getattr(operator, method), left, right) if method in ("add", "mod") else None) or Text()
    if isinstance(left, Items) or isinstance(right, Items):
        return _combined(left, method, right)
    if isinstance(left, Tensor) or isinstance(right, Tensor):
        return _on_tensors(method, left, right)
    if not (isinstance(left, Number) and isinstance(right, Number)):
        return next((side for side in (left, right) if side in (INPUT, v.ARRAY)), UNKNOWN)
    if left.kind is None or right.kind is None or method not in _FOLDED:
        return NUMBER
    bounded = method != "pow" or abs(right.constant or 0) <= _MAX_POWER
    kind = float if method == "truediv" or float in (left.kind, right.kind) else None if method == "pow" else int
    return (fold(getattr(operator, method), left, right) if bounded else None) or Number(kind)


def _combined(left: Value, method: str, right: Value) -> Value:
    """`+` or `*` with a sequence."""
    items, other = (left, right) if isinstance(left, Items) else (right, left)
    assert isinstance(items, Items)
    if method == "add" and isinstance(other, Items):
        return concatenated(items.kind, [items, other])
    if method != "mul" or isinstance(other, Tensor):
        return UNKNOWN
    count = getattr(other, "constant", None)
    exact = items.items is not None and isinstance(count, int) and count <= v.MAX_ITEMS
    return Items(items.kind, (items.items or ()) * (count or 0) if exact else None, element=item_of(items))


@evaluates(ast.Compare)
def _comparison(node: ast.Compare, frame: Frame) -> Value:
    if len(node.ops) == 1:
        return _compare(frame.evaluate(node.left), node.ops[0], frame.evaluate(node.comparators[0]), node, frame)
    operands = [frame.evaluate(operand) for operand in (node.left, *node.comparators)]
    results = [_compare(*triple, node, frame) for triple in zip(operands, node.ops, operands[1:])]
    if any(isinstance(result, Tensor) and not result.assumed for result in results[:-1]):
        return frame.run.watch.tested(node, "a chained comparison") or UNKNOWN
    if v.FALSE in results:
        return v.FALSE
    return v.TRUE if all(map(truth, results)) else BOOL if all(map(is_python, results)) else UNKNOWN


def _compare(left: Value, op: ast.cmpop, right: Value, node: ast.Compare, frame: Frame) -> Value:
    if verdict := frame.run.watch.operated(left, op, right, node):
        return verdict
    known, method = None, _method(op)
    if isinstance(left, TypeOf):
        outcome = type_test(left.subject, right, node, frame)
        known, left = truth(outcome), outcome
    elif method in ("in", "notin"):
        known = _contains(contents(present(right)), left)
    elif method in ("is", "isnot", "eq", "ne") and NONE in (left, right):
        known = agreed(map(_is_none, options(right if left is NONE else left)))
    elif method in ("is", "isnot") or isinstance(left, (Text, v.DType)) or isinstance(right, (Text, v.DType)):
        named = all(isinstance(side, v.DType) and side.name for side in (left, right))
        known = left == right if named or (is_key(left) and is_key(right) and method[0] in "ien") else None
    elif isinstance(present(left), Tensor) or isinstance(present(right), Tensor):
        return _on_tensors(method, present(left), present(right))
    else:
        python = is_python(left) and is_python(right)
        return fold(getattr(operator, method), left, right) or (BOOL if python else _undecided(NUMBER, left, right))
    return _undecided(BOOL, left, right) if known is None else constant(known != (method in ("notin", "isnot", "ne")))


def _undecided(result: Value, *operands: Value) -> Value:
    """The outcome of a test that the inputs decide; unknown if something that we cannot read does."""
    return result if all(map(is_known, operands)) else UNKNOWN


def _is_none(value: Value) -> bool | None:
    return (
        value is NONE
        if is_known(value) or isinstance(value, (Tensor, Instance, v.Holder)) or value is v.ARRAY
        else None
    )


def _contains(container: Value, value: Value) -> bool | None:
    if not isinstance(container, Items):
        return truth(fold(operator.contains, container, value) or UNKNOWN)
    members = container.items and (container.keys if container.kind is dict else container.items)
    if members is None or not (is_key(value) or members == ()):
        return None
    return value in members or (False if all(map(is_key, members)) else None)


def type_test(subject: Value, classes: Value, node: ast.expr, frame: Frame) -> Value:
    """The outcome of `isinstance(subject, classes)`."""
    named = list(_classes(classes))
    frame.run.watch.type_tested(subject, named, node)
    known = agreed(some({_is_instance(option, cls, frame) for cls in named}) for option in options(subject))
    return constant(known) if known is not None else BOOL if isinstance(subject, v.Either) else UNKNOWN


def _classes(value: Value) -> Iterator[Value]:
    if isinstance(value, v.Alias):
        parts = [part for part in ast.walk(value.expression) if isinstance(part, ast.BinOp)]
        sides = [side for part in parts for side in (part.left, part.right) if side not in parts]
        yield from [symbol(side, value.lookup) for side in sides] or [UNKNOWN]
    else:
        yield from value.items if isinstance(value, Items) and value.items else [value]


def _is_instance(value: Value, cls: Value, frame: Frame) -> bool | None:
    if cls is frame.run.stubs.tensor or api_name(cls) in ("Variable", "Value"):
        if frame.in_graph and api_name(cls) != "Value":
            return False  # whatever the value is
        return False if is_python(value) else True if isinstance(value, Tensor) and not value.assumed else None
    module, _, name = getattr(cls, "name", "").rpartition(".")
    real = getattr(_STANDARD.get(module), name, None)
    foreign = isinstance(cls, v.Class) or module == "numpy" or (isinstance(real, type) and real is not object)
    if isinstance(value, Instance):
        whole = not isinstance(value.cls, LocalClass) or value.cls.whole
        return cls in value.cls.ancestors or (False if whole and foreign and module != "collections.abc" else None)
    if isinstance(real, type) and (value is NONE or isinstance(value, (Number, Text, Items))):
        kind = type(None) if value is NONE else getattr(value, "kind", str)
        return issubclass(kind, real) if kind else None
    plain = isinstance(value, (Text, Items, Function, v.Class)) or value is NONE or getattr(value, "kind", None)
    return False if foreign and (plain or (isinstance(value, Tensor) and not value.assumed)) else None
