"""Values for the functions, classes and objects that the checked file defines."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import Callable, NamedTuple

from paddle_stubs.static.annotations import Class
from paddle_stubs.static.scopes import FunctionNode, Scope
from paddle_stubs.static.stubs import StubClass
from paddle_stubs.static.tracing.store import Namespace
from paddle_stubs.static.values import UNKNOWN, Value


class Environment(NamedTuple):
    """Where names are looked up.

    A running environment belongs to a call that is being followed, statement by statement. In a resting one,
    a name is worked out on demand from the statements that bind it.
    """

    scope: Scope | None  # None for a comprehension
    parent: Environment | None
    namespace: Namespace
    running: bool


@dataclass(frozen=True)
class Function(Value):
    scope: Scope
    closure: Environment
    receiver: Value | None = None
    opaque = True

    @property
    def node(self) -> FunctionNode:
        node = self.scope.node
        assert not isinstance(node, (ast.Module, ast.ClassDef))
        return node

    def describe(self) -> str:
        return "a function"


class LocalClass(Class):
    def __init__(self, scope: Scope, attribute: Callable[[Instance, str], Value]) -> None:
        self.scope = scope
        self.ancestors: list[LocalClass | StubClass] = [self]
        self._instance = Instance(self, attribute)

    def instance(self, parameter: Value = UNKNOWN) -> Instance:
        return self._instance


class Instance(Value):
    """Stands for every instance of its class. Its attributes are kept under keys like "self.name"."""

    def __init__(self, cls: LocalClass, attribute: Callable[[Instance, str], Value]) -> None:
        self.cls = cls
        self.namespace = Namespace(lambda key: attribute(self, key.removeprefix("self.")))

    def describe(self) -> str:
        return "a layer" if self.opaque else "an object"


@dataclass(frozen=True)
class Super(Value):
    instance: Instance
    after: LocalClass


@dataclass(frozen=True)
class Converter(Value):
    """`to_static` with its options given, still waiting for a function or layer."""

    full_graph: bool
    input_spec: Value


class Conversion(NamedTuple):
    target: Value
    input_spec: Value


@dataclass(frozen=True)
class Blank(Value):
    """A property of a tensor that gives None in a graph."""

    name: str


@dataclass(frozen=True)
class TensorArray(Value):
    """What a list becomes when its length depends on a tensor condition."""

    name: str
    line: int  # of the condition


@dataclass(frozen=True)
class TypeOf(Value):
    """`type(subject)`."""

    subject: Value
