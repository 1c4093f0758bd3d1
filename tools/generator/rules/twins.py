"""An in-place op (`add_`) has the types of the op that it is named after (`add`)."""

from __future__ import annotations

from generator.api import Api
from generator.model import Function
from generator.rules.inheritance import borrow_types


def type_in_place_twins(api: Api) -> int:
    changed = 0
    for name, twin in api.functions():
        if name.module.startswith("paddle.tensor.") and name.path.endswith("_") and "." not in name.path:
            plain = name.path.removesuffix("_")
            op = api.find(api.names.locate(name.module, plain) or api.names.locate("paddle.tensor", plain))
            if isinstance(op, Function):
                changed += borrow_types(twin, op.signatures[0])
    return changed
