"""`paddle.tensor` and `paddle.device` are modules that can be called, which no stub can say of a module.

Each becomes a class that holds the module's names. Unlike an instance, a class keeps them usable in annotations.
"""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import Name
from generator.model import Class, Declaration, Function, Module, Parameter, Property, Reexport, Signature, TypeAlias
from generator.read.syntax import STATICMETHOD

MODULE = "paddle._callable_modules"
# The function or class that a call goes to.
_CALLED = {"tensor": Name("paddle.tensor.creation", "tensor"), "device": Name("paddle.device", "Device")}
_SUMMARIES = {
    "tensor": "Make a tensor from a copy of `data`. It is also the module of the tensor functions.",
    "device": 'Name a device, as in `paddle.device("gpu:0")`. It is also the module of the device functions.',
}


def declare_callable_modules(api: Api) -> int:
    module = Module(MODULE, is_package=False)
    for name, called in _CALLED.items():
        signatures = _signatures(api, called)
        if not signatures or not callable(api.names.runtime.namespace("paddle")[name]):
            api.stale.append(f"paddle.{name} cannot be called")
            continue
        members: dict[str, Declaration] = {
            "__new__": Function("__new__", signatures, signatures[0], has_receiver=True, summary=_SUMMARIES[name])
        }
        for member in sorted(api.modules[f"paddle.{name}"].members):
            if not member.startswith("_"):
                members[member] = _member(api, member, Name(f"paddle.{name}", member))
        stand_in = module.members[name] = Class(
            name, [], members, summary=f"`{_call(name, signatures[0])}`\n\n{_SUMMARIES[name]}"
        )
        if isinstance(made := api.find(called), Class):
            # Ported code annotates with `paddle.device`, so what the call makes has to be an instance of it.
            stand_in.bases, made.bases = made.bases, [Name(MODULE, name)]
            members.update({key: found for key, found in made.members.items() if isinstance(found, Property)})
        api.modules["paddle"].members[name] = Reexport(name, Name(MODULE, name), summary=stand_in.summary)
    api.modules[MODULE] = module
    return len(module.members)


def _call(name: str, signature: Signature) -> str:
    """Editors show no signature for a class that is not being called, so its docstring has one."""
    parameters = (f"{p.name}={p.default}" if p.default else p.name for p in signature.parameters[1:])
    return f"{name}({', '.join(parameters)})"


def _member(api: Api, name: str, target: Name) -> Declaration:
    """pyright binds a plain function even on its class. Repeating the signatures would slow mypy down."""
    found = api.find(target)
    if isinstance(found, Class):  # mypy takes a plain assignment in a class for a variable
        return TypeAlias(name, target)
    # To pass a deprecated function on would be a use of it.
    if isinstance(found, Function) and (found.deprecation or any(form.deprecation for form in found.signatures)):
        return replace(found, name=name, modifiers=[STATICMETHOD])
    alias = api.modules[target.module].members[name]
    if isinstance(found, Function) and isinstance(alias, Reexport) and alias.target.path != name:
        target = alias.target  # the module's own `clamp = clip` may be inferred too late for mypy
    return Reexport(name, target, is_static=isinstance(found, Function))


def _signatures(api: Api, called: Name) -> list[Signature]:
    match api.find(called):
        case Function(signatures=signatures):
            return [replace(s, parameters=(Parameter("cls"), *s.parameters)) for s in signatures]
        case Class(members={"__new__": Function(signatures=signatures)}):
            return [replace(s, result=called, comment="") for s in signatures]
    return []
