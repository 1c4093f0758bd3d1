"""Names, attributes, items, displays and comprehensions."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from paddle_stubs.static import shapes, values as v
from paddle_stubs.static.annotations import standard_name
from paddle_stubs.static.interpreter import containers
from paddle_stubs.static.interpreter.attributes import attribute
from paddle_stubs.static.interpreter.handlers import evaluates
from paddle_stubs.static.interpreter.loops import may_unroll
from paddle_stubs.static.interpreter.objects import Function
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.knowledge import constant, constant_of, fold, is_tensor, item_of, join_all, present, truth
from paddle_stubs.static.values import INPUT, NONE, UNKNOWN, Arguments, Instance, Items, Tensor, Text, Value


@evaluates(object)
def _other(node: ast.expr, frame: Frame) -> Value:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            frame.evaluate(child)
    return UNKNOWN


@evaluates(ast.Constant)
def _constant(node: ast.Constant, frame: Frame) -> Value:
    return Items(slice, []) if node.value is ... else constant(node.value)


@evaluates(ast.Name)
def _name(node: ast.Name, frame: Frame) -> Value:
    if type(value := frame.values.get(node.id)) is Tensor and value:
        return value
    value = frame.use(frame.lookup(node), node)
    if isinstance(value, Tensor) and frame.in_graph and not (frame.converted or frame.holder(node.id).in_graph):
        return UNKNOWN  # only converted code finds a graph value in place of a global tensor
    return v.TRUE if node.id == "TYPE_CHECKING" else value


@evaluates(ast.Attribute)
def _attribute(node: ast.Attribute, frame: Frame) -> Value:
    value = frame.use(attribute(frame.evaluate(node.value), node.attr, node, frame), node)
    if isinstance(value, Tensor) and value.made and frame.in_graph and not frame.converted:
        return UNKNOWN  # as for a global
    return v.TRUE if node.attr == "TYPE_CHECKING" else value


@evaluates(ast.Slice)
def _slice(node: ast.Slice, frame: Frame) -> Value:
    return Items(slice, [frame.evaluate(bound) if bound else NONE for bound in (node.lower, node.upper, node.step)])


@evaluates(ast.Subscript)
def _subscript(node: ast.Subscript, frame: Frame) -> Value:
    owner = containers.contents(present(frame.evaluate(node.value)))
    if standard_name(owner) or isinstance(owner, v.Class):
        return v.Alias(node, frame.lookup)
    index = frame.evaluate(node.slice)
    if verdict := frame.run.watch.indexed(owner, index, node):
        return verdict
    if isinstance(owner, Items):
        return containers.item(owner, index)
    if isinstance(owner, Tensor) and not isinstance(index, Text):
        sliced = owner.assumed and (isinstance(node.slice, ast.Slice) or index is UNKNOWN)
        return owner if sliced else shapes.result("getitem", Arguments((owner, index)), owner.eager)
    if isinstance(owner, Instance) and isinstance(getter := attribute(owner, "__getitem__", node, frame), Function):
        return frame.invoke(getter, Arguments((index,)), node)
    return INPUT if owner is INPUT or isinstance(owner, Tensor) else Text() if isinstance(owner, Text) else UNKNOWN


@evaluates(ast.JoinedStr)
def _formatted(node: ast.JoinedStr, frame: Frame) -> Value:
    parts = []
    for part in node.values:
        value = frame.evaluate(part.value if isinstance(part, ast.FormattedValue) else part)
        if isinstance(part, ast.FormattedValue) and part.conversion < 0 and getattr(part.format_spec, "values", None):
            frame.run.watch.operated(Text("%f"), ast.Mod(), value, node)
            value = UNKNOWN
        parts.append(constant_of(fold(str, value)))
    return Text() if None in parts else constant("".join(parts))


@evaluates(ast.Lambda)
def _lambda(node: ast.Lambda, frame: Frame) -> Value:
    return Function(frame.source.index.scopes[node], frame)


@evaluates(ast.NamedExpr)
def _walrus(node: ast.NamedExpr, frame: Frame) -> Value:
    frame.bind(node.target, value := frame.evaluate(node.value))
    return value


@evaluates(ast.Tuple, ast.List, ast.Set)
def _display(node: ast.Tuple | ast.List | ast.Set, frame: Frame) -> Value:
    kind = tuple if isinstance(node, ast.Tuple) else list if isinstance(node, ast.List) else set
    if not any(isinstance(part, ast.Starred) for part in node.elts):
        return Items(kind, [frame.evaluate(part) for part in node.elts])
    values = [(frame.evaluate(part.value if isinstance(part, ast.Starred) else part), part) for part in node.elts]
    parts = [containers.iterate(x, p, frame) if isinstance(p, ast.Starred) else Items(list, [x]) for x, p in values]
    return containers.concatenated(kind, parts)


@evaluates(ast.Dict)
def _dict(node: ast.Dict, frame: Frame) -> Value:
    result = Items(dict, [])
    for key, part in zip(node.keys, node.values):
        index, value = key and frame.evaluate(key), frame.evaluate(part)
        result = containers.with_item(result, index, value) if index else containers.updated(result, value)
    return result


@evaluates(ast.ListComp, ast.GeneratorExp, ast.SetComp, ast.DictComp)
def _comprehension(node: ast.ListComp | ast.GeneratorExp | ast.SetComp | ast.DictComp, frame: Frame) -> Value:
    inner = Frame(frame.run, frame.source, frame.scope, frame, frame.converted)
    inner.inner = True
    inner.statement, items, exact = frame.statement, [], not isinstance(node, ast.SetComp)
    for certain in _rounds(node.generators, inner):
        exact &= certain
        part = ast.Tuple([node.key, node.value], ast.Load()) if isinstance(node, ast.DictComp) else node.elt
        items.append(inner.evaluate(part))
    result = Items(list, items) if exact else Items(list, element=join_all(items))
    return containers.updated(Items(dict, []), result) if isinstance(node, ast.DictComp) else result


def _rounds(generators: list[ast.comprehension], frame: Frame) -> Iterator[bool]:
    """Bind the targets for each item in turn, and tell whether that stands for exactly one item."""
    generator, *rest = generators
    source = containers.iterate(frame.evaluate(generator.iter), generator.iter, frame)
    exact = source.items is not None and may_unroll(frame, len(source.items))
    frame.values.update({part.id: UNKNOWN for part in ast.walk(generator.target) if isinstance(part, ast.Name)})
    for item in source.items or () if exact else [item_of(source)]:
        frame.run.steps += 1
        frame.bind(generator.target, item)
        verdicts = []
        for test in generator.ifs:
            if is_tensor(value := frame.evaluate(test)):
                frame.run.watch.tested(test, "the `if` of a comprehension")
            verdicts.append(truth(value))
            if verdicts[-1] is False:
                break
        else:
            yield from (exact and all(verdicts) and inner for inner in (_rounds(rest, frame) if rest else [True]))
