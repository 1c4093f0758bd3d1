"""The configs of automatic parallelism get their attributes at run time, one for each key of their dict."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import Name
from generator.model import Class, Variable

_PACKAGE = "paddle.distributed.auto_parallel"
_BASE = Name(f"{_PACKAGE}.strategy", "BaseConfig")


def declare_config_fields(api: Api) -> int:
    changed = 0
    for _, cls in api.classes():
        keys = "_BaseConfig" if cls.name == "Strategy" else f"_{cls.name}"
        if _BASE in cls.bases and isinstance(table := api.find(Name(f"{_PACKAGE}.constants", keys)), Class):
            for name, field in table.members.items():
                if isinstance(field, Variable) and name not in cls.members:
                    cls.members[name] = replace(field)
                    changed += 1
    return changed
