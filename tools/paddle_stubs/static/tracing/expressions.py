"""Attributes, items, displays and comprehensions."""

from __future__ import annotations

import ast
from abc import abstractmethod
from typing import Any, Callable

from paddle_stubs.static.annotations import Holder
from paddle_stubs.static.arguments import Arguments
from paddle_stubs.static.stubs import StubClass, StubInstance
from paddle_stubs.static.tracing.names import is_property
from paddle_stubs.static.tracing.objects import (
    Blank,
    Environment,
    Function,
    Instance,
    LocalClass,
    Super,
    TensorArray,
)
from paddle_stubs.static.tracing.operators import Operators
from paddle_stubs.static.tracing.store import Namespace
from paddle_stubs.static.values import (
    UNKNOWN,
    Either,
    External,
    Items,
    Number,
    Tensor,
    Text,
    Value,
    constant,
    constant_of,
    join_all,
    present,
    share,
)


class Expressions(Operators):
    @abstractmethod
    def bind(self, target: ast.expr, value: Value, env: Environment) -> None: ...

    @abstractmethod
    def invoke(self, callee: Value, arguments: Arguments, node: ast.expr) -> Value: ...

    def evaluate(self, node: ast.expr, env: Environment) -> Value:
        if isinstance(node, ast.Name):
            return self.load(node, env)
        if isinstance(node, ast.Constant):
            return constant(node.value)
        evaluator: Callable[[Any, Environment], Value] = getattr(self, f"on_{type(node).__name__}", self._on_other)
        return evaluator(node, env)

    def _on_other(self, node: ast.expr, env: Environment) -> Value:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.evaluate(child, env)
        return UNKNOWN

    # Attributes and items

    def on_Attribute(self, node: ast.Attribute, env: Environment) -> Value:
        return self.attribute(self.evaluate(node.value, env), node)

    def attribute(self, owner: Value, node: ast.Attribute) -> Value:
        owner, name = present(owner), node.attr
        if isinstance(owner, Tensor):
            return self.tensor_member(owner, node)
        if isinstance(owner, Holder):
            return owner.member(name)
        if isinstance(owner, External):
            return External(f"{owner.name}.{name}")
        if isinstance(owner, Instance):
            found = self.use(self.instance_attribute(owner, name), node)
            return self.invoke(found, Arguments(), node) if is_property(found) else found
        if isinstance(owner, Super):
            ancestors = owner.instance.cls.ancestors
            later = ancestors[ancestors.index(owner.after) + 1 :] if owner.after in ancestors else []
            found = self.class_attribute(later, name, owner.instance)
            return self.invoke(found, Arguments(), node) if is_property(found) else found
        if isinstance(owner, LocalClass):
            return self.class_attribute(owner.ancestors, name, None)
        if isinstance(owner, StubInstance):
            return owner.cls.attribute(name, owner) or UNKNOWN
        if isinstance(owner, StubClass):
            return owner.attribute(name, None) or UNKNOWN
        if isinstance(owner, Items) and owner.kind is tuple and owner.items and name in owner.keys:
            return owner.items[owner.keys.index(name)]
        if isinstance(owner, Blank):
            return self.refuse(node, f"`{owner.name}` is None in a graph; decide on the device outside converted code")
        return UNKNOWN

    def on_Subscript(self, node: ast.Subscript, env: Environment) -> Value:
        owner, index = present(self.evaluate(node.value, env)), self.evaluate(node.slice, env)
        if isinstance(owner, Tensor):
            return self.operate(owner, "getitem", index)
        fixed = isinstance(owner, Items) and owner.items is not None
        layers = isinstance(owner, StubInstance) and "LayerList" in owner.cls.names
        if isinstance(index, Tensor) and (fixed or layers):
            return self.needs_value(node, "this index", "choose with `if`, or stack the items and index the tensor")
        if isinstance(owner, StubInstance) and owner.layers:
            return owner if isinstance(node.slice, ast.Slice) else join_all(owner.layers)
        if not isinstance(owner, Items):
            return Text() if isinstance(owner, Text) else UNKNOWN
        if isinstance(node.slice, ast.Slice):
            return _sliced(owner, node.slice)
        position = item_position(owner, index)
        return owner.element if position is None or owner.items is None else owner.items[position]

    def element(self, iterable: Value) -> Value:
        """What a loop over the value gives."""
        iterable = present(iterable)
        if isinstance(iterable, Items):
            return UNKNOWN if iterable.kind is dict else iterable.element
        if isinstance(iterable, Tensor):
            return self.operate(iterable, "getitem", Number(int))
        if isinstance(iterable, StubInstance) and iterable.cls.names & {"LayerList", "Sequential"}:
            return join_all(iterable.layers)
        return UNKNOWN

    # Displays

    def on_JoinedStr(self, node: ast.JoinedStr, env: Environment) -> Value:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                value = self.evaluate(part.value, env)
                if isinstance(value, Tensor) and part.conversion < 0 and getattr(part.format_spec, "values", None):
                    self.needs_value(node, "a format like `:.2f`", "return the tensor and format it outside")
        return Text()

    def on_Lambda(self, node: ast.Lambda, env: Environment) -> Value:
        return Function(self.index.scopes[node], env)

    def on_NamedExpr(self, node: ast.NamedExpr, env: Environment) -> Value:
        value = self.evaluate(node.value, env)
        while env.scope is None and env.parent:
            env = env.parent
        self.bind(node.target, value, env)
        return value

    def on_Tuple(self, node: ast.Tuple, env: Environment) -> Value:
        return self._sequence(tuple, node.elts, env)

    def on_List(self, node: ast.List, env: Environment) -> Value:
        return self._sequence(list, node.elts, env)

    def _sequence(self, kind: type, nodes: list[ast.expr], env: Environment) -> Value:
        values, listed = self.spread(nodes, env)
        for value in values:
            share(value)
        return Items(kind, values) if listed == len(values) else Items(kind, element=join_all(values))

    def spread(self, nodes: list[ast.expr], env: Environment) -> tuple[list[Value], int]:
        """The values with `*` unpacked, and how many of them are at known places.

        An iterable of unknown length gives one value that stands for all its items.
        """
        values: list[Value] = []
        listed = None
        for node in nodes:
            if not isinstance(node, ast.Starred):
                values.append(self.evaluate(node, env))
                continue
            iterable = self.evaluate(node.value, env)
            if isinstance(iterable, Items) and iterable.items is not None and iterable.kind is not dict:
                values += iterable.items
            else:
                listed = len(values) if listed is None else listed
                values.append(self.element(iterable))
        return values, len(values) if listed is None else listed

    def on_Dict(self, node: ast.Dict, env: Environment) -> Value:
        keys = [key and constant_of(self.evaluate(key, env)) for key in node.keys]
        values = [share(self.evaluate(value, env)) for value in node.values]
        if None in keys or len(set(keys)) < len(keys):
            return Items(dict, element=UNKNOWN if None in node.keys else join_all(values))
        return Items(dict, values, keys=keys)

    def on_ListComp(self, node: ast.ListComp | ast.GeneratorExp, env: Environment) -> Value:
        inner, length = self._generators(node.generators, env)
        element = share(self.evaluate(node.elt, inner))
        if length is None or isinstance(element, Either):
            return Items(list, element=element)
        return Items(list, [element] * length)

    on_GeneratorExp = on_ListComp

    def on_SetComp(self, node: ast.SetComp, env: Environment) -> Value:
        self.evaluate(node.elt, self._generators(node.generators, env)[0])
        return UNKNOWN

    def on_DictComp(self, node: ast.DictComp, env: Environment) -> Value:
        inner, _ = self._generators(node.generators, env)
        self.evaluate(node.key, inner)
        return Items(dict, element=self.evaluate(node.value, inner))

    def _generators(self, generators: list[ast.comprehension], env: Environment) -> tuple[Environment, int | None]:
        """The environment inside a comprehension, and the count of its items if that is known."""
        inner = Environment(None, env, Namespace(lambda _: UNKNOWN, self.store.tick()), running=True)
        length = None
        for generator in generators:
            iterable = self.evaluate(generator.iter, env if generator is generators[0] else inner)
            if isinstance(iterable, TensorArray):
                self.refuse_array(iterable, generator.iter)
            for target in ast.walk(generator.target):
                if isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store):
                    inner.namespace.values[target.id] = UNKNOWN
            self.bind(generator.target, self.element(iterable), inner)
            for test in generator.ifs:
                if isinstance(self.evaluate(test, inner), Tensor):
                    self.needs_truth(test, "the `if` of a comprehension", "stack the items and index with a mask")
            if len(generators) == 1 and not generator.ifs and isinstance(iterable, Items) and iterable.items:
                length = len(iterable.items)
        return inner, length


def item_position(owner: Items, index: Value) -> int | None:
    key = constant_of(index)
    if owner.items is None or key is None:
        return None
    if owner.kind is dict:
        return owner.keys.index(key) if key in owner.keys else None
    return key if isinstance(key, int) and -len(owner.items) <= key < len(owner.items) else None


def _sliced(owner: Items, node: ast.Slice) -> Value:
    if owner.items is not None:
        try:
            bounds = [ast.literal_eval(bound) if bound else None for bound in (node.lower, node.upper, node.step)]
            return Items(owner.kind, owner.items[slice(*bounds)])
        except (ValueError, TypeError):  # not constants
            pass
    return Items(owner.kind, element=owner.element)
