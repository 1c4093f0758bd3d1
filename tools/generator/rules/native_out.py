"""Every C++ op takes `out=`, also where the signature that Paddle documents leaves it out."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import NONE, TENSOR, union
from generator.model import Kind, Parameter

_OUT = Parameter("out", Kind.KEYWORD_ONLY, union(TENSOR, NONE), "None")


def add_out(api: Api) -> int:
    changed = 0
    for _, function in api.functions():
        if function.is_native and not function.name.endswith("_"):
            before = function.signatures
            function.signatures = [
                s if s.parameter("out") else replace(s, parameters=(*s.parameters, _OUT)) for s in before
            ]
            changed += function.signatures != before
    return changed
