"""Calls of Python's own functions, and of the methods of lists and dicts."""

from __future__ import annotations

import ast

from paddle_stubs.static import members
from paddle_stubs.static.arguments import Arguments
from paddle_stubs.static.findings import Code
from paddle_stubs.static.stubs import StubInstance
from paddle_stubs.static.tracing.expressions import Expressions, item_position
from paddle_stubs.static.tracing.objects import Environment, Instance, Super, TensorArray, TypeOf
from paddle_stubs.static.tracing.operators import is_python
from paddle_stubs.static.tracing.store import Slot
from paddle_stubs.static.values import (
    BOOL,
    FALSE,
    GRAPH_ONLY,
    NONE,
    NUMBER,
    UNKNOWN,
    Items,
    Number,
    Tensor,
    Text,
    Value,
    constant_of,
    join,
    options,
    present,
    share,
)

_CASTS = {"bool": bool, "int": int, "float": float}
_MAX_RANGE = 64
_GROWING = {"extend", "insert", "update"}
_CHANGING = {"append", "pop", "remove", "clear", "sort", "reverse", "setdefault", "popitem", *_GROWING}


class BuiltinCalls(Expressions):
    def external_call(self, name: str, arguments: Arguments, node: ast.expr) -> Value:
        """A call of something that neither the stubs nor the file define."""
        module, _, function = name.rpartition(".")
        values = arguments.positional
        if module == "builtins" and arguments.complete:
            start = arguments.keyword("start") if function == "enumerate" else None
            if function in ("list", "tuple", "sum") and values:
                self.refuse_array(values[0], node)
            return self._builtin(function, (*values, start) if start else values, node)
        if name in ("typing.cast", "typing_extensions.cast") and len(values) == 2:
            return values[1]
        first = values[0] if values else UNKNOWN
        if isinstance(self.element(first) if function == "concatenate" else first, Tensor):
            numpy = name.startswith("numpy.") and name.removeprefix("numpy.") in members.NUMPY_REFUSING
            if numpy or (module == "math" and function not in ("prod", "fsum")):
                return self.needs_value(node, f"`{name}`", "keep the tensor, and use Paddle's op")
        forget(*arguments.values())
        return UNKNOWN

    def _builtin(self, name: str, values: tuple[Value, ...], node: ast.expr) -> Value:
        if name == "super":
            return self._super()
        if not values:
            return Items(list, []) if name == "list" else NONE if name == "print" else UNKNOWN
        first = present(values[0])
        if name in _CASTS:
            if isinstance(first, Tensor):
                if self.converting:
                    return GRAPH_ONLY
                self.needs_value(node, f"`{name}` in a function that Paddle does not convert", "use `astype`")
            return Number(_CASTS[name]) if is_python(first) else NUMBER
        if name == "len":
            if isinstance(first, Items) and first.graph_length is False:
                return Number(int, None if first.items is None else len(first.items))
            return Number(int) if first.opaque else NUMBER
        if name == "isinstance" and len(values) == 2:
            return self.type_test(node, *values)
        if name == "hasattr" and isinstance(first, Tensor) and constant_of(values[-1]) in members.MISSING:
            return FALSE
        if name in ("hasattr", "callable", "issubclass"):
            return BOOL
        if name == "type":
            return TypeOf(first)
        if name in ("str", "repr"):
            return Text()
        if name in ("abs", "round", "sum", "min", "max", "any", "all"):
            return self._reduction(name, first, values, node)
        if name == "range":
            return _range(values)
        if name in ("list", "tuple", "reversed", "enumerate", "zip"):
            return self._iteration(name, first, values)
        return NONE if name == "print" else UNKNOWN

    def _super(self) -> Value:
        function = self.frames[-1].function if self.frames and not self.resting else None
        owner = function and function.scope.parent
        if function and owner and owner.is_class and isinstance(function.receiver, Instance):
            return Super(function.receiver, self.local_class(owner))
        return UNKNOWN

    def _reduction(self, name: str, first: Value, values: tuple[Value, ...], node: ast.expr) -> Value:
        if name in ("abs", "round"):
            if not isinstance(first, Tensor):
                return NUMBER if isinstance(first, Number) else UNKNOWN
            return self.operate(first, "abs") if name == "abs" else self.needs_value(node, "`round`", "use `x.round()`")
        compared = values if name in ("min", "max") and len(values) > 1 else (self.element(first),)
        tensor = next((value for value in compared if isinstance(value, Tensor)), None)
        if tensor is None:
            return (
                BOOL if name in ("any", "all") else NUMBER if all(isinstance(v, Number) for v in compared) else UNKNOWN
            )
        if name == "sum":
            return self.operate(tensor, "radd", Number(int))
        if name in ("min", "max") and isinstance(node, ast.Call) and node.keywords:
            return UNKNOWN
        better = f"{name}imum" if len(values) > 1 else name
        return self.needs_truth(node, f"the built-in `{name}`", f"use `paddle.{better}`")

    def _iteration(self, name: str, first: Value, values: tuple[Value, ...]) -> Value:
        kind = tuple if name == "tuple" else list
        if (
            name in ("list", "tuple")
            and isinstance(first, Items)
            and first.kind is not dict
            and first.items is not None
        ):
            return Items(kind, first.items)
        python = all(graph_length(value) is False for value in (values if name == "zip" else [first]))
        element = self.element(first)
        start = None
        if name == "enumerate":
            start = Items(tuple, [values[1] if len(values) > 1 else Number(int, 0), element])
            element = Items(tuple, [Number(int) if python else NUMBER, element])
        elif name == "zip":
            element = Items(tuple, [self.element(value) for value in values])
        length = False if python or name in ("list", "tuple") else None
        return Items(kind, element=element, first=start, graph_length=length)

    def container_method(self, owner: Items, node: ast.Attribute, arguments: Arguments, env: Environment) -> Value:
        name, values = node.attr, arguments.positional
        if name not in _CHANGING:
            if name == "values":
                return Items(list, element=owner.element)
            if name == "items":
                return Items(list, element=Items(tuple, [UNKNOWN, owner.element]))
            return Items(owner.kind, owner.items, element=owner.element, keys=owner.keys) if name == "copy" else UNKNOWN
        changed: Value = Items(owner.kind, element=UNKNOWN)
        if name in ("append", "pop") and self.regions and not self.resting and owner.kind is list:
            changed = self._tensor_array(owner, node, values[:1] if name == "append" else (), env)
        elif name == "append" and values:
            item = share(values[0])
            items = None if owner.items is None else (*owner.items, item)
            changed = Items(list, items, element=item if owner.items == () else join(owner.element, item))
        result = owner.element if name == "pop" and owner.kind is list else UNKNOWN
        self.change(owner, changed, node.value, env, unseen_by=name if name in _GROWING else None)
        return result

    def _tensor_array(self, owner: Items, node: ast.Attribute, added: tuple[Value, ...], env: Environment) -> Value:
        """The list after `append` or `pop` under a tensor condition, which converts one that was there before it."""
        region = self.regions[-1]
        if not isinstance(node.value, ast.Name):
            return UNKNOWN
        slot = self.slot(node.value.id, env)
        if not slot.namespace.born or self.store.written_since(region.store_depth, slot):
            return UNKNOWN
        if region.frame is not self.frames[-1]:
            return Items(list, element=UNKNOWN)
        line = region.node.lineno
        wrong = next((item for item in (*added, *(owner.items or ())) if is_python(item)), None)
        if wrong:
            message = (
                f"`{slot.name}` changes length under the tensor condition on line {line}, "
                f"so it can hold only tensors, not {wrong.describe()}; use `paddle.to_tensor`"
            )
            self.report(node, Code.BRANCH_VALUES, message)
            return UNKNOWN
        return TensorArray(slot.name, line)

    def set_item(self, owner: Items, index: Value, value: Value, node: ast.Subscript, env: Environment) -> None:
        position, key = item_position(owner, index), constant_of(index)
        share(value)
        if owner.items is not None and position is not None:
            items = list(owner.items)
            items[position] = value
            changed = Items(owner.kind, items, keys=owner.keys)
        elif owner.items is not None and owner.kind is dict and key is not None:
            changed = Items(dict, (*owner.items, value), keys=(*owner.keys, key))
        else:
            sliced = isinstance(node.slice, ast.Slice)
            changed = Items(owner.kind, element=UNKNOWN if sliced else join(owner.element, value))
        self.change(owner, changed, node.value, env)

    def change(self, old: Items, new: Value, node: ast.expr, env: Environment, unseen_by: str | None = None) -> None:
        """Record a change to the container that `node` gives. It stays exact only where one name alone refers to it."""
        if self.resting:
            return
        slot: Slot | None = self.slot(node.id, env) if isinstance(node, ast.Name) else None
        if slot is None or old.holders > 1:
            old.forget()
            new = old if isinstance(new, Items) else new
        if slot is not None:
            self.assign(slot, new, node, unseen_by)


def forget(*values: Value) -> None:
    """Lists and dicts that go to code we do not follow may come back changed."""
    for value in values:
        for option in options(value):
            if isinstance(option, Items):
                option.forget()


def graph_length(iterable: Value) -> bool | None:
    """Whether a loop over the value is a graph loop; None when that cannot be told."""
    if isinstance(iterable, Items):
        return iterable.graph_length
    return False if isinstance(iterable, (StubInstance, Text)) and iterable.opaque else None


def _range(bounds: tuple[Value, ...]) -> Value:
    if any(isinstance(bound, Tensor) for bound in bounds):
        return Items(list, element=GRAPH_ONLY, graph_length=True)
    first = bounds[0] if len(bounds) > 1 else Number(int, 0)
    if not all(map(is_python, bounds)):
        return Items(list, element=NUMBER, first=first, graph_length=None)
    known = [int(b.constant) for b in bounds if isinstance(b, Number) and b.kind is int and b.constant is not None]
    if len(known) == len(bounds) <= 3 and 0 not in known[2:]:
        numbers = range(*known)[: _MAX_RANGE + 1]
        if len(numbers) <= _MAX_RANGE:
            return Items(list, [Number(int, number) for number in numbers])
    return Items(list, element=Number(int), first=first)
