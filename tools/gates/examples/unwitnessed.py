"""The public functions that no example has been seen to call, and that no type test calls."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from gates.examples import arguments
from gates.examples.api import Api
from gates.examples.examples import Example
from gates.examples.runtime import Run

_CALL = re.compile(r"(?<![\w.])((?:paddle|dist|fleet|F)(?:\.\w+)+)\(")
_CUSTOMARY = {"dist": "paddle.distributed", "fleet": "paddle.distributed.fleet", "F": "paddle.nn.functional"}


def functions(apis: Iterable[Api], runs: Mapping[Example, Run], tests: Path) -> list[Api]:
    called = {call.api for example, run in runs.items() for call in arguments.calls(example, run)}
    called.update(name for file in tests.glob("test_*.py") for name in _called(file.read_text(encoding="utf-8")))
    return [api for api in apis if api.is_function and called.isdisjoint(api.names)]


def by_use(apis: Iterable[Api], sources: Path) -> list[tuple[int, str]]:
    """The APIs with the number of their calls in the Python files under `sources`, the most used first."""
    texts = (file.read_text(encoding="utf-8") for file in sources.rglob("*.py"))
    uses = Counter(_resolve(name, _CUSTOMARY) for text in texts for name in _CALL.findall(text))
    counted = [(sum(uses[name] for name in api.names), api.name) for api in apis]
    return sorted(counted, key=lambda pair: (-pair[0], pair[1]))


def _called(source: str) -> Iterator[str]:
    nodes = list(ast.walk(ast.parse(source)))
    imports = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            imports.update({alias.asname: alias.name for alias in node.names if alias.asname})
        elif isinstance(node, ast.ImportFrom):
            imports.update({alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names})
    return (_resolve(ast.unparse(node.func), imports) for node in nodes if isinstance(node, ast.Call))


def _resolve(dotted: str, imports: Mapping[str, str]) -> str:
    first, dot, rest = dotted.partition(".")
    return imports.get(first, first) + dot + rest
