"""Run a program again and again in one process, with a say in each call that it makes."""

from __future__ import annotations

import ast
import contextlib
import importlib
import itertools
import os
import random
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

Callee = Callable[..., Any]

_ROUNDS = 3  # of each `for` statement


class Finished(BaseException):
    """The rest of the program has nothing to show."""


def paddle() -> Any:
    """Only the worker may import it."""
    return importlib.import_module("paddle")


class Program:
    def __init__(self, source: str) -> None:
        self._file = Path("program.py").resolve()
        self._file.write_text(source, encoding="utf-8")  # to_static reads the source
        tree = ast.fix_missing_locations(_Hooks().visit(ast.parse(source)))
        self._code = compile(tree, self._file, "exec", dont_inherit=True)

    def run(
        self, replace: Callable[[int, Callee], Callee], watch: Callable[[object], None], in_graph: bool = False
    ) -> None:
        """`replace` gets the number and the callee of each call, and gives what to call. `watch` gets each result."""

        def watched(result: object) -> object:
            watch(result)
            return result

        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(
            __file__=str(self._file),
            _callee_=replace,
            _result_=watched,
            _few_=lambda values: itertools.islice(values, _ROUNDS),
            print=lambda *_, **__: None,
        )
        with _fresh_state(in_graph), contextlib.suppress(Finished):
            exec(self._code, vars(module))


@contextlib.contextmanager
def _fresh_state(in_graph: bool) -> Iterator[None]:
    framework, static = paddle(), paddle().static
    random.seed(0)
    np.random.seed(0)
    framework.seed(0)
    framework.set_default_dtype("float32")
    with tempfile.TemporaryDirectory(dir=os.getcwd()) as folder, contextlib.chdir(folder):
        framework.enable_static()
        with static.program_guard(static.Program(), static.Program()), warnings.catch_warnings(action="ignore"):
            if not in_graph:
                framework.disable_static()
                framework.set_grad_enabled(True)
            yield


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class _Hooks(ast.NodeTransformer):
    def __init__(self) -> None:
        self._numbers = itertools.count()

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = _call("_callee_", ast.Constant(next(self._numbers)), node.func)
        return _call("_result_", node)

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.iter = _call("_few_", node.iter)
        return node
