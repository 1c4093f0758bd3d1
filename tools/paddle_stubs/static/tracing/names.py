"""What names and attributes hold."""

from __future__ import annotations

import ast
import builtins
import sys
from bisect import bisect_right
from dataclasses import replace
from functools import cache, partial

from paddle_stubs.static.annotations import Holder, admitted
from paddle_stubs.static.findings import Code, Located
from paddle_stubs.static.scopes import Binding, Imported, Index, Position, Scope
from paddle_stubs.static.stubs import StubClass, StubInstance, Stubs, api_name
from paddle_stubs.static.tracing.context import Context
from paddle_stubs.static.tracing.objects import Converter, Environment, Function, Instance, LocalClass
from paddle_stubs.static.tracing.store import Namespace, Slot
from paddle_stubs.static.values import (
    NONE,
    UNKNOWN,
    Alias,
    Either,
    External,
    Items,
    Lost,
    Number,
    Tensor,
    Text,
    Value,
    constant_of,
    hold,
    join_all,
    options,
    present,
    share,
)

_END: Position = (sys.maxsize, 0)
_MAX_BINDINGS = 16  # of one name, that are joined
_MAX_CHAIN = 32  # bindings that are worked out within one another, and classes in a hierarchy
_TRANSPARENT_DECORATORS = {
    *("staticmethod", "classmethod", "property", "setter", "override", "final", "abstractmethod"),
    *("no_grad", "enable_grad", "to_static", "not_to_static"),
}


def declared_or(value: Value, declared: Value) -> Value:
    """The value where something is known of it, and otherwise what its annotation admits."""
    if value is UNKNOWN:
        return declared
    if isinstance(value, Items) and isinstance(declared, Items) and value.items is None and value.element is UNKNOWN:
        return declared
    if isinstance(value, StubInstance) and isinstance(declared, StubInstance) and not value.layers:
        return replace(value, layers=declared.layers)
    return value


class Names(Context):
    def __init__(self, index: Index, stubs: Stubs) -> None:
        super().__init__(index, stubs)
        self._environments: dict[Scope, Environment] = {}
        self._classes: dict[Scope, LocalClass] = {}
        self._annotations: dict[ast.expr, Value] = {}
        self._bound: dict[int, Value] = {}
        self._attributes: dict[tuple[Instance, str], Value] = {}

    # Variables

    def slot(self, name: str, env: Environment) -> Slot:
        return Slot(self._owner(name, env).namespace, name)

    def _owner(self, name: str, start: Environment) -> Environment:
        env = start
        while env.parent is not None:
            scope = env.scope
            if scope is None:
                if name in env.namespace.values:
                    break
            elif name in scope.globals:
                return self.environment(self.index.module)
            elif name in scope.bindings and (env is start or not scope.is_class):
                break
            env = env.parent
        return env

    def load(self, node: ast.Name, env: Environment) -> Value:
        owner = self._owner(node.id, env)
        if owner is env and not env.running and env.scope:
            return self._resting_name(env.scope, node.id, (node.lineno, node.col_offset))
        value = self.use(Slot(owner.namespace, node.id).read(), node)
        if isinstance(value, Tensor) and not (owner.running or self.resting or self.frames[-1].converted):
            return UNKNOWN  # only converted code finds a graph value in place of a global tensor
        return value

    def assign(self, slot: Slot, value: Value, node: Located, unseen_by: str | None = None) -> None:
        """Write a variable. `unseen_by` names a method whose change to it Paddle does not notice."""
        if self.resting:
            return
        region = self.regions[-1] if self.regions else None
        if region and slot.namespace.born < region.born and (unseen_by or region.frame is not self.frames[-1]):
            unchanged = (value is NONE or constant_of(value) is not None) and value == slot.read()
            plain_attribute = slot.name.startswith("self.") and not (unseen_by or isinstance(value, Tensor))
            if not unchanged and not plain_attribute:
                line, name = region.node.lineno, slot.name
                if region.frame is self.frames[-1]:
                    how, advice = f"`{name}.{unseen_by}(...)`", f"assign a new value to `{name}` in the branch"
                else:
                    how = f"the write to `{name}` on line {node.lineno}"
                    advice = f"return the new value, and assign it to `{name}` in the branch"
                    node = region.frame.call or node
                message = f"{how} happens under the tensor condition on line {line}, unseen by Paddle; {advice}"
                region.hidden.setdefault(slot, Lost(Code.OUTER_WRITE, message, node))
        self.store.write(slot, hold(value))

    def annotation(self, node: ast.expr | None, env: Environment) -> Value:
        if node is None:
            return UNKNOWN
        if node not in self._annotations:
            self._annotations[node] = UNKNOWN  # for one that names itself, as in `date: date`
            self._annotations[node] = admitted(node, partial(self._type_name, env))
        value = self._annotations[node]
        return self._annotations.pop(node) if isinstance(value, (Items, Either)) else value  # those can change

    def _type_name(self, env: Environment, node: ast.Name) -> Value:
        scope = self._owner(node.id, env).scope
        if scope is None:
            return UNKNOWN
        bindings = scope.bindings.get(node.id, [])
        if len(bindings) == 1 and isinstance(source := bindings[0].source, (ast.Subscript, ast.BinOp, ast.Name)):
            return Alias(source, partial(self._type_name, self.environment(scope)))
        return self.environment(scope).namespace.initial(node.id)

    # Scopes that are not being run

    def environment(self, scope: Scope) -> Environment:
        if scope not in self._environments:
            parent = self.environment(scope.parent) if scope.parent else None
            namespace = Namespace(cache(lambda name: _detached(self._resting_name(scope, name, _END))))
            self._environments[scope] = Environment(scope, parent, namespace, running=False)
        return self._environments[scope]

    def resting_value(self, node: ast.expr, scope: Scope) -> Value:
        if self.resting >= _MAX_CHAIN:
            return UNKNOWN
        self.resting += 1
        value = self.evaluate(node, self.environment(scope))
        self.resting -= 1
        return value

    def worked_out(self, node: ast.expr, scope: Scope) -> Value:
        """Like `resting_value`, but once only, so that the expression may depend on itself."""
        if id(node) not in self._bound:
            self._bound[id(node)] = UNKNOWN
            self._bound[id(node)] = self.resting_value(node, scope)
        return self._bound[id(node)]

    def _resting_name(self, scope: Scope, name: str, position: Position) -> Value:
        bindings = scope.bindings.get(name)
        if bindings is None:
            return self._unbound_global(name)
        count = bisect_right(_Positions(bindings), position)
        if not count and scope.is_class and scope.parent:
            return Slot(self._owner(name, self.environment(scope.parent)).namespace, name).read()
        reaching = []
        for binding in reversed(bindings[max(0, count - _MAX_BINDINGS) : count]):
            reaching.append(binding)
            if binding.certain:
                break
        if not (reaching and reaching[-1].certain) and count > _MAX_BINDINGS:
            return UNKNOWN
        values = [self.bound_value(binding) for binding in reaching]
        # `try: import paddle`, with a stand-in where it is missing.
        from_paddle = [value for value in values if isinstance(value, Holder) or api_name(value)]
        imports = any(isinstance(binding.source, Imported) for binding in reaching)
        return self._settled(scope, name, join_all(from_paddle if imports and from_paddle else values))

    def _settled(self, scope: Scope, name: str, value: Value) -> Value:
        if name in scope.unsettled and not isinstance(value, Tensor):
            value = UNKNOWN
        declared = scope.declared.get(name)
        if declared and isinstance(declared.source, ast.expr):
            return declared_or(value, self.annotation(declared.source, self.environment(declared.scope)))
        return value

    def _unbound_global(self, name: str) -> Value:
        for module_name in reversed(self.index.star_imports):
            module = self.stubs.module(module_name)
            # Paddle's `__all__` has `sum`, `max` and `abs`, which then hide the built-ins.
            found = module.find(name) if module else None
            if found or (module_name == "typing" and name[0].isupper()):
                return found or External(f"typing.{name}")
        return External(f"builtins.{name}") if hasattr(builtins, name) else UNKNOWN

    def bound_value(self, binding: Binding) -> Value:
        if id(binding) not in self._bound:
            self._bound[id(binding)] = UNKNOWN  # for a binding that depends on itself
            self._bound[id(binding)] = share(self._work_out(binding))
        return self._bound[id(binding)]

    def _work_out(self, binding: Binding) -> Value:
        source, scope = binding.source, binding.scope
        if isinstance(source, Imported):
            return self.stubs.resolve(source)
        if isinstance(source, ast.expr):
            return self.resting_value(source, scope)
        if isinstance(source, ast.ClassDef):
            return self.local_class(self.index.scopes[source])
        if isinstance(source, ast.FunctionDef):
            return self.define(source, self.environment(scope))
        if isinstance(source, ast.arg) and scope.parent:
            if source.arg == scope.self_name:
                return self.as_entry_point(scope).receiver or UNKNOWN
            return self.annotation(source.annotation, self.environment(scope.parent))
        return UNKNOWN

    # Functions and classes

    def define(self, node: ast.FunctionDef, env: Environment) -> Value:
        """What a `def` binds. A decorator that we do not know may put anything in its place."""
        scope = self.index.scopes[node]
        if scope.parent and not scope.decorators <= _TRANSPARENT_DECORATORS:
            for decorator in node.decorator_list:
                value = self.resting_value(decorator, scope.parent)
                if not isinstance(value, Converter) and api_name(value) not in _TRANSPARENT_DECORATORS:
                    return UNKNOWN
        return Function(scope, env)

    def as_entry_point(self, scope: Scope) -> Function:
        """The function, bound to its own class if it is a method."""
        assert scope.parent is not None
        function = Function(scope, self.environment(scope.parent))
        return _bind(function, self.local_class(scope.parent).instance()) if scope.parent.is_class else function

    def local_class(self, scope: Scope) -> LocalClass:
        if scope not in self._classes:
            self._classes[scope] = cls = LocalClass(scope, self._initial_attribute)
            assert isinstance(scope.node, ast.ClassDef) and scope.parent
            found: list[LocalClass | StubClass] = [cls]
            for node in scope.node.bases:
                base = self.resting_value(node.value if isinstance(node, ast.Subscript) else node, scope.parent)
                if isinstance(base, (LocalClass, StubClass)):
                    found += base.ancestors
            cls.ancestors = list(dict.fromkeys(reversed(found)))[::-1][:_MAX_CHAIN]
            cls.instance().opaque = any(api_name(ancestor) == "Layer" for ancestor in cls.ancestors)
        return self._classes[scope]

    def instance_attribute(self, instance: Instance, name: str) -> Value:
        return Slot(instance.namespace, f"self.{name}").read()

    def _initial_attribute(self, instance: Instance, name: str) -> Value:
        if (instance, name) not in self._attributes:
            # The class's own comes first, since an assignment may wrap it: `self.forward = to_static(self.forward)`.
            self._attributes[instance, name] = UNKNOWN
            self._attributes[instance, name] = self.class_attribute(instance.cls.ancestors, name, instance)
            if assigned := self._assigned_attribute(instance, f"self.{name}"):
                self._attributes[instance, name] = assigned
        return self._attributes[instance, name]

    def _assigned_attribute(self, instance: Instance, key: str) -> Value | None:
        """Whatever any method assigns to the attribute, as far as that can hold at any time."""
        scopes = [cls.scope for cls in instance.cls.ancestors if isinstance(cls, LocalClass)]
        bindings = [binding for scope in scopes for binding in scope.bindings.get(key, [])]
        if not bindings:
            return None
        value = _settable(join_all(map(self.bound_value, bindings[:_MAX_BINDINGS])))
        if len(bindings) > _MAX_BINDINGS:
            value = UNKNOWN
        for scope in scopes:
            value = self._settled(scope, key if key in scope.bindings else key.removeprefix("self."), value)
            if isinstance(value, StubInstance) and key in scope.appended:
                value = replace(value, layers=(*value.layers, *map(self.bound_value, scope.appended[key])))
        return value

    def class_attribute(self, classes: list[LocalClass | StubClass], name: str, instance: Instance | None) -> Value:
        for cls in classes:
            if isinstance(cls, StubClass):
                return cls.attribute(name, instance) or UNKNOWN
            bindings = cls.scope.bindings.get(name)
            if bindings:
                first = self.bound_value(bindings[0])
                value = first if is_property(first) else self._resting_name(cls.scope, name, _END)
                if isinstance(value, Function):
                    return _bind(value, instance) if instance else _bind_class(value, cls)
                return self._settled(cls.scope, name, _settable(value))
        return UNKNOWN


class _Positions:
    """The positions of bindings, for `bisect`, which takes no key before Python 3.10."""

    def __init__(self, bindings: list[Binding]) -> None:
        self._bindings = bindings

    def __len__(self) -> int:
        return len(self._bindings)

    def __getitem__(self, index: int) -> Position:
        return self._bindings[index].position


def is_property(value: Value) -> bool:
    return isinstance(value, Function) and "property" in value.scope.decorators


def _bind(function: Function, instance: Instance) -> Function:
    if function.scope.decorators & {"staticmethod", "classmethod"}:
        return _bind_class(function, instance.cls)
    return Function(function.scope, function.closure, instance)


def _bind_class(function: Function, cls: LocalClass) -> Function:
    return replace(function, receiver=cls) if "classmethod" in function.scope.decorators else function


def _detached(value: Value) -> Value:
    """The value of an outer variable as a function finds it: a list may have changed since it was made."""
    if isinstance(value, Items) and value.kind is not tuple:
        return Items(value.kind, element=value.element)
    return join_all(map(_detached, options(value))) if len(options(value)) > 1 else value


def _settable(value: Value) -> Value:
    """The value of an attribute, which code elsewhere may set: its kind is trusted, and nothing more."""
    if value is NONE:
        return UNKNOWN
    if isinstance(present(value), (Number, Text)):
        return join_all(replace(o, constant=None) if isinstance(o, (Number, Text)) else o for o in options(value))
    return _detached(value)
