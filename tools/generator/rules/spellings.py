"""PyTorch's spellings: keyword aliases, and the positional forms.

An alias of an optional parameter is a keyword of the same signature, since with any overload checkers stop naming
the slip. An alias of a required one needs an overload, so that leaving the argument out stays an error.
"""

from __future__ import annotations

import keyword
import tomllib
from dataclasses import replace
from itertools import product

from generator.api import Api
from generator.expressions import unguarded
from generator.inputs import INPUTS
from generator.model import Function, Kind, Signature
from generator.read.live import DECORATOR_MODULE, TORCH
from generator.rules.alias_decorators import DECORATORS, Aliases, Spelling
from generator.rules.flags import keywords_from

TABLE = INPUTS / "native_aliases.toml"


def native_table() -> dict[str, Aliases | str]:
    return tomllib.loads(TABLE.read_text(encoding="utf-8"))


def native_spelling(entry: Aliases | str) -> Spelling:
    """What an entry of the table says."""
    return DECORATORS[entry]() if isinstance(entry, str) else Spelling(entry)


def add_torch_spellings(api: Api) -> int:
    table = native_table()
    changed = 0
    for name, function in api.functions():
        spellings = [native_spelling(table.pop(function.name))] if function.is_native and function.name in table else []
        for decorator in function.decorators:
            if decorator.name.module == DECORATOR_MODULE:
                if decorator.name.path in DECORATORS:
                    spellings.append(DECORATORS[decorator.name.path](*decorator.args))
                else:
                    api.problems.append(
                        f"{name}: unknown alias decorator {decorator.name.path}; add it to alias_decorators.py"
                    )
        if not function.is_exact:
            changed += _spell(function, spellings)
    api.stale += [f"{TABLE}: {op} is no C++ op" for op in table]
    return changed


def _spell(function: Function, spellings: list[Spelling]) -> bool:
    aliases = {
        name: [alias for alias in others if not keyword.iskeyword(alias)]  # no call can spell `from=`
        for spelling in spellings
        for name, others in spelling.aliases.items()
    }
    if function.has_receiver:
        aliases.pop(function.runtime.parameters[0].name, None)
    own = function.signatures
    # Every override of `forward` would have to take its keywords too.
    joined = own if function.name == "forward" else [_with_keywords(signature, aliases) for signature in own]
    # Aliases follow their own signature, or a later one for any `bool` would take the call with `alias=True`.
    named = [form for signature in joined for form in (signature, *map(_noted, _aliased(signature, aliases)))]
    forms = [_noted(form) for spelling in spellings for signature in own for form in spelling.forms(signature)]
    function.signatures = _without_repeats([*named, *forms])
    return function.signatures != own


def _noted(signature: Signature) -> Signature:
    return replace(signature, note=TORCH, comment="")


def _with_keywords(signature: Signature, aliases: Aliases) -> Signature:
    added = [
        replace(parameter, name=alias, kind=Kind.KEYWORD_ONLY, default="...")
        for parameter in signature.parameters
        if parameter.default and parameter.kind != Kind.POSITIONAL_ONLY
        for alias in aliases.get(parameter.name, ())
        if not signature.parameter(alias)
    ]
    return replace(signature, parameters=tuple(sorted([*signature.parameters, *added], key=lambda p: p.kind)))


def _aliased(signature: Signature, aliases: Aliases) -> list[Signature]:
    """The signature once for each choice of names other than Paddle's own. An alias is a required keyword."""
    parameters = signature.parameters
    choices = [(p.name, *(aliases.get(p.name, ()) if p.kind != Kind.POSITIONAL_ONLY else ())) for p in parameters]
    found = []
    for reversed_names in product(*reversed(choices)):
        names = reversed_names[::-1]
        renamed = [
            p if p.name == name else replace(p, name=name, default=None)
            for p, name in zip(parameters, names, strict=True)
        ]
        first = next((i for i, p in enumerate(parameters) if p.name != names[i]), None)
        if first is not None and len(set(names)) == len(names):
            result = unguarded(signature.result) if first == 0 else signature.result
            found.append(replace(signature, parameters=keywords_from(renamed, first), result=result))
    return found


def _without_repeats(signatures: list[Signature]) -> list[Signature]:
    """Drop an overload that an earlier one with more optional parameters already covers."""

    def covers(earlier: Signature, later: Signature) -> bool:
        if [(p.name, p.kind, p.type) for p in earlier.parameters] != [
            (p.name, p.kind, p.type) for p in later.parameters
        ]:
            return False
        return all(a.default or not b.default for a, b in zip(earlier.parameters, later.parameters, strict=True))

    return [s for i, s in enumerate(signatures) if s.note != TORCH or not any(covers(e, s) for e in signatures[:i])]
