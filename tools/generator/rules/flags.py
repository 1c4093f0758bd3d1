"""Overloads that follow a flag: the flag is required where its default does not fit, and a plain `bool` works."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from generator.api import Api
from generator.expressions import ANY, BOOL, LITERAL, NONE, OBJECT, Type, is_a, literal_values, members, union
from generator.model import Function, Kind, Parameter, Signature, walk
from generator.rules.annotations import PARAM_ATTR_LIKE

MOST_OVERLOADS = 12  # checkers list them all when none matches


def follow_flags(api: Api) -> int:
    changed = 0
    for _, function in api.functions():
        if len(function.signatures) > 1 and not function.is_exact:
            before = function.signatures
            stated = [signature.map(partial(_real_default, function)) for signature in before]
            stated += _for_plain_bools(function, stated)
            forms = [(_with_open_flags if function.name == "forward" else _with_required_flags)(s) for s in stated]
            for by_position in reversed(forms):  # where these go, a flag by position counts as a plain `bool`
                if sum(map(len, forms)) > MOST_OVERLOADS:
                    del by_position[1:]
            function.signatures = [form for each in forms for form in each]
            changed += function.signatures != before
    return changed


def _real_default(function: Function, parameter: Parameter) -> Parameter:
    real = function.runtime.parameter(parameter.name)
    return replace(parameter, default=real.default) if parameter.default and real and real.default else parameter


def default_misfits(parameter: Parameter) -> bool:
    if parameter.default in (None, "...") or parameter.type in (None, ANY):
        return False
    if parameter.default == "None":
        return not {NONE, ANY, OBJECT} & set(members(parameter.type))
    is_closed = all(is_a(member, LITERAL) or member == NONE for member in members(parameter.type))
    return is_closed and parameter.default not in literal_values(parameter.type)


def _with_open_flags(signature: Signature) -> list[Signature]:
    """An earlier overload takes the calls without the flag. Were it a keyword, pyright would refuse every override."""
    return [signature.map(lambda p: replace(p, default="...") if default_misfits(p) else p)]


def _with_required_flags(signature: Signature) -> list[Signature]:
    """A required parameter after optional ones is given by keyword, or by position with all before it."""
    parameters = [replace(p, default=None) if default_misfits(p) else p for p in signature.parameters]
    positional = [p for p in parameters if p.kind <= Kind.POSITIONAL]
    required = [i for i, p in enumerate(positional) if p.default is None]
    late = [i for i in required if any(p.default for p in positional[:i])]
    if not late:
        return [replace(signature, parameters=tuple(parameters))]
    by_keyword = keywords_from(parameters, late[0])
    by_position = [replace(p, default=None) if i <= late[0] else p for i, p in enumerate(parameters)]
    return [
        replace(signature, parameters=by_keyword),
        *_with_required_flags(replace(signature, parameters=tuple(by_position))),
    ]


def keywords_from(parameters: list[Parameter], start: int) -> tuple[Parameter, ...]:
    """Make the parameters from `start` on keyword-only."""
    rest = [p for p in parameters[start:] if p.kind != Kind.VAR_POSITIONAL]
    return (*parameters[:start], *(replace(p, kind=max(p.kind, Kind.KEYWORD_ONLY)) for p in rest))


def _takes_bool(type_: Type | None) -> bool:
    return bool({BOOL, PARAM_ATTR_LIKE} & set(members(type_)))


def _for_plain_bools(function: Function, signatures: list[Signature]) -> list[Signature]:
    """The overload for flags whose value the checker does not know, unless there is one."""

    def is_flag(type_: Type | None) -> bool:
        return literal_values(type_) in (["True"], ["False"])

    flags = {p.name for signature in signatures for p in signature.parameters if is_flag(p.type)}
    flagged = [s for s in signatures if any(p.name in flags and is_flag(p.type) for p in s.parameters)]
    has_plain = any(all((p := s.parameter(f)) and _takes_bool(p.type) for f in flags) for s in signatures)
    if not flags or has_plain:
        return []

    def merged(parameter: Parameter) -> Parameter:
        types = [p.type for s in flagged if (p := s.parameter(parameter.name)) and p.type]
        real = function.runtime.parameter(parameter.name) or parameter
        type_ = BOOL if parameter.name in flags else union(*types) if types else None
        return replace(parameter, kind=real.kind, type=type_, default=real.default)

    results = [s.result for s in flagged if s.result]
    longest = max(flagged, key=lambda s: len(s.parameters))
    order = [p.name for p in function.runtime.parameters]
    parameters = sorted(
        map(merged, longest.parameters), key=lambda p: order.index(p.name) if p.name in order else len(order)
    )
    return [
        Signature(tuple(parameters), union(*results) if results else None, "a flag that is only known to be a bool")
    ]


def limit_overloads(api: Api) -> int:
    """Hand-written stubs too. Gives the number of functions that are overloaded."""
    counts = {
        f"{module.name}.{path}": len(found.signatures)
        for module in api.modules.values()
        for path, _, found in walk(module)
        if isinstance(found, Function) and len(found.signatures) > 1
    }
    api.problems += [
        f"{name} has {n} overloads: the most is {MOST_OVERLOADS}" for name, n in counts.items() if n > MOST_OVERLOADS
    ]
    return len(counts)
