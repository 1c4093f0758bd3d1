"""Type expressions in which every name knows the module that defines it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Name:
    """`path` as defined in `module`, with its type arguments. An empty path is the module itself."""

    module: str
    path: str = ""
    args: tuple[Type, ...] = ()

    def __getitem__(self, args: Type | tuple[Type, ...]) -> Name:
        return replace(self, args=args if isinstance(args, tuple) else (args,))

    @property
    def bare(self) -> Name:
        return Name(self.module, self.path) if self.args else self

    def __str__(self) -> str:
        return f"{self.module}.{self.path}" if self.path else self.module


@dataclass(frozen=True)
class Union:
    members: tuple[Type, ...]


@dataclass(frozen=True)
class Group:
    """The bracketed parameter list of a Callable."""

    items: tuple[Type, ...]


@dataclass(frozen=True)
class Constant:
    """`None`, `...`, `()` or a value inside Literal, as source text."""

    text: str


Type = Name | Union | Group | Constant

NONE = Constant("None")
ELLIPSIS = Constant("...")
ANY = Name("typing", "Any")
INCOMPLETE = Name("_typeshed", "Incomplete")
SELF = Name("typing_extensions", "Self")
LITERAL = Name("typing", "Literal")
BOOL, INT, FLOAT, STR, OBJECT, LIST, TUPLE, DICT = (
    Name("builtins", name) for name in ("bool", "int", "float", "str", "object", "list", "tuple", "dict")
)
SEQUENCE, MAPPING, CALLABLE, GENERATOR, ITERATOR = (
    Name("collections.abc", name) for name in ("Sequence", "Mapping", "Callable", "Generator", "Iterator")
)
TENSOR = Name("paddle.tensor.tensor", "Tensor")
LAYER = Name("paddle.nn.layer.layers", "Layer")
PROFILE = "paddle_stubs_profile"  # the module that holds the switches
OPTION, ABSENT, CONSTANT = (Name(PROFILE, name) for name in ("Option", "Absent", "Constant"))


def members(type_: Type | None) -> tuple[Type, ...]:
    """The alternatives of a union; of anything else, itself."""
    if type_ is None:
        return ()
    return type_.members if isinstance(type_, Union) else (type_,)


def is_a(type_: Type | None, *generics: Name) -> bool:
    return isinstance(type_, Name) and type_.bare in generics


def arguments(type_: Type | None) -> tuple[Type, ...]:
    return type_.args if isinstance(type_, Name) else ()


def literal_values(type_: Type | None) -> list[str]:
    """The source text of every Literal value in a type."""
    literals = (member for member in members(type_) if is_a(member, LITERAL))
    return [value.text for literal in literals for value in arguments(literal) if isinstance(value, Constant)]


def unguarded(result: Type | None) -> Type | None:
    """The result of a function that lost the positional argument which its type guard spoke of."""
    return BOOL if isinstance(result, Name) and result.path in ("TypeGuard", "TypeIs") else result


def union(*types: Type) -> Type:
    """A flat union without repeats, with one Literal, and with None last."""
    flat = list(dict.fromkeys(member for type_ in types for member in members(type_)))
    values = tuple(dict.fromkeys(value for member in flat if is_a(member, LITERAL) for value in arguments(member)))
    merged = dict.fromkeys(LITERAL[values] if is_a(member, LITERAL) else member for member in flat)
    ordered = sorted(merged, key=lambda member: member == NONE)
    return ordered[0] if len(ordered) == 1 else Union(tuple(ordered))


def names_in(type_: Type | None) -> Iterator[Name]:
    match type_:
        case Name(args=parts):
            yield type_.bare
        case Union(parts) | Group(parts):
            pass
        case _:
            return
    for part in parts:
        yield from names_in(part)


def rewrite(type_: Type, change: Callable[[Type], Type]) -> Type:
    """Apply `change` to every part of a type, innermost first."""
    match type_:
        case Name(args=parts) if parts:
            type_ = type_[tuple(rewrite(part, change) for part in parts)]
        case Union(parts):
            type_ = union(*(rewrite(part, change) for part in parts))
        case Group(parts):
            type_ = Group(tuple(rewrite(part, change) for part in parts))
    return change(type_)
