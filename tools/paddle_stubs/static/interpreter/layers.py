"""The methods of Paddle's layers and containers."""

from __future__ import annotations

import ast

from paddle_stubs.static import shapes
from paddle_stubs.static.interpreter import containers
from paddle_stubs.static.interpreter.attributes import adopt, attribute, set_attribute
from paddle_stubs.static.interpreter.containers import CONTAINERS, SUBLAYERS, contents, sequence
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import constant, constant_of, item_of, join, options, present
from paddle_stubs.static.overloads import result_of
from paddle_stubs.static.stubs import StubClass, StubFunction
from paddle_stubs.static.values import INPUT, NONE, TRUE, UNKNOWN, Arguments, Instance, Items, Tensor, Text, Value


def call_layer(layer: Instance, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    frame.run.watch.layer_called(layer, node)
    if frame.in_graph and arguments.fill is UNKNOWN:
        arguments = arguments._replace(fill=INPUT)
    return frame.invoke(attribute(layer, "forward", node, frame), arguments, node)


def call_method(layer: Instance, name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    first = arguments.get(0, "name", "mode", "fn", "sublayers", "layers")
    if name in ("__call__", "forward"):
        return (call_layer if name == "__call__" else _forward)(layer, arguments, node, frame)
    if name in ("train", "eval"):
        frame.run.store.write(frame.run.mode, constant(False) if name == "eval" else first or TRUE)
    elif name == "apply":
        for _, each in [("", layer), *_descendants(layer, deep=True)[0]]:
            frame.invoke(first or UNKNOWN, Arguments((each,)), node)
    elif name.startswith(("add_", "register_")):
        value = arguments.get(1, "sublayer", "module", "parameter", "tensor") or UNKNOWN
        set_attribute(layer, constant_of(first), value, node, frame)
        if value is UNKNOWN and name in ("add_sublayer", "add_module"):
            adopt(layer, constant_of(first), value, frame)
        return value
    elif name.endswith(("children", "sublayers", "modules")):
        found, exact = _descendants(layer, deep=not name.endswith("children"))
        found = [("", layer)] * (name.endswith("modules") or TRUE in arguments.values()) + found
        listed = Items(list, [Items(tuple, [Text(path), v]) if name[0] == "n" else v for path, v in found])
        return listed if exact else Items(list, element=item_of(listed))
    elif name in ("keys", "values", "items") and isinstance(held := layer.get(SUBLAYERS), Items):
        return containers.call_method(held, name, arguments, node, frame)
    elif name == "__init__":
        layer.arguments = arguments
        frame.run.watch.layer_built(layer, node)
    if layer.cls.names & CONTAINERS and name not in ("train", "eval", "apply"):
        _fill(layer, name, arguments, frame)
    return layer


def _fill(layer: Instance, method: str, arguments: Arguments, frame: Frame) -> None:
    held, given = layer.get(SUBLAYERS), [value for value in arguments.values() if value is not NONE]
    if not isinstance(held, Items):
        return
    added = Items(
        list, given if arguments.complete else None, element=item_of(Items(list, [*given, *arguments.unplaced]))
    )
    spread = "Sequential" not in layer.cls.names or method == "extend" or getattr(item_of(added), "kind", None) is dict
    if method != "append" and spread and len(given) == 1:
        inner = contents(present(given[0]))
        added = inner if isinstance(inner, Items) else sequence(inner)
    for index, value in enumerate([added.element] if added.items is None else added.items):
        key = added.keys[index] if added.kind is dict and added.keys else None
        if isinstance(value, Items) and value.items:  # a name and a layer
            key, value = value.items[0], value.items[-1]
        adopt(layer, constant_of(key), value, frame)
    if added.items is None or method in ("insert", "pop", "clear"):
        frame.run.store.write(Slot(held), Items(dict, element=item_of(held)))


def _descendants(layer: Instance, deep: bool) -> tuple[list[tuple[str | None, Value]], bool]:
    """The sublayers with their names, and whether those are all."""
    found: dict[Value, str | None] = {}
    pending, exact = [layer], True
    for parent in pending:
        held = parent.get(SUBLAYERS)
        held = held if isinstance(held, Items) else Items(dict, [] if isinstance(parent.cls, StubClass) else None)
        exact &= held.items is not None
        for key, child in [(UNKNOWN, held.element)] if held.items is None else zip(held.keys, held.items):
            for option in options(present(child)):
                pending += [option] if deep and isinstance(option, Instance) and option not in found else []
                found.setdefault(option, constant_of(key) if parent is layer else None)
    return [(name, child) for child, name in found.items()], exact


def _forward(layer: Instance, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    if "Sequential" in layer.cls.names:
        steps, result = sequence(layer), arguments.get(0, "input") or arguments.fill
        for step in [steps.element] if steps.items is None else steps.items:
            after = frame.invoke(step, Arguments((result,)), node)
            result = after if steps.items is not None else join(after, Tensor()) if isinstance(after, Tensor) else after
        return result
    stub = next(cls for cls in layer.cls.ancestors if isinstance(cls, StubClass))
    method = stub.attribute("forward", layer)
    if stub.name == "Layer" or not isinstance(method, StubFunction):
        return frame.invoke(UNKNOWN, arguments, node)
    result = result_of(method, arguments)
    if stub.name == "Identity":
        return arguments.get(0, "input") or UNKNOWN
    if isinstance(result, Items) and result.items and stub.name in ("LSTM", "GRU", "SimpleRNN"):
        return Items(tuple, [shapes.result(stub.name, arguments, layer=layer), *result.items[1:]])
    built = layer.arguments or Arguments(complete=False)
    pools = "MaxPool" in stub.name and built.complete and len(built.positional) < 4 and not built.keyword("return_mask")
    return shapes.result(stub.name, arguments, layer=layer) if pools or isinstance(result, Tensor) else result
