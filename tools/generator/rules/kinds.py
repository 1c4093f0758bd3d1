"""Each parameter takes what its kind takes, but for the exceptions that the runtime has shown."""

from __future__ import annotations

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from generator.api import Api
from generator.expressions import (
    CONSTANT,
    FLOAT,
    INT,
    LITERAL,
    NONE,
    SEQUENCE,
    STR,
    TENSOR,
    Constant,
    Name,
    Type,
    arguments,
    literal_values,
    members,
    names_in,
    union,
)
from generator.inputs import INPUTS, kinds
from generator.model import Class, Function, Parameter, Signature, Variable
from generator.rules import unions
from generator.rules.unions import FLOATING, INTEGER, Unions

EXCEPTIONS = INPUTS / "exceptions.toml"

# Users override these, and a parameter that they annotate as `int` must not be narrower than ours.
_HOOKS = re.compile(r"forward|backward|step|update|set_epoch|on_\w+|__(?!init__)\w+__")
_FORM = re.compile(r"([+-])(\S+)")
_CASES = {"lower": str.lower, "upper": str.upper}

_Forms = dict[str, bool]  # whether each is taken


def follow_kinds(api: Api) -> int:
    rule, fixed = _Rule(api), _overridden(api)
    changed = 0
    for name, function in api.functions():
        is_private = function.name.startswith("_") and function.name != "__init__"
        if not is_private and name not in fixed and not ("." in name.path and _HOOKS.fullmatch(function.name)):
            before = function.signatures
            function.signatures = [rule.signature(name, function, signature) for signature in before]
            changed += function.signatures != before
    api.stale += [f"{EXCEPTIONS}: {idle} changes nothing" for idle in rule.idle()]
    return changed


def _overridden(api: Api) -> set[Name]:
    """The methods that Paddle's own subclasses override, as a user's will."""
    return {
        Name(base.module, f"{base.path}.{member}")
        for _, cls in api.classes()
        for base, _ in api.ancestors(cls)
        for member in cls.members
        if member != "__init__"
    }


def _exceptions() -> dict[str, _Forms]:
    found: dict[str, _Forms] = defaultdict(dict)
    for heading, functions in tomllib.loads(EXCEPTIONS.read_text("utf-8")).items():
        for function, parameters in functions.items():
            for parameter in parameters.split():
                found[f"{function}({parameter})"] |= {form: sign == "+" for sign, form in _FORM.findall(heading)}
    return found


class _Rule:
    def __init__(self, api: Api) -> None:
        self._api, self._unions = api, Unions(api)
        self._exceptions, self._used = _exceptions(), set[str]()

    def idle(self) -> list[str]:
        return sorted(self._exceptions.keys() - self._used)

    def signature(self, name: Name, function: Function, signature: Signature) -> Signature:
        owner = self._api.find(Name(name.module, name.path.removesuffix(".__init__")))
        builds_layer = isinstance(owner, Class) and self._api.is_layer(owner)
        label = kinds.label(str(name))

        def typed(parameter: Parameter) -> Parameter:
            if parameter.type is None:
                return parameter
            for field, stated in self._keyword_options(parameter.type):
                field.type = stated[self._type(f"{label}({field.name})", stated.args[0], tensors=False)]
            chooses = self._chooses(function, signature, parameter)
            is_setting = kinds.WITHOUT_TENSORS.match(label) and not any(map(unions.is_flat, members(parameter.type)))
            tensors = not (builds_layer or chooses or is_setting)
            type_ = self._type(f"{label}({parameter.name})", parameter.type, tensors=tensors, chooses=chooses)
            if builds_layer:
                type_ = self._as_constant(f"{label}({parameter.name})", type_)
            return replace(parameter, type=type_)

        return signature.map(typed)

    def _type(self, place: str, stated: Type, *, tensors: bool, chooses: bool = False) -> Type:
        """A type that needs no change keeps its spelling, unless it has a kind."""
        before = self._unions.spelt_out(stated)
        kind = self._kind(place, before)
        usual = self._as_kind(kind, before, tensors=tensors) if kind else before
        forms = {form: v for form, v in self._exceptions.get(place, {}).items() if not (chooses and form == "Tensor")}
        after = self._with_cases(unions.changed(usual, forms), forms)
        if set(after) != set(usual):
            self._used.add(place)
        if not kind and set(after) == set(before):
            return stated
        own = [*names_in(kind.takes)] if kind else [part for part in members(stated) if isinstance(part, Name)]
        aliases = [alias for alias in [*own, *kinds.parts_of(own)] if alias.module.startswith("paddle._typing")]
        # Under the gradual profile the aliases of numbers take tensors, which must not choose this overload.
        return self._unions.folded(after, [] if chooses and TENSOR not in after else aliases)

    def _kind(self, place: str, parts: list[Type]) -> kinds.Kind | None:
        plain = set(map(self._plain, parts))
        fitting = (kind for kind in kinds.KINDS if re.fullmatch(kind.names, place))
        return next((kind for kind in fitting if _fits(kind, plain)), None)

    def _plain(self, part: Type) -> Type:
        """What is left of a member in plain Python."""
        if unions.is_flat(part) and isinstance(part, Name) and part.bare == SEQUENCE:
            inside = [item for item in unions.items(part) if item not in (TENSOR, INTEGER, FLOATING)]
            return SEQUENCE[union(*inside)] if inside else part
        if part in (TENSOR, INTEGER, FLOATING):
            return NONE
        return STR if any(value.startswith("'") for value in literal_values(self._api.expanded(part))) else part

    def _as_kind(self, kind: kinds.Kind, stated: list[Type], *, tensors: bool) -> list[Type]:
        """Nothing that Paddle or an override states is lost."""
        own = [part for part in self._unions.spelt_out(kind.takes) if tensors or part != TENSOR]
        if kind.takes == kinds.PADDING:  # its nested sequences and options have many spellings
            return [*own, *(part for part in stated if part in (STR, NONE))]
        rest = (part for part in stated if part not in own and self._plain(part) not in members(kind.annotated))
        return [*own, *rest] if kind.takes != kinds.STR_PATH else unions.changed(stated, {"Path": True})

    def _as_constant(self, place: str, type_: Type) -> Type:
        """The gradual profile takes a 0-D tensor for a layer's number, as Paddle often does."""
        if self._exceptions.get(place, {}).get("Tensor") is False:
            self._used.add(place)
            return type_
        if set(members(type_)) <= {INT, FLOAT, NONE}:
            return union(*(part if part == NONE else CONSTANT[part] for part in members(type_)))
        return type_

    def _with_cases(self, parts: list[Type], forms: _Forms) -> list[Type]:
        declared = [value for value in literal_values(self._api.expanded(union(*parts))) if value.startswith("'")]
        cased = (case(option) for form, case in _CASES.items() if forms.get(form) for option in declared)
        added = [Constant(option) for option in dict.fromkeys(cased) if option not in declared]
        return [*members(union(*parts, LITERAL[tuple(added)]))] if added else parts

    def _chooses(self, function: Function, signature: Signature, parameter: Parameter) -> bool:
        """Whether a tensor in this place chooses another overload."""
        position = signature.parameters.index(parameter)
        rivals = (
            rival.type
            for other in function.signatures
            for place, rival in enumerate(other.parameters)
            if rival.type and rival.type != parameter.type and (place == position or rival.name == parameter.name)
        )
        return any(TENSOR in self._unions.spelt_out(rival) for rival in rivals)

    def _keyword_options(self, type_: Type) -> Iterator[tuple[Variable, Name]]:
        """The fields of `**kwargs: Unpack[...]` are parameters too."""
        for options in arguments(type_) if isinstance(type_, Name) and type_.path == "Unpack" else ():
            found = self._api.find(options) if isinstance(options, Name) else None
            for field in found.members.values() if isinstance(found, Class) else ():
                if isinstance(field, Variable) and isinstance(field.type, Name) and field.type.path == "NotRequired":
                    yield field, field.type


def _fits(kind: kinds.Kind, plain: set[Type]) -> bool:
    """Where a number shares its union with other things, some code tells them apart with `isinstance(value, int)`."""
    annotated = set(members(kind.annotated))
    return annotated <= plain if kind.takes in kinds.AMONG_OTHERS else annotated == plain - {NONE}
