"""Reading and changing lists, dicts and the containers of layers."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Sequence

from paddle_stubs.static import shapes
from paddle_stubs.static.interpreter.state import Frame
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import constant_of, is_key, item_of, join, join_all, leaves, options, present
from paddle_stubs.static.rewriting import spelling
from paddle_stubs.static.values import (
    DYNAMIC,
    INPUT,
    INT,
    NONE,
    TENSOR,
    UNKNOWN,
    Arguments,
    Instance,
    Items,
    Tensor,
    Text,
    Value,
)

SUBLAYERS = "_sub_layers"
CONTAINERS = {"Sequential", "LayerList", "LayerDict", "ParameterList"}
_READING = {"count", "index"}


def contents(value: Value) -> Value:
    """A container of layers as the list or dict that it stands for; any other value as it is."""
    if not (isinstance(value, Instance) and value.cls.names & CONTAINERS):
        return value
    held = value.get(SUBLAYERS)
    held = held if isinstance(held, Items) else Items(dict)
    return held if "LayerDict" in value.cls.names else Items(list, held.items, keys=held.keys, element=held.element)


def sequence(value: Value) -> Items:
    """What a loop over the value goes through."""
    value = contents(present(value))
    if isinstance(value, Items):
        return value if value.kind is not dict else Items(list, None if value.items is None else value.keys)
    if isinstance(value, Tensor):
        row = value if value.assumed else shapes.result("getitem", Arguments((value, INT)), value.eager)
        size = value.axes[0] if value.axes else UNKNOWN
        in_graph = True if size == DYNAMIC else False if getattr(size, "kind", None) else None
        return Items(list, element=row, graph_length=in_graph)
    return Items(list, element=INPUT if value is INPUT else UNKNOWN, graph_length=False if value.opaque else None)


def iterate(value: Value, node: ast.expr, frame: Frame) -> Items:
    """The same where Python does the looping, as it does everywhere but in a converted `for` statement."""
    items = sequence(value)
    return Items(list, graph_length=None) if items.graph_length and frame.run.watch.iterated(items, node) else items


def concatenated(kind: type, parts: Sequence[Items]) -> Items:
    if all(part.items is not None for part in parts):
        return Items(kind, [item for part in parts for item in part.items or ()])
    return Items(kind, element=join_all(item_of(part) for part in parts if part.items != ()))


def position(owner: Items, index: Value) -> int | None:
    key = constant_of(index)
    if owner.kind is not dict and isinstance(key, int):
        return key if owner.items and -len(owner.items) <= key < len(owner.items) else None
    return owner.keys.index(index) if index in owner.keys else None


def item(owner: Items, index: Value) -> Value:
    if isinstance(index, Items) and index.kind is slice:
        bounds = [constant_of(b) for b in index.items or () if b is NONE or isinstance(constant_of(b), int)]
        if owner.items is None or len(bounds) != 3 or bounds[2] == 0:
            return Items(owner.kind, element=item_of(owner), graph_length=owner.graph_length)
        return Items(owner.kind, owner.items[slice(*bounds)])
    at = position(owner, index)
    missing = owner.kind is dict and owner.keys and is_key(index)
    return owner.items[at] if at is not None and owner.items else UNKNOWN if missing else item_of(owner)


def with_item(owner: Items, index: Value, value: Value) -> Items:
    at = position(owner, index)
    if owner.items is not None and at is not None:
        items = list(owner.items)
        items[at] = value
        return Items(owner.kind, items, keys=owner.keys)
    if owner.items is not None and owner.kind is dict and is_key(index):
        return Items(dict, (*owner.items, value), keys=(*owner.keys, index))
    element = value if owner.items == () else UNKNOWN if isinstance(index, Items) else join(item_of(owner), value)
    changed = Items(owner.kind, element=element, graph_length=owner.graph_length)
    changed.array_line = owner.array_line
    return changed


def updated(owner: Items, other: Value, keywords: Iterable[tuple[str, Value]] = ()) -> Items:
    """A dict after `update`, which takes a dict or pairs."""
    other = contents(other)
    if not isinstance(other, Items) or other.items is None:
        return Items(dict)
    pairs = zip(other.keys, other.items) if other.kind is dict else map(_pair, other.items)
    for key, value in (*pairs, *((Text(name), value) for name, value in keywords)):
        owner = with_item(owner, key, value)
    return owner


def _pair(value: Value) -> tuple[Value, Value]:
    items = value.items if isinstance(value, Items) else None
    return (items[0], items[1]) if items and len(items) == 2 else (UNKNOWN, UNKNOWN)


def change(owner: Items, content: Value, node: ast.expr, frame: Frame, method: str = "") -> None:
    owner.label = spelling(node)
    frame.run.write(Slot(owner), content, node, method)


def escape(values: Sequence[Value], frame: Frame) -> None:
    """What goes to code that is not followed may come back changed, or kept by a layer."""
    frame.run.registered.update(v for v in leaves(values) if isinstance(v, (Instance, Tensor)))
    for option in (option for value in values for option in options(value)):
        if isinstance(option, Items) and option.kind is not tuple:
            frame.run.store.write(Slot(option), UNKNOWN)


def call_method(owner: Items, name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    first, second = (*arguments.positional, None, None)[:2]
    if name in ("keys", "values", "items", "copy") or name in _READING:
        return _view(owner, name)
    if owner.kind is dict and first and name in ("get", "pop", "setdefault"):
        result, content = _looked_up(owner, name, first, second or NONE)
    elif owner.kind is dict and name == "update":
        result, content = NONE, updated(owner, first or Items(dict, []), arguments.keywords)
    else:
        result, content = _list_change(owner, name, first, second)
    region = frame.run.regions[-1] if frame.run.regions else None
    receiver = getattr(getattr(node, "func", None), "value", node)
    if region and owner.born < region.born and owner.kind is list and name in ("append", "pop"):
        content = Items(list, element=TENSOR, graph_length=True if isinstance(receiver, ast.Name) else None)
        content.array_line = owner.array_line or (region.node.lineno if content.graph_length else 0)
    if content is not owner:
        change(owner, content if arguments.complete else UNKNOWN, receiver, frame, name)
    return result


def _view(owner: Items, name: str) -> Value:
    if name == "items":
        pairs = None if owner.items is None else [Items(tuple, pair) for pair in zip(owner.keys, owner.items)]
        return Items(list, pairs, element=Items(tuple, [UNKNOWN, owner.element]))
    copy = Items(owner.kind if name == "copy" else list, owner.items, keys=owner.keys, element=owner.element)
    return sequence(owner) if name == "keys" else INT if name in _READING else copy


def _looked_up(owner: Items, name: str, key: Value, default: Value) -> tuple[Value, Items]:
    at = position(owner, key)
    if owner.items is None or not is_key(key):
        return join(item_of(owner), default), owner if name == "get" else with_item(owner, UNKNOWN, default)
    if at is None:
        return default, with_item(owner, key, default) if name == "setdefault" else owner
    rest = Items(dict, owner.items[:at] + owner.items[at + 1 :], keys=owner.keys[:at] + owner.keys[at + 1 :])
    return owner.items[at], rest if name == "pop" else owner


def _list_change(owner: Items, name: str, first: Value | None, second: Value | None) -> tuple[Value, Items]:
    items, at = list(owner.items or ()), -1 if first is None else constant_of(first)
    if first and name in ("append", "extend"):
        content = concatenated(list, [owner, Items(list, [first]) if name == "append" else sequence(first)])
        content.graph_length = False if owner.graph_length is False else None
        return NONE, content
    if owner.kind is list and owner.items is not None and isinstance(at, int):
        if name == "pop" and -len(items) <= at < len(items):
            return items.pop(at), Items(list, items)
        if name == "insert" and second:
            return NONE, Items(list, [*items[:at], second, *items[at:]])
        if name in ("reverse", "clear"):
            return NONE, Items(list, items[::-1] if name == "reverse" else [])
    return (item_of(owner), Items(list, element=item_of(owner))) if name == "pop" else (UNKNOWN, Items(owner.kind))
