"""Every optimizer takes its parameters in the same forms."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import NONE, Name, union
from generator.model import Function

OPTIMIZER = Name("paddle.optimizer.optimizer", "Optimizer")
_PARAMETERS = union(Name(OPTIMIZER.module, "_Parameters"), NONE)


def take_any_parameters(api: Api) -> int:
    changed = 0
    for name, cls in api.classes():
        constructor = cls.members.get("__init__")
        if isinstance(constructor, Function) and OPTIMIZER in dict(api.ancestors(cls)) and name != OPTIMIZER:
            before = constructor.signatures
            constructor.signatures = [
                signature.map(lambda p: replace(p, type=_PARAMETERS) if p.name == "parameters" else p)
                for signature in before
            ]
            changed += constructor.signatures != before
    return changed
