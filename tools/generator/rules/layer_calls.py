"""`Layer.__call__` follows only one signature of `forward`, so a layer that overloads it states its own."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import LAYER, Name
from generator.model import Function
from generator.read.live import TORCH


def declare_overloaded_calls(api: Api) -> int:
    """Where torch's keywords are all that overloads `forward`, they move to `__call__`, behind `Layer`'s signature.

    A subclass can then override `forward` in the usual way, and calling it follows the override. pyrefly and ty
    misread `Layer`'s signature on a `forward` that stays overloaded, so the other layers do without it.
    """
    inherited = api.find(Name(LAYER.module, "Layer._dygraph_call_func"))  # which follows `forward` in every profile
    assert isinstance(inherited, Function)
    following = replace(inherited.signatures[0], note="a subclass's `forward`")
    changed = 0
    for _, cls in api.classes():
        forward = cls.members.get("forward")
        if not isinstance(forward, Function) or len(forward.signatures) == 1 or "__call__" in cls.members:
            continue
        if LAYER in dict(api.ancestors(cls)):
            call = cls.members["__call__"] = replace(forward, name="__call__")
            own = [signature for signature in forward.signatures if signature.note != TORCH]
            if len(own) == 1:
                call.signatures, forward.signatures = [following, *forward.signatures], own
                call.calls_forward = True
            changed += 1
    return changed
