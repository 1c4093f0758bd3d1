"""What Paddle marks as deprecated, and what raises in its default mode, carries `@deprecated` with a replacement."""

from __future__ import annotations

import ast
import functools
import re
import tomllib

from generator.api import Api
from generator.expressions import Name
from generator.inputs import INPUTS
from generator.model import Class, Function
from generator.read.sources import Binding, FunctionNode, index
from generator.read.syntax import Syntax
from generator.rules.graphs import is_new_by_default

TABLE = INPUTS / "deprecations.toml"
_MARK = Name("paddle.utils.deprecated", "deprecated")


def mark_deprecated(api: Api) -> int:
    table = tomllib.loads(TABLE.read_text("utf-8"))
    ours = {name: f"Paddle is retiring this. {advice}" for name, advice in table["retiring"].items()}
    if is_new_by_default(api):
        ours |= {name: f"This raises outside the old IR. {advice}" for name, advice in table["old-ir"].items()}
    changed = 0
    for name, _, declaration in api.declarations():
        if not isinstance(declaration, (Function, Class)):
            continue
        if str(name) in ours:
            declaration.deprecation = ours.pop(str(name))
        elif (texts := _arguments_of_mark(api, name)) is not None:
            if replacement := next((text for text in texts if _exists(api, text)), None):
                declaration.deprecation = f"Paddle is retiring this. Use `{replacement}`."
            else:
                api.problems.append(f"{name} is deprecated, and Paddle names no replacement: add it to {TABLE}")
        changed += bool(declaration.deprecation)
    api.stale += [f"{TABLE}: Paddle has no {name}" for name in ours]
    return changed


def _arguments_of_mark(api: Api, name: Name) -> list[str] | None:
    source = api.names.source(name.module)
    if source is None or _MARK.path not in source.bindings:
        return None
    *owners, last = name.path.split(".")
    bindings: dict[str, list[Binding]] = source.bindings
    for owner in owners:
        bindings = index([s for node in bindings.get(owner, ()) if isinstance(node, ast.ClassDef) for s in node.body])
    nodes = (node for node in bindings.get(last, ()) if isinstance(node, (FunctionNode, ast.ClassDef)))
    marks = (found for node in nodes for found in Syntax(api.names, source).decorators(node) if found.name == _MARK)
    return next(([text for text in mark.args if isinstance(text, str)] for mark in marks), None)


def _exists(api: Api, text: str) -> bool:
    if not re.fullmatch(r"paddle(\.\w+)+", text):
        return False
    _, first, *rest = text.split(".")
    start = api.names.runtime.namespace("paddle").get(first)
    return functools.reduce(lambda owner, part: getattr(owner, part, None), rest, start) is not None
