"""A parameter's union as a list of members: open its aliases, add or drop a form of argument, and fold it again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from generator.api import Api
from generator.expressions import (
    ANY,
    CONSTANT,
    ELLIPSIS,
    FLOAT,
    INT,
    LIST,
    SEQUENCE,
    STR,
    TENSOR,
    TUPLE,
    Name,
    Type,
    arguments,
    is_a,
    members,
    names_in,
    union,
)
from generator.inputs.kinds import STR_PATH
from generator.model import TypeAlias

INTEGER, FLOATING, _NUMBER = (Name("numpy", name)[ANY] for name in ("integer", "floating", "number"))
_COMPLEX = Name("builtins", "complex")
_CONTAINERS = (SEQUENCE, LIST, TUPLE, Name("collections.abc", "Iterable"))


@dataclass(frozen=True)
class Unions:
    api: Api

    def spelt_out(self, type_: Type) -> list[Type]:
        """The members, with the aliases of numbers opened, inside flat sequences too."""
        found: list[Type] = []
        for member in members(type_):
            alias = self.api.find(member) if isinstance(member, Name) and not member.args else None
            if is_a(member, CONSTANT):
                found += self.spelt_out(arguments(member)[0])
            elif isinstance(alias, TypeAlias) and member not in {*names_in(alias.type)}:
                inside = self.spelt_out(alias.type)
                found += inside if {INT, FLOAT} & set(names_in(union(*inside))) else [member]
            elif isinstance(member, Name) and is_a(member, *_CONTAINERS) and member.args:
                opened = member[tuple(union(*self.spelt_out(item)) for item in member.args)]
                found.append(opened if is_flat(opened) else member)
            else:
                found.append(member)
        return list(dict.fromkeys(found))

    def folded(self, parts: list[Type], aliases: Iterable[Name]) -> Type:
        """Each alias in turn takes the place of its members, if they are all there."""
        for alias in aliases:
            inside = {key(part) for part in self.spelt_out(alias)}
            if inside <= set(map(key, parts)):
                parts = [alias if key(part) in inside else part for part in parts]
        return union(*(_with_items(part, lambda items: [self.folded(items, aliases)]) for part in parts))


def key(member: Type) -> object:
    """The same for sequences whose items differ only in their order."""
    return frozenset(items(member)) if is_a(member, SEQUENCE) and arguments(member) else member


def items(container: Type) -> Iterator[Type]:
    return (part for item in arguments(container) if item != ELLIPSIS for part in members(item))


def is_flat(member: Type) -> bool:
    is_container = is_a(member, *_CONTAINERS) and bool(arguments(member))
    return is_container and not any(is_a(item, *_CONTAINERS) for item in items(member))


def changed(parts: list[Type], forms: Mapping[str, bool]) -> list[Type]:
    """`forms` says of each form whether it is taken. `[form]` is a sequence of them."""
    inner = {form[1:-1]: is_taken for form, is_taken in forms.items() if form.startswith("[")}
    parts = _as_sequences(parts) if forms.get("Sequence") else parts

    def in_items(found: list[Type]) -> list[Type]:
        return _with_scalars(found, inner) if {INT, FLOAT, _COMPLEX} & set(found) else found

    return _with_scalars([_with_items(part, in_items) for part in parts], forms)


def _as_sequences(parts: list[Type]) -> list[Type]:
    """Lists and tuples alike. `Sequence[str]` would let a bare string pass."""
    found: list[Type] = []
    for part in parts:
        if not is_a(part, LIST, TUPLE) or not is_flat(part):
            found.append(part)
        elif STR in (inside := list(items(part))) and STR not in parts:
            found += [LIST[union(*inside)], TUPLE[union(*inside), ELLIPSIS]]
        else:
            found.append(SEQUENCE[union(*inside)])
    return found


def _with_items(member: Type, change: Callable[[list[Type]], list[Type]]) -> Type:
    """Not in a list: it is invariant, so `list[int]` would no longer pass."""
    if not isinstance(member, Name) or not is_flat(member) or is_a(member, LIST):
        return member
    return member[tuple(union(*change(list(members(item)))) for item in member.args)]


def _with_scalars(parts: list[Type], forms: Mapping[str, bool]) -> list[Type]:
    numbers = [position for position, part in enumerate(parts) if part in (INT, FLOAT, _COMPLEX, INTEGER, FLOATING)]
    numpy = [] if _NUMBER in parts else [INTEGER, FLOATING] if {FLOAT, _COMPLEX} & set(parts) else [INTEGER]
    meant = {"numpy": numpy, "np.integer": [INTEGER], "np.floating": [FLOATING], "Tensor": [TENSOR]}
    added, dropped = (
        [type_ for form, types in meant.items() if forms.get(form) is wanted for type_ in types]
        for wanted in (True, False)
    )
    end = max(numbers, default=0) + 1
    parts = [part for part in dict.fromkeys([*parts[:end], *added, *parts[end:]]) if part not in dropped]
    if "Path" in forms:
        old, new = (STR, STR_PATH) if forms["Path"] else (STR_PATH, STR)
        return [new if part == old else part for part in parts]
    return parts
