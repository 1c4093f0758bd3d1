"""What a class's unannotated members take from its bases and from its constructor."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import ANY, NONE, Name, Type, members, names_in, union
from generator.model import Function, Parameter, Property, Signature, TypeAlias, TypeVariable, Variable


def borrow_types(function: Function, model: Signature) -> bool:
    """Give a function's unknown parameters and result the types that `model` has for them."""

    def borrow(parameter: Parameter) -> Parameter:
        other = model.parameter(parameter.name)
        if parameter.type or other is None or other.type is None or other.is_variadic != parameter.is_variadic:
            return parameter
        return replace(parameter, type=union(other.type, NONE) if parameter.default == "None" else other.type)

    before = function.signatures
    function.signatures = [replace(s.map(borrow), result=s.result or model.result) for s in before]
    return function.signatures != before


def _concrete(api: Api, type_: Type | None) -> Type | None:
    """A type variable means nothing outside the class or function that it belongs to."""
    return None if any(isinstance(api.find(name), TypeVariable) for name in names_in(type_)) else type_


def inherit_method_types(api: Api) -> int:
    changed = 0
    for _, cls in sorted(api.classes(), key=lambda found: len(list(api.ancestors(found[1])))):
        for name, member in cls.members.items():
            model = api.inherited(cls, name)
            if isinstance(member, Function) and isinstance(model, Function) and len(model.signatures) == 1:
                signature = model.signatures[0].map(lambda p: replace(p, type=_concrete(api, p.type)))
                result = _concrete(api, signature.result)
                changed += borrow_types(member, replace(signature, result=None if result == ANY else result))
            elif isinstance(member, Property) and isinstance(model, Property) and member.type is None:
                member.type = _concrete(api, model.type)
    return changed


def type_stored_parameters(api: Api) -> int:
    """`self.name = name` has the parameter's type. A union, None included, would force a check on every reader."""
    changed = 0
    for _, cls in api.classes():
        constructor = cls.members.get("__init__")
        if isinstance(constructor, Function) and len(constructor.signatures) == 1:
            for member in cls.members.values():
                if isinstance(member, Variable) and member.stored_parameter:
                    parameter = constructor.signatures[0].parameter(member.stored_parameter)
                    type_ = _concrete(api, parameter.type) if parameter and not parameter.is_variadic else None
                    present = [part for part in members(type_) if part != NONE]
                    if len(present) == 1 and not _is_alias(api, present[0]):
                        member.type = union(present[0], ANY) if NONE in members(type_) else present[0]
                        changed += 1
    return changed


def _is_alias(api: Api, type_: Type) -> bool:
    return isinstance(type_, Name) and isinstance(api.find(type_), TypeAlias)


def drop_inherited_attributes(api: Api) -> int:
    """Assigning an attribute that a base declares does not declare it anew."""
    changed = 0
    for _, cls in api.classes():
        for name, member in list(cls.members.items()):
            if isinstance(member, Variable) and member.is_assigned_only and api.inherited(cls, name):
                del cls.members[name]
                changed += 1
    return changed


def drop_repeated_private_methods(api: Api) -> int:
    """An override that changes no type costs every cold check time. A public one stays, for its docs and its source."""
    repeated = [
        (cls, name)
        for _, cls in api.classes()
        for name, member in cls.members.items()
        if name.startswith("_") and not name.startswith("__") and len(cls.bases) == 1
        if isinstance(member, Function) and isinstance(model := api.inherited(cls, name), Function)
        if (member.signatures, member.modifiers) == (model.signatures, model.modifiers)
    ]
    for cls, name in repeated:
        del cls.members[name]
    return len(repeated)
