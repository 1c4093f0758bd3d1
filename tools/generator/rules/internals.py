"""A private function that nobody has typed becomes a variable. Its name still resolves, and mypy reads less."""

from __future__ import annotations

from generator.api import Api
from generator.expressions import INCOMPLETE, LAYER, NONE, Name
from generator.model import Class, Function, Module, Reexport, Variable
from generator.read.syntax import DATACLASS
from generator.rules.optimizers import OPTIMIZER

_SUBCLASSED = {LAYER, OPTIMIZER}  # users call and override the private methods of these, and want their parameters


def shrink_untyped_functions(api: Api) -> int:
    offered = {
        found.target
        for _, _, found in api.declarations()
        if isinstance(found, Reexport) and not found.name.startswith("_")
    }
    untyped = [
        (owner, found.name)
        for name, owner, found in api.declarations()
        if isinstance(found, Function) and _is_private(name) and name not in offered and _is_untyped(found)
        if isinstance(owner, Module) or not _needs_methods(api, name, owner)
    ]
    for owner, member in untyped:
        owner.members[member] = Variable(member)
    return len(untyped)


def _is_private(name: Name) -> bool:
    return name.path.rpartition(".")[2].startswith("_") and not name.path.endswith("__")


def _is_untyped(function: Function) -> bool:
    signature, *others = function.signatures
    types = [parameter.type for parameter in signature.parameters[function.has_receiver :]]
    is_known = signature.result not in (None, INCOMPLETE, NONE) or function.overridden or function.modifiers
    return not (others or is_known) and bool({None, INCOMPLETE} & {*types, signature.result})


def _needs_methods(api: Api, member: Name, owner: Class) -> bool:
    """In a dataclass, a variable would be a field."""
    own = Name(member.module, member.path.rpartition(".")[0])
    return DATACLASS in owner.modifiers or bool(_SUBCLASSED & {own, *dict(api.ancestors(owner))})
