"""What the checker knows of a value."""

from __future__ import annotations

import ast
import itertools
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Callable, NamedTuple

from paddle_stubs.static.findings import Report

MAX_ITEMS = 256

tick = itertools.count(1).__next__  # tells which of two things was made first


class Value:
    description = "a value"
    # True for what is certainly neither a tensor, a number, None nor a container: no graph can carry it.
    opaque = False

    def __str__(self) -> str:
        return self.description


class Marker(Value):
    """A value that is known by its identity alone."""

    def __init__(self, description: str) -> None:
        self.description = description


UNKNOWN: Value = Marker("another value")
UNBOUND: Value = Marker("nothing")
NONE: Value = Marker("None")
ARRAY: Value = Marker("a NumPy array")  # of several items
INPUT: Value = Marker("an input")  # a tensor if it is used as one, and otherwise a container or a setting


@dataclass(frozen=True)
class Tensor(Value):
    eager: bool = True  # False for what is a tensor only in a graph, like `x.item()`
    axes: tuple[Value, ...] | None = None  # as converted code finds them in `shape`
    dtype: str | None = None
    assumed: bool = False  # an input that nothing describes, which may yet be used as a container
    made: int = 0  # tells apart the tensors that exist before conversion
    description = "a tensor"


TENSOR = Tensor()
ASSUMED = Tensor(assumed=True)
GRAPH_ONLY = Tensor(eager=False)
DYNAMIC = Tensor(eager=False, axes=())  # the size of a dynamic axis


@dataclass(frozen=True)
class Number(Value):
    """A bool, int or float. One of unknown kind may also be a graph value, as the size of an unknown axis is."""

    kind: type | None = None
    constant: float | None = None

    def __str__(self) -> str:
        return "a number" if self.kind is None else "an int" if self.kind is int else f"a {self.kind.__name__}"


NUMBER, INT, BOOL = Number(), Number(int), Number(bool)
TRUE, FALSE = Number(bool, True), Number(bool, False)


@dataclass(frozen=True)
class Text(Value):
    constant: str | None = None
    description, opaque = "a string", True


@dataclass(frozen=True)
class DType(Value):
    name: str | None
    description, opaque = "a dtype", True


class Items(Value):
    """A list, tuple, dict or other iterable. The store changes it in place, so that its aliases see the change."""

    label = ""  # how the code spelled it when it last changed it
    lost: Lost | None = None
    array_line = 0  # of the tensor condition that has turned it into a tensor array

    def __init__(
        self,
        kind: type,
        items: Sequence[Value] | None = None,
        *,
        keys: Sequence[Value] = (),
        element: Value = UNKNOWN,
        graph_length: bool | None = False,
    ) -> None:
        self.kind = kind
        self.items = None if items is None or len(items) > MAX_ITEMS else tuple(items)
        self.keys = () if self.items is None else tuple(keys)  # of a dict or a named tuple, in the order of `items`
        self.element = element  # where `items` is not known, any one of them
        self.graph_length = graph_length  # whether a loop over it is a graph loop; None when that cannot be told
        self.born = tick()

    def get(self, name: str = "") -> Items:
        """A copy of the present content."""
        copy = Items.__new__(Items)
        vars(copy).update(vars(self))
        return copy

    def put(self, name: str, content: Value | None) -> None:
        new = content if isinstance(content, Items) else Items(self.kind, graph_length=None)
        self.items, self.keys, self.element, self.graph_length = new.items, new.keys, new.element, new.graph_length
        self.array_line, self.lost = new.array_line, content if isinstance(content, Lost) else new.lost

    def __str__(self) -> str:
        if not self.items:
            return f"{'a' if self.items is None else 'an empty'} {self.kind.__name__}"
        keys = ", ".join(repr(getattr(key, "constant", ...)) for key in self.keys)
        return f"a {self.kind.__name__} of {keys if self.kind is dict else len(self.items)}"


class Namespace:
    """The variables of a call or a module, or the attributes of an object."""

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.born = tick()

    def get(self, name: str) -> Value | None:
        return self.values.get(name)

    def put(self, name: str, value: Value | None) -> None:
        self.values[name] = value or UNBOUND


class Arguments(NamedTuple):
    positional: tuple[Value, ...] = ()
    keywords: tuple[tuple[str, Value], ...] = ()
    complete: bool = True  # False when `*` or `**` passes more than is listed
    unplaced: tuple[Value, ...] = ()  # positional ones from a `*` of unknown length on
    fill: Value = UNKNOWN  # stands for an input that is missing, or of which nothing is known

    def get(self, index: int, *names: str) -> Value | None:
        return self.positional[index] if index < len(self.positional) else self.keyword(*names)

    def keyword(self, *names: str) -> Value | None:
        return next((value for name, value in self.keywords if name in names), None) if self.keywords else None

    def after(self, receiver: Value | None) -> Arguments:
        return self if receiver is None else Arguments((receiver, *self.positional), *self[1:])

    def values(self) -> list[Value]:
        return [*self.positional, *dict(self.keywords).values()]


class Holder(Value):
    """A module, whose members code can name."""

    @abstractmethod
    def member(self, name: str) -> Value: ...


class Class(Value):
    description, opaque = "a class", True
    name: str
    ancestors: Sequence[Class]  # itself and its bases, in the order in which members are looked up
    names: set[str]  # of those that are Paddle's

    def instance(self) -> Value:
        """What an annotation that names the class admits."""
        return Instance(self)


class Instance(Namespace, Value):
    arguments: Arguments | None = None  # that a constructor of Paddle's took
    whole = False  # whether all of its construction was followed, so that what it lacks is known

    def __init__(self, cls: Class) -> None:
        super().__init__()
        self.cls = cls
        self.opaque = self.is_layer = "Layer" in cls.names
        self.description = "a layer" if self.is_layer else "an object"


@dataclass(frozen=True)
class Either(Value):
    """One of several values, as Python conditions decide."""

    options: tuple[Value, ...]

    def __str__(self) -> str:
        return " or ".join(dict.fromkeys(map(str, self.options)))


class Fact(NamedTuple):
    """A Python condition, and how it came out on the path being followed."""

    test: ast.expr
    holds: bool
    doubtful: bool = False  # the program may well never take this path


@dataclass(frozen=True)
class Lost(Value):
    """What a name holds once conversion has dropped its value. That does harm only if the name is read."""

    report: Report
    at_read: bool = False  # reported where it is read, rather than at its cause
    given: tuple[Fact, ...] = ()  # the Python conditions under which it is lost


@dataclass(frozen=True)
class External(Value):
    """Something imported or built in that neither the stubs nor the project describe, by its dotted name."""

    name: str


@dataclass(frozen=True)
class Alias(Value):
    """A type expression that is read only when an annotation names it."""

    expression: ast.expr
    lookup: Callable[[ast.Name], Value]
