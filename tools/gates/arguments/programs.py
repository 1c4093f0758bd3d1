"""The programs whose calls are swapped: Paddle's offline examples, and our own samples for what those leave out."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from gates.examples import api, examples, offline

SAMPLES = Path(__file__).with_name("samples")

# A program runs once for each swap, and these take seconds. Samples make the same calls on small data.
_SLOW = re.compile(r"vision\.models|to_static|jit\.save|\.fit\(|\bprofiler\b|\bsleep\(|num_workers=[1-9]")


def load() -> dict[str, str]:
    """Each program's source, by its name."""
    apis = api.public()
    public = {name for found in apis for name in found.names}
    found = dict(_samples())
    for example in offline.offline(examples.extract(apis)):
        if not _SLOW.search(example.source):
            found[str(example)] = example.source
            op = example.api.removeprefix("paddle.")
            if f"paddle.Tensor.{op}_" in public:  # few in-place twins have an example of their own
                found[f"{example}, in place"] = example.source.replace(f"paddle.{op}(", f"paddle.Tensor.{op}_(")
    return found


def _samples() -> Iterator[tuple[str, str]]:
    """The body of each public function is a program, after the imports and private helpers of its file."""
    for file in sorted(SAMPLES.glob("*.py")):
        body = ast.parse(file.read_text("utf-8")).body
        cases = [node for node in body if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")]
        shared = [node for node in body if node not in cases]
        for case in cases:
            yield f"{SAMPLES.name}.{file.stem}.{case.name}", ast.unparse(ast.Module([*shared, *case.body], []))
