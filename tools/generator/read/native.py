"""The ops that Paddle implements in C++. Their only signatures are strings in `paddle/_paddle_docs.py`."""

from __future__ import annotations

import ast
import inspect
import textwrap

from generator.read.runtime import Runtime
from generator.read.sources import find_file

WRAPPERS = "paddle.base.dygraph.generated_tensor_methods_patch"


class NativeOps:
    def __init__(self, runtime: Runtime) -> None:
        self.definitions: dict[str, ast.FunctionDef] = {}
        file = find_file(runtime.root, "paddle._paddle_docs", ".py")
        for node in ast.parse(file.read_text(encoding="utf-8")).body if file else []:
            match node:
                case ast.Expr(ast.Call(args=[ast.Constant(str(name)), _, ast.Constant(str(header))])):
                    definition = ast.parse(textwrap.dedent(header).strip() + ": ...").body[0]
                    assert isinstance(definition, ast.FunctionDef)
                    self.definitions[name] = definition

    def name_of(self, value: object) -> str | None:
        """Which op `value` is: either the C++ function or the wrapper that Paddle puts in its place."""
        if inspect.isbuiltin(value) and (value.__module__ or "paddle").startswith("paddle"):
            name = value.__name__
        elif inspect.isfunction(value) and value.__module__ == WRAPPERS:
            name = value.__name__.removeprefix("_")
        else:
            return None
        return name if name in self.definitions else None
