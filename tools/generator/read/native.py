"""The ops that Paddle implements in C++. Their only signatures are strings in `paddle/_paddle_docs.py`."""

from __future__ import annotations

import ast
import inspect
import textwrap

from generator.read.runtime import Runtime
from generator.read.sources import find_file
from paddle_stubs.facts import native_ops

DOCS = "paddle._paddle_docs"
WRAPPERS = "paddle.base.dygraph.generated_tensor_methods_patch"


class NativeOps:
    def __init__(self, runtime: Runtime) -> None:
        self.definitions: dict[str, ast.FunctionDef] = {}
        self.lines: dict[str, int] = {}
        file = find_file(runtime.root, DOCS, ".py")
        for op in native_ops(ast.parse(file.read_text(encoding="utf-8")).body if file else []):
            definition = ast.parse(textwrap.dedent(op.header).strip() + ": ...").body[0]
            assert isinstance(definition, ast.FunctionDef)
            self.definitions[op.name], self.lines[op.name] = definition, op.line

    def name_of(self, value: object) -> str | None:
        """Which op `value` is: either the C++ function or the wrapper that Paddle puts in its place."""
        if inspect.isbuiltin(value) and (value.__module__ or "paddle").startswith("paddle"):
            name = value.__name__
        elif inspect.isfunction(value) and value.__module__ == WRAPPERS:
            name = value.__name__.removeprefix("_")
        else:
            return None
        return name if name in self.definitions else None
