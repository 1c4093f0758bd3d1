"""Plant one fault in a model's source. Every line keeps its number."""

from __future__ import annotations

import ast
import itertools
import random
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

_SIZED = re.compile(r"Conv|Linear|Norm")
_SIZE_KEYWORDS = {"in_channels", "out_channels", "num_channels", "num_filters", "in_features", "num_features"}
_ON_RESULTS = {
    "dtype": ('({}).astype("float64")', '({}).astype("int64")'),
    "axes": ("({}).unsqueeze(1)", "({}).transpose([0, 2, 3, 1])", "({}).mean(-1)"),
}
_PADDLE = '__import__("paddle")'  # not every file has a name for it
# These raise nothing. Each kind is the code of the finding that it should get.
SILENT = {
    "samples-mix": (
        f"{_PADDLE}.nn.functional.softmax({{}}, axis=0)",
        "(lambda t: t - t.mean(0))({})",
        "(lambda t: t + t[0])({})",
        "(lambda t: t.reshape([t.shape[1], -1, *t.shape[2:]]).moveaxis(1, 0))({})",
    ),
    "eval-dropout": (f"{_PADDLE}.nn.functional.dropout({{}}, 0.1)", f"{_PADDLE}.nn.Dropout(0.1)({{}})"),
    "gradient-cut": ('(({}) > 0).astype("float32")', f"{_PADDLE}.to_tensor({{}})", "({}).sign()"),
}
LOST = "differs"
RAISING = ("width", "option", *_ON_RESULTS)


class Slip(NamedTuple):
    kind: str
    line: int
    start: int  # in bytes
    end: int
    template: str  # of the new text, around the old

    def planted(self, source: str) -> str:
        lines = source.encode().splitlines(keepends=True)
        old = lines[self.line - 1]
        new = self.template.format(old[self.start : self.end].decode()).encode()
        lines[self.line - 1] = old[: self.start] + new + old[self.end :]
        return b"".join(lines).decode()


def choose(
    source: str, executed: Collection[int], count: int, seed: str, kinds: Collection[str] = RAISING
) -> list[Slip]:
    """Slips on lines that run, of each kind in turn."""
    chance, by_kind = random.Random(seed), dict[str, list[Slip]]()
    candidates = sorted(slip for slip in _candidates(ast.parse(source)) if slip.line in executed and slip.kind in kinds)
    for slip in chance.sample(candidates, len(candidates)):
        by_kind.setdefault(slip.kind, []).append(slip)
    return [slip for turn in itertools.zip_longest(*by_kind.values()) for slip in turn if slip][:count]


def _candidates(tree: ast.Module) -> Iterator[Slip]:
    def at(kind: str, node: ast.expr, *templates: str) -> list[Slip]:
        if node.end_lineno != node.lineno or node.end_col_offset is None:
            return []
        return [Slip(kind, node.lineno, node.col_offset, node.end_col_offset, each) for each in templates]

    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            sized = _SIZED.search(ast.unparse(node.func))
            for argument in node.args[:2] if sized else ():
                yield from at("width", argument, "({}) + 8")
            for keyword in node.keywords:
                if keyword.arg in _SIZE_KEYWORDS:
                    yield from at("width", keyword.value, "({}) + 8")
                elif keyword.arg in ("axis", "stride", "padding") and ast.unparse(keyword.value).isdigit():
                    yield from at("option", keyword.value, "{} + 1")
        elif isinstance(node, ast.FunctionDef) and node.name == "forward":
            for statement in ast.walk(node):
                if isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Call, ast.BinOp)):
                    for kind, templates in {**_ON_RESULTS, **SILENT}.items():
                        yield from at(kind, statement.value, *templates)
                    if isinstance(name := statement.targets[0], ast.Name):
                        yield from at(LOST, statement.value, f"({{}}) * 1; {name.id}.scale_(-5.0)")
