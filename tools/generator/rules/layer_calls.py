"""`Layer.__call__` follows one signature of `forward`. The layers for which that is not enough get another."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import SELF, Name
from generator.model import Descriptor, Function, Kind, Signature, TypeVariable, Variable
from generator.read.live import TORCH
from generator.read.syntax import CHECK_ONLY

_KEYWORD_CALL, _OVERLOADED_CALL, _WRAPPER_CALL = (
    Name("paddle._calls", name) for name in ("KeywordCall", "OverloadedCall", "WrapperCall")
)
_SPELLING = "_keyword_call"


def declare_overloaded_calls(api: Api) -> int:
    """Where torch's keywords are all that overloads `forward`, they move out, so that a subclass can override it."""
    changed = 0
    for _, cls in api.classes():
        forward = cls.members.get("forward")
        if not isinstance(forward, Function) or len(forward.signatures) == 1 or not api.is_layer(cls):
            continue
        own = [signature for signature in forward.signatures if signature.note != TORCH]
        if len(own) == 1:
            spelling = _merged([signature for signature in forward.signatures if signature.note == TORCH])
            cls.members[_SPELLING] = replace(forward, name=_SPELLING, signatures=[spelling], modifiers=[CHECK_ONLY])
            cls.members["__call__"] = Descriptor("__call__", _KEYWORD_CALL, _SPELLING)
            forward.signatures = own
        else:
            cls.members["__call__"] = Descriptor("__call__", _OVERLOADED_CALL[SELF])
        changed += 1
    return changed


def declare_wrapper_calls(api: Api) -> int:
    """A layer that is generic in the one that it wraps passes its calls on."""
    wrappers = [
        cls
        for _, cls in api.classes()
        if isinstance(inner := cls.members.get("_layers"), Variable)
        and isinstance(inner.type, Name)
        and isinstance(api.find(inner.type), TypeVariable)
    ]
    for cls in wrappers:
        cls.members["__call__"] = Descriptor("__call__", _WRAPPER_CALL)
    return len(wrappers)


def _merged(spellings: list[Signature]) -> Signature:
    """One signature that takes them all, since a ParamSpec holds no more. What not all of them need is optional."""
    parameters = {p.name: p for spelling in spellings for p in spelling.parameters}
    merged = [
        p if all(s.parameter(name) for s in spellings) else replace(p, default="...") for name, p in parameters.items()
    ]
    ordered = sorted(merged, key=lambda parameter: parameter.kind >= Kind.KEYWORD_ONLY)
    return replace(spellings[0], parameters=tuple(ordered), note="")
