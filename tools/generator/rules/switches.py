"""Where a generated stub asks the project's profile: options, and tensors that may be absent.

tools/paddle_stubs/profiles has the answers.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from generator.api import Api
from generator.expressions import (
    ABSENT,
    ANY,
    INT,
    LITERAL,
    OPTION,
    STR,
    TENSOR,
    Name,
    Type,
    arguments,
    is_a,
    literal_values,
    members,
    rewrite,
    union,
)
from generator.model import Class, Function, Parameter, Property, Signature, TypeAlias, Variable
from generator.read.live import TORCH

_MISSPELT = Name("paddle._typing.named", "Misspelt")


def _strings(type_: Type | None) -> set[str]:
    return {value for value in literal_values(type_) if value.startswith(("'", '"'))}


def _opened(type_: Type | None) -> Type | None:
    if type_ is None or STR in members(type_):
        return type_
    return rewrite(type_, lambda part: OPTION[part] if is_a(part, LITERAL) and _strings(part) else part)


def open_options(api: Api) -> int:
    """Every set of strings that a user passes or assigns is an `Option`."""
    changed = 0
    for _, function in api.functions():  # before the aliases, which they look into
        before = function.signatures
        function.signatures = _with_open_options(api, function)
        changed += function.signatures != before
    for _, _, declaration in api.declarations():
        if isinstance(declaration, (TypeAlias, Variable)) and declaration.type:
            declaration.type = _opened(declaration.type) or declaration.type
        elif isinstance(declaration, Property) and declaration.is_writable:
            declaration.setter_type = _opened(declaration.setter_type or declaration.type)
    return changed


def _with_open_options(api: Api, function: Function) -> list[Signature]:
    """An option that chooses among overloads stays closed in them, or the first would take every string."""

    def options(signature: Signature, name: str) -> frozenset[str]:
        parameter = signature.parameter(name)
        return frozenset(_strings(api.expanded(parameter.type)) if parameter else ())

    def opened(signature: Signature, closed: set[str]) -> Signature:
        return signature.map(lambda p: replace(p, type=api.expanded(p.type) if p.name in closed else _opened(p.type)))

    *signatures, last = function.signatures
    names = {parameter.name for parameter in last.parameters}
    choosing = {name for name in names if any(options(s, name) - options(last, name) for s in signatures)}
    if choosing:
        return [*(opened(s, choosing) for s in function.signatures), _for_any_option(api, function, choosing)]
    narrower = [{name for name in names if options(s, name) < options(last, name)} for s in signatures]
    return [*map(opened, signatures, narrower), opened(last, set())]


def _for_any_option(api: Api, function: Function, choosing: set[str]) -> Signature:
    def merged(parameter: Parameter) -> Parameter:
        types = [p.type for s in function.signatures if (p := s.parameter(parameter.name)) and p.type]
        if parameter.name in choosing:
            types = [api.expanded(type_) or type_ for type_ in types]
        return replace(parameter, type=_opened(union(*types)) if types else None)

    results = union(*(signature.result or ANY for signature in function.signatures))
    return replace(function.runtime.map(merged), result=results, note="an option that is not known", comment="")


def name_misspelt_options(api: Api) -> int:
    """Among overloads, mypy would list them all for a misspelt option, and lose the result."""

    def marked(function: Function, parameter: Parameter) -> Parameter:
        rivals = {rival.type for other in function.signatures if (rival := other.parameter(parameter.name))}
        # An option that chooses the overload stays as it is, or the overloads would overlap.
        if parameter.type is None or len(rivals) > 1 or {STR, INT} & {*members(api.expanded(parameter.type))}:
            return parameter
        is_option = _has_options(api, parameter.type)
        return replace(parameter, type=union(parameter.type, _MISSPELT)) if is_option else parameter

    changed = 0
    for _, function in api.functions():
        if len(before := function.signatures) > 1:
            function.signatures = [s if s.note == TORCH else s.map(partial(marked, function)) for s in before]
            changed += function.signatures != before
    return changed


def _has_options(api: Api, type_: Type | None) -> bool:
    parts = (
        inner for part in members(api.expanded(type_)) for inner in (arguments(part) if is_a(part, OPTION) else [part])
    )
    return any(map(_strings, parts))


def _layers(api: Api) -> list[Class]:
    return [cls for _, cls in api.classes() if api.is_layer(cls)]


def mark_absent_tensors(api: Api) -> int:
    """A layer's `Tensor | Any`, such as its bias, is None when switched off."""
    changed = 0
    for cls in _layers(api):
        for member in cls.members.values():
            if isinstance(member, (Variable, Property)) and set(members(member.type)) == {TENSOR, ANY}:
                member.type = union(TENSOR, ABSENT)
                changed += 1
    return changed
