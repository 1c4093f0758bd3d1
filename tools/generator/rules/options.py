"""A set of string options that `paddle._typing` has a public alias for goes by that alias."""

from __future__ import annotations

from generator.api import Api
from generator.expressions import LITERAL, Name, Type, is_a, literal_values, rewrite
from generator.model import TypeAlias, change_types, referenced_names

OPTIONS = "paddle._typing.options"


def name_options(api: Api) -> int:
    aliases = {
        frozenset(literal_values(alias.type)): Name(OPTIONS, name)
        for name, alias in api.modules[OPTIONS].members.items()
        if isinstance(alias, TypeAlias)
    }
    private: dict[Type, Type] = {}

    def by_name(type_: Type) -> Type:
        alias = aliases.get(frozenset(literal_values(type_))) if is_a(type_, LITERAL) else None
        return alias or type_

    for name, _, declaration in api.declarations():
        change_types(declaration, lambda type_: rewrite(type_, by_name))
        if isinstance(declaration, TypeAlias) and declaration.type in aliases.values():
            private[name] = declaration.type
    for _, _, declaration in api.declarations():  # Paddle's private aliases stay, but signatures show the public one
        change_types(declaration, lambda type_: rewrite(type_, lambda part: private.get(part, part)))
    used = {name for module in api.modules.values() for name in referenced_names(module) if name.module == OPTIONS}
    return len(used)
