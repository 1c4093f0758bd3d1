import ast
import json
import subprocess
import sys

import pytest

from harness import environments
from harness.language_server import CURSOR


@pytest.fixture(scope="session")
def members(tmp_path_factory):
    """The public members of the real Tensor, each with whether Paddle has a docstring for it."""
    script = """
import json, paddle
names = [name for name in dir(paddle.Tensor) if not name.startswith("_")]
print(json.dumps({name: bool((getattr(paddle.Tensor, name).__doc__ or "").strip()) for name in names}))
"""
    scratch = tmp_path_factory.mktemp("members")
    return json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=scratch).splitlines()[-1])


@pytest.fixture(scope="session")
def native_ops():
    """The path of each op that Paddle implements in C++."""
    table = environments.INSTALLED_STUBS.with_name("paddle") / "base/dygraph/generated_tensor_methods_patch.py"
    owners = {"funcs_map": "paddle", "nn_funcs_map": "paddle.nn.functional"}
    return [
        f"{owners[node.targets[0].id]}.{entry.elts[0].value}"
        for node in ast.parse(table.read_text("utf-8")).body
        if isinstance(node, ast.Assign) and node.targets[0].id in owners
        for entry in node.value.elts
    ]


@pytest.fixture(scope="session")
def docs_on_hover():
    """What an editor shows below the signature, for the last name in each expression."""

    def ask(editor, expressions):
        lines = ["import paddle", "x = paddle.ones([1])", *(f"{each[:-1]}{CURSOR}{each[-1]}" for each in expressions)]
        shown = editor.hovers("\n".join(lines))
        return {each: text.partition("\n---\n")[2].strip() for each, text in zip(expressions, shown, strict=True)}

    return ask
