"""PyTorch's spellings: one overload for each mix of keyword aliases, and the positional forms.

Exactly one overload fits any call, so that both names for a parameter, or neither, stay an error.
"""

from __future__ import annotations

import keyword
import tomllib
from dataclasses import replace
from itertools import product

from generator.api import Api
from generator.expressions import NONE, TENSOR, unguarded, union
from generator.inputs import INPUTS
from generator.model import Function, Kind, Parameter, Signature
from generator.rules.alias_decorators import DECORATORS, TORCH, Aliases, Spelling
from generator.rules.flags import default_misfits, keywords_from

TABLE = INPUTS / "native_aliases.toml"
_DECORATOR_MODULE = "paddle.utils.decorator_utils"


def add_torch_spellings(api: Api) -> int:
    table: dict[str, Aliases] = tomllib.loads(TABLE.read_text(encoding="utf-8"))
    changed = 0
    for name, function in api.functions():
        spellings = [Spelling(table.pop(function.name))] if function.is_native and function.name in table else []
        for decorator in function.decorators:
            if decorator.name.module == _DECORATOR_MODULE:
                if decorator.name.path in DECORATORS:
                    spellings.append(DECORATORS[decorator.name.path](*decorator.args))
                else:
                    api.problems.append(
                        f"{name}: unknown alias decorator {decorator.name.path}; add it to alias_decorators.py"
                    )
        if function.is_native and function.name == "sum":
            spellings.append(DECORATORS["sum_decorator"]())  # the C++ op does what this decorator describes
        if function.is_native and not function.name.endswith("_"):
            function.signatures = [_with_out(signature) for signature in function.signatures]
        if not function.is_exact:
            changed += _spell(function, spellings)
    api.problems += [f"{TABLE}: {op} is no C++ op" for op in table]
    return changed


def _with_out(signature: Signature) -> Signature:
    """Every C++ op takes `out=`, also where the signature that Paddle documents leaves it out."""
    out = Parameter("out", Kind.KEYWORD_ONLY, union(TENSOR, NONE), "None")
    return signature if signature.parameter("out") else replace(signature, parameters=(*signature.parameters, out))


def _spell(function: Function, spellings: list[Spelling]) -> bool:
    aliases = {
        name: [alias for alias in others if not keyword.iskeyword(alias)]  # no call can spell `from=`
        for spelling in spellings
        for name, others in spelling.aliases.items()
    }
    if function.has_receiver:
        aliases.pop(function.runtime.parameters[0].name, None)
    own = function.signatures
    defaults = {name: default for spelling in spellings for name, default in spelling.defaults.items()}

    def with_default(parameter: Parameter) -> Parameter:
        changed = replace(parameter, default=defaults.get(parameter.name, parameter.default))
        return replace(changed, default=None) if parameter.name in defaults and default_misfits(changed) else changed

    aliased = [form.map(with_default) for signature in own for form in _aliased(signature, aliases)]
    forms = [form for spelling in spellings for signature in own for form in spelling.forms(signature)]
    torch = [replace(signature, note=TORCH, comment="") for signature in (*aliased, *forms)]
    function.signatures = [*own, *_without_repeats(torch)]
    return bool(torch)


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

    return [s for i, s in enumerate(signatures) if not any(covers(earlier, s) for earlier in signatures[:i])]
