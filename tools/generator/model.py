"""The model of Paddle's API that the stages hand to one another. A type of None is one that nobody knows yet."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from generator.expressions import Name, Type, names_in


class Kind(IntEnum):
    POSITIONAL_ONLY = 0
    POSITIONAL = 1
    VAR_POSITIONAL = 2
    KEYWORD_ONLY = 3
    VAR_KEYWORD = 4


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind = Kind.POSITIONAL
    type: Type | None = None
    default: str | None = None  # source text

    @property
    def is_variadic(self) -> bool:
        return self.kind in (Kind.VAR_POSITIONAL, Kind.VAR_KEYWORD)


@dataclass(frozen=True)
class Signature:
    parameters: tuple[Parameter, ...]  # with `self` or `cls`
    result: Type | None = None
    note: str = ""  # the few words after `@overload`
    comment: str = ""  # an ignore comment with its reason
    deprecation: str = ""  # the message of `@deprecated` on this overload alone

    def parameter(self, name: str) -> Parameter | None:
        return next((parameter for parameter in self.parameters if parameter.name == name), None)

    def map(self, change: Callable[[Parameter], Parameter]) -> Signature:
        return replace(self, parameters=tuple(map(change, self.parameters)))


@dataclass(frozen=True)
class Decorator:
    """One of Paddle's decorators, with those of its arguments that are literals."""

    name: Name
    args: tuple[object, ...] = ()


@dataclass
class Function:
    name: str
    signatures: list[Signature]
    runtime: Signature  # the implementation, which has the real defaults
    has_receiver: bool = False  # the first parameter is `self` or `cls`
    modifiers: list[Name] = field(default_factory=list)  # decorators that the stub repeats
    decorators: list[Decorator] = field(default_factory=list)  # the other decorators
    is_native: bool = False  # an op implemented in C++
    is_exact: bool = False
    overridden: frozenset[str] = frozenset()  # the parameters whose types an override has changed
    has_implementation: bool = False  # a plain `def` ends its overloads
    summary: str = ""
    deprecation: str = ""  # the message of `@deprecated`


@dataclass
class Property:
    name: str
    type: Type | None
    is_writable: bool = False
    setter_type: Type | None = None
    comment: str = ""


@dataclass
class Variable:
    name: str
    type: Type | None = None
    value: str | None = None  # source text
    is_assigned_only: bool = False  # known from `self.name = ...` alone
    stored_parameter: str | None = None  # the constructor parameter that it always holds
    comment: str = ""


@dataclass
class EnumMember:
    name: str
    value: str


@dataclass
class TypeAlias:
    name: str
    type: Type


@dataclass
class TypeVariable:
    name: str
    factory: Name  # TypeVar, ParamSpec or NewType
    constraints: tuple[Type, ...]
    keywords: dict[str, Type]


@dataclass
class Reexport:
    """Another name for something defined elsewhere."""

    name: str
    target: Name
    is_static: bool = False  # a function in a class, which is not to be bound
    summary: str = ""


@dataclass
class Descriptor:
    """`name = type(argument)` in a class. Without an annotation, pyright lets a subclass put a method in its place."""

    name: str
    type: Type
    argument: str = ""  # a member of the same class


@dataclass
class Class:
    name: str
    bases: list[Type]
    members: dict[str, Declaration] = field(default_factory=dict)
    keywords: dict[str, Type] = field(default_factory=dict)
    modifiers: list[Name] = field(default_factory=list)
    comment: str = ""
    deprecation: str = ""
    summary: str = ""


Declaration = Function | Property | Variable | EnumMember | TypeAlias | TypeVariable | Reexport | Descriptor | Class


@dataclass
class Module:
    name: str
    is_package: bool
    members: dict[str, Declaration] = field(default_factory=dict)
    exported: list[str] | None = None  # `__all__`
    is_hand_written: bool = False


def walk(owner: Module | Class, prefix: str = "") -> Iterator[tuple[str, Module | Class, Declaration]]:
    """Every declaration below `owner`, with its dotted path and the module or class that holds it."""
    for name, member in list(owner.members.items()):
        yield prefix + name, owner, member
        if isinstance(member, Class):
            yield from walk(member, f"{prefix}{name}.")


def change_types(declaration: Declaration, change: Callable[[Type], Type]) -> None:
    """Replace each type that a declaration states itself; a class's members are declarations of their own."""

    def known(type_: Type | None) -> Type | None:
        return None if type_ is None else change(type_)

    match declaration:
        case Function():
            declaration.signatures = [
                replace(signature.map(lambda p: replace(p, type=known(p.type))), result=known(signature.result))
                for signature in declaration.signatures
            ]
        case Property():
            declaration.type, declaration.setter_type = known(declaration.type), known(declaration.setter_type)
        case Variable():
            declaration.type = known(declaration.type)
        case TypeAlias() | Descriptor():
            declaration.type = change(declaration.type)
        case TypeVariable():
            declaration.constraints = tuple(map(change, declaration.constraints))
            declaration.keywords = {key: change(value) for key, value in declaration.keywords.items()}
        case Class():
            declaration.bases = [change(base) for base in declaration.bases]
            declaration.keywords = {key: change(value) for key, value in declaration.keywords.items()}


def referenced_names(module: Module) -> set[Name]:
    """The names that a module's types mention."""
    found: set[Name] = set()

    def collect(type_: Type) -> Type:
        found.update(names_in(type_))
        return type_

    for _, _, declaration in walk(module):
        change_types(declaration, collect)
    return found
