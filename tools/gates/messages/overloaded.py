"""A misspelt keyword and a misspelt dtype for every op and layer that has overloads, made from the installed stubs."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from harness.environments import INSTALLED_STUBS

_KEYWORD, _DTYPE = "nmae", "flaot32"
GROUPS = {"dtypes of overloaded functions": _DTYPE, "keywords of overloaded functions": _KEYWORD}
# How a user reaches them, the stub that lists their names, and the folder that defines them.
_PLACES = (
    ("paddle", "__init__.pyi", "tensor"),
    ("F", "nn/functional/__init__.pyi", "nn/functional"),
    ("nn", "nn/__init__.pyi", "nn/layer"),
)
_METHODS = ("TensorOps", "TensorBase")
# The first word that an annotation starts with or holds chooses the argument.
_VALUES = {"Sequence[Tensor]": "[x]", "Shape": "[2]", "DType": "'float32'", "Sequence": "[1]", "Like": "1", "int": "1"}


def mistakes() -> Iterator[str]:
    """A few of them run, where Paddle ignores what it does not know."""
    for callee, first in _overloaded():
        parameters = [p for p in (*first.args.posonlyargs, *first.args.args) if p.arg != "self"]
        required = parameters[: len(parameters) - len(first.args.defaults)]
        given = [_value(parameter) for parameter in required]
        yield f"{callee}({', '.join([*given, f'{_KEYWORD}=1'])})"
        if any(parameter.arg == "dtype" for parameter in (*parameters[len(required) :], *first.args.kwonlyargs)):
            yield f"{callee}({', '.join([*given, f'dtype={_DTYPE!r}'])})"


def _overloaded() -> Iterator[tuple[str, ast.FunctionDef]]:
    """Each callee with its first overload."""
    for prefix, index, folder in _PLACES:
        public = {node.asname for node in ast.walk(_parsed(index)) if isinstance(node, ast.alias)}
        for file in sorted((INSTALLED_STUBS / folder).glob("*.pyi")):
            body = _parsed(f"{folder}/{file.name}").body
            yield from ((f"{prefix}.{name}", first) for name, first in _firsts(body).items() if name in public)
            for cls in (node for node in body if isinstance(node, ast.ClassDef)):
                methods = _firsts(cls.body)
                if cls.name in _METHODS:
                    yield from ((f"x.{name}", first) for name, first in methods.items() if name[0] != "_")
                elif cls.name in public and "__init__" in methods:
                    yield f"{prefix}.{cls.name}", methods["__init__"]


def _parsed(stub: str) -> ast.Module:
    return ast.parse((INSTALLED_STUBS / stub).read_text("utf-8"))


def _firsts(body: list[ast.stmt]) -> dict[str, ast.FunctionDef]:
    functions = (node for node in reversed(body) if isinstance(node, ast.FunctionDef))
    return {node.name: node for node in functions if "overload" in map(ast.unparse, node.decorator_list)}


def _value(parameter: ast.arg) -> str:
    annotation = ast.unparse(parameter.annotation) if parameter.annotation else ""
    if annotation.startswith("Tensor"):
        return "x"
    return next((value for word, value in _VALUES.items() if word in annotation), "x")
