"""One meaning has one spelling, and a layer's class is not taken for a function."""

import ast
from collections import defaultdict

import pytest

import paddle
from harness import checkers, environments
from harness.environments import INSTALLED_STUBS

UNKNOWN = "Incomplete"


@pytest.mark.parametrize("parameter", ["axis", "padding"])
def test_few_spellings_are_common(parameter):
    """An op counts once, with its overloads, its method and its in-place twin."""
    users = defaultdict(set)
    for stub in INSTALLED_STUBS.rglob("*.pyi"):
        text = stub.read_text("utf-8")
        for owner in ast.parse(text).body if f"{parameter}: " in text else ():
            for function in (node for node in ast.walk(owner) if isinstance(node, ast.FunctionDef)):
                name = owner.name if function.name == "__init__" else function.name.rstrip("_")
                for arg in ast.walk(function.args):
                    if isinstance(arg, ast.arg) and arg.arg == parameter:
                        users[ast.unparse(arg.annotation).removesuffix(" | None")].add(name)
    common = {spelling for spelling, names in users.items() if len(names) >= 3 and spelling != UNKNOWN}
    assert 0 < len(common) <= 5, common


def test_a_layer_class_called_with_a_tensor_is_reported_as_often_as_with_paddles_own_types(tmp_path):
    classes = [name for name in paddle.nn.__all__ if isinstance(getattr(paddle.nn, name), type)]
    layers = [name for name in classes if issubclass(getattr(paddle.nn, name), paddle.nn.Layer)]
    prelude = ["import paddle", "x = paddle.ones([2, 3])"]
    (tmp_path / "program.py").write_text("\n".join([*prelude, *(f"paddle.nn.{name}(x)" for name in layers)]))
    ours, own = (
        {error.line for error in checkers.errors("pyright", tmp_path, **where) if error.line > len(prelude)}
        for where in ({}, {"python": environments.baseline()})
    )
    print(f"of {len(layers)} layer classes, ours report {len(ours)} and Paddle's own {len(own)}")
    assert len(ours) >= len(own) > 0, [layers[line - len(prelude) - 1] for line in sorted(own - ours)]
