"""Bare generics get their type arguments spelt out, which strict checkers ask for."""

from __future__ import annotations

from generator.api import Api
from generator.expressions import ANY, CALLABLE, ELLIPSIS, TUPLE, Name, Type, names_in, rewrite
from generator.model import Class, TypeAlias, TypeVariable, change_types

_ARITY = {
    **dict.fromkeys(("list", "set", "frozenset", "type", "Sequence", "Iterable", "Iterator", "Collection"), 1),
    **dict.fromkeys(("dtype", "NDArray", "number", "integer", "floating", "AbstractContextManager", "Queue"), 1),
    **dict.fromkeys(
        ("dict", "Mapping", "MutableMapping", "OrderedDict", "defaultdict", "WeakKeyDictionary", "ndarray"), 2
    ),
    "StreamHandler": 1,
    "Generator": 3,
}


def fill_type_arguments(api: Api) -> int:
    changed = 0

    def fill(type_: Type) -> Type:
        nonlocal changed
        args = _missing_arguments(api, type_) if isinstance(type_, Name) and not type_.args else ()
        changed += bool(args)
        return type_[args] if isinstance(type_, Name) and args else type_

    for _, _, declaration in api.declarations():
        is_metaclass = isinstance(declaration, Class) and Name("builtins", "type") in declaration.bases
        if not is_metaclass:
            change_types(declaration, lambda type_: rewrite(type_, fill))
    return changed


def _missing_arguments(api: Api, name: Name) -> tuple[Type, ...]:
    if name == TUPLE:
        return ANY, ELLIPSIS
    if name == CALLABLE:
        return ELLIPSIS, ANY
    match api.find(name):
        case Class(bases=stated):
            pass
        case TypeAlias(type=aliased):
            stated = [aliased]
        case _:
            return (ANY,) * _ARITY.get(name.path, 0) if not name.module.startswith("paddle") else ()
    found = (api.find(part) for part in dict.fromkeys(part for type_ in stated for part in names_in(type_)))
    variables = [v for v in found if isinstance(v, TypeVariable) and v.factory.path != "NewType"]
    return tuple(ELLIPSIS if v.factory.path == "ParamSpec" else ANY for v in variables if "default" not in v.keywords)
