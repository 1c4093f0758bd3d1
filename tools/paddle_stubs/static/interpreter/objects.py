"""Values that only the interpreter makes: the project's functions and classes, and what it models by itself."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from paddle_stubs.static.interpreter.variables import Variables
from paddle_stubs.static.scopes import Scope
from paddle_stubs.static.stubs import linearized
from paddle_stubs.static.values import Arguments, Class, Value


@dataclass(frozen=True)
class Function(Value):
    scope: Scope
    closure: Variables
    receiver: Value | None = None
    exposed: bool = False  # converted wherever it is defined: an entry point, or the wrapper that a decorator gave
    description, opaque = "a function", True


class LocalClass(Class):
    def __init__(self, name: str, body: Variables, bases: Sequence[Class], whole: bool) -> None:
        self.name, self.body = name, body
        self.ancestors = linearized(self, bases)
        self.names = {name for base in bases for name in base.names}
        self.whole = whole  # whether all of its bases are known


@dataclass(frozen=True)
class Method(Value):
    """A method of a string, a container or a layer that the interpreter models."""

    receiver: Value
    name: str
    description, opaque = "a function", True


@dataclass(frozen=True)
class Partial(Value):
    function: Value
    arguments: Arguments
    description, opaque = "a function", True


@dataclass(frozen=True)
class Super(Value):
    receiver: Value
    classes: Sequence[Class] = field(compare=False)


@dataclass(frozen=True)
class Converted(Value):
    """What `to_static` gives. Without a target it still waits for a function or layer."""

    target: Value | None
    full_graph: bool
    input_spec: Value | None


@dataclass(frozen=True)
class Blank(Value):
    """A property of a tensor that gives None in a graph."""

    name: str


@dataclass(frozen=True)
class TypeOf(Value):
    subject: Value
