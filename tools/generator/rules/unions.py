"""Makes a parameter's union take the forms that run and refuse those that raise, and keeps it short with aliases."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from generator import verdicts as forms
from generator.api import Api
from generator.expressions import (
    ANY,
    ELLIPSIS,
    FLOAT,
    INT,
    LIST,
    NONE,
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
from generator.model import TypeAlias
from generator.verdicts import Verdict, Verdicts

_SHAPE_LIKE, _AXES_LIKE = (Name("paddle._typing.shape", name) for name in ("ShapeLike", "AxesLike"))
# In the order in which they get to claim the members of a union.
_ALIASES = (
    _SHAPE_LIKE,
    _AXES_LIKE,
    *(Name("paddle._typing.basic", name) for name in ("FloatLike", "IntLike")),
    *(Name("paddle._typing.shape", name) for name in ("WindowLike", "SizeLike", "SizeN")),
)

_INTEGER, _FLOATING, _NUMBER = (Name("numpy", name)[ANY] for name in ("integer", "floating", "number"))
_COMPLEX = Name("builtins", "complex")
_STR_PATH = Name("_typeshed", "StrPath")
_PATHS = (_STR_PATH, Name("os", "PathLike"), Name("pathlib", "Path"))
_CONTAINERS = (SEQUENCE, LIST, TUPLE, Name("collections.abc", "Iterable"))


@dataclass(frozen=True)
class Unions:
    api: Api

    def mend(self, type_: Type, verdicts: Verdicts) -> Type:
        """A type that needs no change keeps its spelling."""
        before = self._spelt_out(type_)
        # A tensor of another shape may run where ours raised, unless it only came in with the alias for all axes.
        doubtful = () if _AXES_LIKE in members(type_) else (forms.TENSOR, forms.items(forms.TENSOR))
        verdicts = {f: v for f, v in verdicts.items() if not (f in doubtful and v == Verdict.RAISES)}
        after = [_with_items(member, verdicts) for member in _with_containers(before, verdicts)]
        after = _with_scalars(after, verdicts, str)
        if type_ == _SHAPE_LIKE and verdicts.get(forms.INTEGER) == Verdict.RUNS:
            after.append(_INTEGER)  # a plain int is taken by the overload for torch's `zeros(2, 3)`
        return type_ if set(after) == set(before) else self._folded(after)

    def takes_tensor(self, type_: Type | None) -> bool:
        return type_ is not None and TENSOR in self._spelt_out(type_)

    def is_one_number(self, type_: Type) -> bool:
        """Where anything else is taken too, some code tells them apart, most often with `isinstance(value, int)`."""
        return set(self._spelt_out(type_)) <= {INT, FLOAT, _COMPLEX, TENSOR, NONE}

    def _spelt_out(self, type_: Type) -> list[Type]:
        """The members, with the aliases of numbers opened, inside flat sequences too."""
        found: list[Type] = []
        for member in members(type_):
            alias = self.api.find(member) if isinstance(member, Name) and not member.args else None
            if isinstance(alias, TypeAlias) and member not in {*names_in(alias.type)}:
                inside = self._spelt_out(alias.type)
                found += inside if {INT, FLOAT} & set(names_in(union(*inside))) else [member]
            elif isinstance(member, Name) and is_a(member, *_CONTAINERS) and member.args:
                opened = member[tuple(union(*self._spelt_out(item)) for item in member.args)]
                found.append(opened if _is_flat(opened) else member)
            else:
                found.append(member)
        return list(dict.fromkeys(found))

    def _folded(self, parts: list[Type]) -> Type:
        for alias in _ALIASES:
            inside = {_key(part) for part in self._spelt_out(alias)}
            if inside <= set(map(_key, parts)):
                parts = [alias if _key(part) in inside else part for part in parts]
        return union(*map(self._folded_items, parts))

    def _folded_items(self, member: Type) -> Type:
        if isinstance(member, Name) and _is_flat(member):
            return member[tuple(self._folded(list(members(item))) for item in member.args)]
        return member


def _key(member: Type) -> object:
    """The same for sequences whose items differ only in their order."""
    return frozenset(members(arguments(member)[0])) if is_a(member, SEQUENCE) and arguments(member) else member


def _items(container: Type) -> Iterator[Type]:
    return (part for item in arguments(container) if item != ELLIPSIS for part in members(item))


def _is_flat(member: Type) -> bool:
    return (
        is_a(member, *_CONTAINERS)
        and bool(arguments(member))
        and not any(is_a(i, *_CONTAINERS) for i in _items(member))
    )


def _with_containers(parts: list[Type], verdicts: Verdicts) -> list[Type]:
    """Where lists and tuples both run. `Sequence[str]` would let a bare string pass."""
    if not verdicts.get(forms.LIST) == verdicts.get(forms.TUPLE) == Verdict.RUNS:
        return parts
    kinds = {part.bare for part in parts if isinstance(part, Name) and part.args and is_a(part, *_CONTAINERS)}
    if kinds not in ({LIST}, {TUPLE}):
        return parts
    found: list[Type] = []
    for part in parts:
        if not is_a(part, *kinds) or not _is_flat(part):
            found.append(part)
        elif STR in (items := list(_items(part))) and STR not in parts:
            found += [LIST[union(*items)], TUPLE[union(*items), ELLIPSIS]]
        else:
            found.append(SEQUENCE[union(*items)])
    return found


def _with_items(member: Type, verdicts: Verdicts) -> Type:
    """Not in a list: it is invariant, so `list[int]` would no longer pass."""
    if not isinstance(member, Name) or not _is_flat(member) or is_a(member, LIST):
        return member
    return member[tuple(union(*_with_scalars(list(members(item)), verdicts, forms.items)) for item in member.args)]


def _with_scalars(parts: list[Type], verdicts: Verdicts, wrap: Callable[[str], str]) -> list[Type]:
    takes_floats = FLOAT in parts or _COMPLEX in parts
    choices: dict[str, Type] = {}
    if takes_floats or INT in parts:
        if _NUMBER not in parts:
            choices[forms.INTEGER] = _INTEGER
        if _NUMBER not in parts and takes_floats:
            choices[forms.FLOATING] = _FLOATING
        choices[forms.TENSOR] = TENSOR
    last = max((i for i, part in enumerate(parts) if part in (INT, FLOAT, _COMPLEX, _INTEGER, _FLOATING)), default=0)
    runs = [type_ for form, type_ in choices.items() if verdicts.get(wrap(form)) == Verdict.RUNS and type_ not in parts]
    raises = [type_ for form, type_ in choices.items() if verdicts.get(wrap(form)) == Verdict.RAISES]
    parts = [part for part in (*parts[: last + 1], *runs, *parts[last + 1 :]) if part not in raises]
    if verdicts.get(wrap(forms.PATH)) == Verdict.RUNS and not any(is_a(part, *_PATHS) for part in parts):
        return [_STR_PATH if part == STR else part for part in parts]
    return parts
