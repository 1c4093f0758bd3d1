"""The programs that the checkers are timed on."""

from __future__ import annotations

from pathlib import Path

TRAINING_SCRIPT = Path(__file__).with_name("yardstick.py").read_text("utf-8")

_HEADER = """\
import numpy as np
import numpy.typing as npt

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn
"""
_FUNCTION = "\n\ndef block_{n}(x: Tensor, y: Tensor, a: npt.NDArray[np.float32], layer: nn.Linear) -> None:\n"
_LINES_PER_FUNCTION = 50
# {n} differs from line to line, so that no checker can reuse an answer.
_EXPRESSIONS = (
    "x * {n} + y",
    "(x - y) / ({n}.5 + y.abs())",
    "x @ y.T + {n}",
    "x * a + {n}",
    "(x - np.float32({n})) * a",
    "(x > {n}) & (y <= a)",
    "x[:, {n}] + y[..., None, :{n}]",
    "x.reshape([-1, {n}]).transpose([1, 0])",
    "x.sum(axis={n}, keepdim=True).sqrt()",
    "x.mean(dim={n}).unsqueeze(0)",
    'x.astype("float32").clip(0, {n})',
    "paddle.concat([x, y * {n}], axis=0)",
    "paddle.matmul(x, y) ** {n}",
    'paddle.zeros([{n}, 2], dtype="float32") - x',
    "paddle.to_tensor(a) + paddle.to_tensor([{n}.0, 1.0])",
    "paddle.where(x > {n}, x, -y)",
    "paddle.topk(x, {n})[0]",
    "F.softmax(x / {n}, axis=-1)",
    "F.relu(layer(x + {n}))",
    "x.numpy() * {n} + a",
)


def expressions(count: int, files: int = 1) -> list[str]:
    """`count` tensor expressions, a quarter of them with a NumPy operand, shared evenly among `files` modules."""
    modules = [[_HEADER] for _ in range(files)]
    for n in range(count):
        parts = modules[n * files // count]
        if n % _LINES_PER_FUNCTION == 0:
            parts.append(_FUNCTION.format(n=n))
        parts.append(f"    v{n} = {_EXPRESSIONS[n % len(_EXPRESSIONS)].format(n=n)}\n")
    return ["".join(parts) for parts in modules]
