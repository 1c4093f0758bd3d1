"""`Layer.__call__` follows only one signature of `forward`, so a layer that overloads it states its own."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import LAYER
from generator.model import Function


def declare_overloaded_calls(api: Api) -> int:
    changed = 0
    for _, cls in sorted(api.classes(), key=lambda found: len(list(api.ancestors(found[1])))):
        forward = cls.members.get("forward")
        if isinstance(forward, Function) and "__call__" not in cls.members:
            ancestors = dict(api.ancestors(cls))
            hides_a_call = any("__call__" in parent.members for name, parent in ancestors.items() if name != LAYER)
            if LAYER in ancestors and (len(forward.signatures) > 1 or hides_a_call):
                cls.members["__call__"] = replace(forward, name="__call__")
                changed += 1
    return changed
