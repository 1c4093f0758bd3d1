"""Reading and setting attributes."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace

from paddle_stubs.static import members, shapes, values as v
from paddle_stubs.static.annotations import declared_or
from paddle_stubs.static.interpreter.containers import CONTAINERS, SUBLAYERS, escape, position
from paddle_stubs.static.interpreter.modules import Module
from paddle_stubs.static.interpreter.objects import Blank, Converted, Function, LocalClass, Method, Super
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import constant, is_python, join, join_all, options, present
from paddle_stubs.static.stubs import StubClass, StubModule
from paddle_stubs.static.values import (
    NONE,
    UNBOUND,
    UNKNOWN,
    Arguments,
    Class,
    Instance,
    Items,
    Number,
    Tensor,
    Text,
    Value,
)

_LAYER_METHODS = members.words(
    """
    __init__ __call__ forward train eval apply add_sublayer add_module add_parameter register_buffer register_parameter
    children named_children sublayers named_sublayers modules named_modules
    """
)
_CONTAINER_METHODS = members.words("append extend insert update pop clear keys values items")
_NOT_ONLY_OF_TENSORS = members.words("values value layout offset rows cols sort split copy")


def attribute(owner: Value, name: str, node: ast.expr, frame: Frame) -> Value:
    """UNBOUND where an object certainly lacks it."""
    owner = present(owner)
    if isinstance(owner, Tensor) or owner is v.INPUT:
        return _of_tensor(owner if isinstance(owner, Tensor) else v.ASSUMED, name, node, frame)
    if isinstance(owner, v.Holder):
        return v.DType(name) if isinstance(owner, StubModule) and name in shapes.DTYPES else owner.member(name)
    if isinstance(owner, v.External):
        return v.External(f"{owner.name}.{name}")
    if isinstance(owner, Instance):
        return _of_instance(owner, name, node, frame)
    if isinstance(owner, (Class, Function)) and name == "__name__":
        return Text(owner.name if isinstance(owner, Class) else owner.scope.name)
    if isinstance(owner, (Class, Super)):
        classes, receiver = (owner.ancestors, owner) if isinstance(owner, Class) else (owner.classes, owner.receiver)
        return _inherited(classes, name, receiver, node, frame) or UNKNOWN
    if isinstance(owner, Items) and owner.kind is tuple:
        at = position(owner, Text(name))
        return owner.items[at] if owner.items and at is not None else UNKNOWN
    if isinstance(owner, (Items, Text)) or (owner is v.ARRAY and name in ("astype", "reshape", "copy")):
        return Method(owner, name)
    if isinstance(owner, v.Either):
        return join_all(attribute(option, name, node, frame) for option in owner.options)
    if isinstance(owner, Blank) and isinstance(node, ast.Attribute):
        frame.run.watch.member(owner, node)
    return UNKNOWN


def _of_tensor(tensor: Tensor, name: str, node: ast.expr, frame: Frame) -> Value:
    if tensor.assumed and name in _NOT_ONLY_OF_TENSORS:
        return UNKNOWN
    if isinstance(node, ast.Attribute) and (verdict := frame.run.watch.member(tensor, node)):
        return verdict
    if name == "shape":
        axes = tensor.axes and [v.NUMBER if axis == v.DYNAMIC and not frame.converted else axis for axis in tensor.axes]
        return Items(list, axes, element=v.NUMBER if frame.in_graph else v.INT)
    if name in ("dtype", "ndim"):
        return (
            v.DType(tensor.dtype) if name == "dtype" else v.INT if tensor.axes is None else constant(len(tensor.axes))
        )
    if frame.in_graph and (name in members.BLANK or name == "size"):
        return v.GRAPH_ONLY if name == "size" else Blank(name)
    return frame.run.stubs.tensor.attribute(name, v.TENSOR if tensor.assumed else tensor) or UNKNOWN


def _of_instance(instance: Instance, name: str, node: ast.expr, frame: Frame) -> Value:
    run, value = frame.run, instance.get(name) or UNBOUND
    if name == "training" and instance.is_layer:
        return v.FALSE if run.mode.read() == v.FALSE else v.TRUE if run.mode.read() in (UNBOUND, v.TRUE) else UNKNOWN
    if value is UNBOUND and name == "network" and "Model" in instance.cls.names and instance.arguments:
        return instance.arguments.get(0, name) or UNKNOWN
    if value is UNBOUND:
        lacking = UNBOUND if instance.whole and name[:2] != "__" and name not in run.clobbered else UNKNOWN
        value = _inherited(instance.cls.ancestors, name, instance, node, frame) or lacking
    if value is NONE or isinstance(value, (Number, Tensor, Items)):
        run.watch.attribute_read(Slot(instance, name), node)
    if value is UNKNOWN or value is UNBOUND:
        for cls in instance.cls.ancestors:
            if isinstance(cls, LocalClass) and name in cls.body.scope.declared:
                return declared_or(UNKNOWN, cls.body.annotation(cls.body.scope.declared[name].annotation))
    if name in run.clobbered and is_python(value) and not isinstance(value, (Function, Method, Converted, Instance)):
        return UNKNOWN
    return instance.cls if name == "__class__" else value


def _inherited(classes: Sequence[Class], name: str, receiver: Value, node: ast.expr, frame: Frame) -> Value | None:
    """A member of the first class that has it, as read from an instance or a class."""
    instance = receiver if isinstance(receiver, Instance) else None
    for cls in classes:
        if isinstance(cls, StubClass):
            modelled = name in _LAYER_METHODS or (name in _CONTAINER_METHODS and cls.names & CONTAINERS)
            if modelled and ("Layer" in cls.names if instance else name == "apply" and "PyLayer" in cls.names):
                return Method(receiver, name)
            if found := cls.attribute(name, instance):
                return found
        elif isinstance(cls, LocalClass) and name in cls.body.values:
            value = _bound(cls.body.values[name], receiver)
            is_property = isinstance(value, Function) and value.scope.decorators & {"property", "cached_property"}
            return frame.invoke(value, Arguments(), node) if is_property and instance else value
    return None


def _bound(value: Value, receiver: Value) -> Value:
    if isinstance(value, v.Either):  # a method that may have been replaced
        return join_all(_bound(option, receiver) for option in value.options)
    if isinstance(value, Converted) and value.target:
        return Converted(_bound(value.target, receiver), value.full_graph, value.input_spec)
    if not isinstance(value, Function) or value.receiver or "staticmethod" in value.scope.decorators:
        return value
    if "classmethod" in value.scope.decorators:
        return replace(value, receiver=receiver.cls if isinstance(receiver, Instance) else receiver)
    return Function(value.scope, value.closure, receiver, value.exposed) if isinstance(receiver, Instance) else value


def set_attribute(owners: Value, name: str | None, value: Value, node: ast.expr, frame: Frame) -> None:
    """`name` is None where it cannot be told."""
    run, owners = frame.run, present(owners)
    for owner in options(owners):
        holder = (
            owner.body if isinstance(owner, LocalClass) else owner.namespace if isinstance(owner, Module) else owner
        )
        if isinstance(holder, v.Namespace) and name:
            slot = Slot(holder, name)
            run.watch.attribute_set(slot, value, node)
            run.write(slot, value if owner is owners else join(slot.read(), value), node)
        elif isinstance(owner, Tensor):
            if isinstance(node, ast.Attribute):
                run.watch.member(owner, node)
        elif isinstance(owner, Instance):
            owner.whole = False
        else:
            run.clobbered.add(name or "")
            escape([value], frame)
        if isinstance(owner, Instance) and owner.is_layer:
            adopt(owner, name, value, frame, surely=False)


def adopt(layer: Instance, name: str | None, value: Value, frame: Frame, surely: bool = True) -> None:
    """Let a layer hold a sublayer, a parameter or a buffer."""
    frame.run.registered.update(options(value))
    held = layer.get(SUBLAYERS)
    if isinstance(held, Items) and (surely or any(getattr(option, "is_layer", False) for option in options(value))):
        if held.items is None:
            content = Items(dict, element=join(held.element, value))
        else:
            entries = {**dict(zip(held.keys, held.items)), Text(name) if name else v.Marker(""): value}
            content = Items(dict, list(entries.values()), keys=list(entries))
        frame.run.store.write(Slot(held), content)
