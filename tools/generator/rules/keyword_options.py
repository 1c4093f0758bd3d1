"""A TypedDict that describes `**kwargs` lists all of them. Unless it says so, ty lets a misspelt keyword pass."""

from __future__ import annotations

from generator.api import Api
from generator.expressions import Constant, Name, arguments
from generator.model import Class, Kind


def close_keyword_options(api: Api) -> int:
    unpacked = {
        options
        for _, function in api.functions()
        for signature in function.signatures
        for parameter in signature.parameters
        if parameter.kind == Kind.VAR_KEYWORD and isinstance(parameter.type, Name) and parameter.type.path == "Unpack"
        for options in arguments(parameter.type)
    }
    extended = {base for _, cls in api.classes() for base in cls.bases}
    changed = 0
    for name in unpacked - extended:
        if isinstance(name, Name) and isinstance(cls := api.find(name), Class):
            cls.keywords["closed"] = Constant("True")
            changed += not api.modules[name.module].is_hand_written
    return changed
