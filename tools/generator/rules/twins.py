"""An in-place op (`add_`) has the types of the op that it is named after (`add`), and follows its overrides."""

from __future__ import annotations

import tomllib
from dataclasses import replace

from generator.api import Api
from generator.expressions import NONE, union
from generator.inputs import INPUTS
from generator.model import Function, Parameter
from generator.rules.inheritance import borrow_types

EXCEPTIONS = INPUTS / "twins.toml"


def type_in_place_twins(api: Api) -> int:
    exceptions: dict[str, dict[str, str]] = tomllib.loads(EXCEPTIONS.read_text(encoding="utf-8"))
    changed = 0
    for name, twin in api.functions():
        if name.module.startswith("paddle.tensor.") and name.path.endswith("_") and "." not in name.path:
            plain = name.path.removesuffix("_")
            op = api.find(api.names.locate(name.module, plain) or api.names.locate("paddle.tensor", plain))
            if isinstance(op, Function):
                changed += _follow(api, twin, op, set(exceptions.pop(twin.name, ())))
                changed += borrow_types(twin, op.signatures[0])
    api.stale += [f"{EXCEPTIONS}: {name} is no in-place twin" for name in exceptions]
    return changed


def _follow(api: Api, twin: Function, op: Function, excepted: set[str]) -> bool:
    def followed(parameter: Parameter) -> Parameter:
        model = op.signatures[0].parameter(parameter.name)
        if model is None or model.type is None or parameter.name not in op.overridden:
            return parameter
        return replace(parameter, type=union(model.type, NONE) if parameter.default == "None" else model.type)

    first = twin.signatures[0]
    differing = {p.name for p in first.parameters if followed(p) != p}
    api.stale += [f"{EXCEPTIONS}: {twin.name} needs no exception for {name}" for name in excepted - differing]
    if len(twin.signatures) > 1:  # its overloads are stated whole
        return False
    for name in sorted(twin.overridden & op.overridden - excepted):
        api.stale.append(f"{twin.name} follows {op.name}: drop its override of {name}, or list it in {EXCEPTIONS}")
    twin.signatures = [first.map(lambda p: p if p.name in excepted else followed(p))]
    return twin.signatures != [first]
