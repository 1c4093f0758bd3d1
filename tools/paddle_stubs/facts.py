"""What the commands and the generator both need to know about how Paddle is built."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# Classes that only the stubs have, and the real classes whose members they declare: each a module and a name.
STAND_INS = {
    ("paddle.tensor._ops", "TensorOps"): ("paddle", "Tensor"),
    ("paddle.tensor.tensor", "TensorBase"): ("paddle", "Tensor"),
    ("paddle.tensor.tensor", "Lazyable"): ("paddle.base.framework", "EagerParamBase"),
    ("paddle.tensor.tensor", "IrValue"): ("paddle.pir", "Value"),
}


class NativeOp(NamedTuple):
    name: str
    docstring: str
    header: str  # its `def`, without a body
    line: int


def native_ops(statements: Iterable[ast.stmt]) -> Iterator[NativeOp]:
    """The ops that Paddle implements in C++, from the statements of its `_paddle_docs.py`."""
    for node in statements:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and len(node.value.args) == 3:
            name, docstring, header = (
                str(arg.value) if isinstance(arg, ast.Constant) else "" for arg in node.value.args
            )
            yield NativeOp(name, docstring, header, node.lineno)
