"""`paddle-stubs docs` on the real wheel beside the real Paddle."""

import ast
import io
import subprocess
import tokenize
import zipfile

import pytest

from harness import environments, language_server
from paddle_stubs.docs import trailer


@pytest.fixture(scope="module")
def python():
    return environments.documented()


@pytest.fixture(scope="module", params=language_server.SERVERS)
def editor(request, python, tmp_path_factory):
    with language_server.editor(request.param, tmp_path_factory.mktemp("project"), python) as started:
        yield started


def test_doctor_is_content(python):
    assert "hold the docs of Paddle" in subprocess.check_output([python.with_name("paddle-stubs"), "doctor"], text=True)


def test_hover_shows_full_docs_for_every_kind_of_name(editor, docs_on_hover):
    names = [
        *("x.reshape", "x.sum", "x.backward", "x.numpy", "x.shape", "x.stop_gradient"),
        *("paddle.matmul", "paddle.nn.functional.gelu", "paddle.unique", "paddle.CPUPlace"),
        *("paddle.nn.Linear", "paddle.nn.Layer.parameters", "paddle.optimizer.Adam.step"),
    ]
    assert [name for name, docs in docs_on_hover(editor, names).items() if "Examples" not in docs] == []


def test_every_docstring_of_tensor_and_the_native_ops_is_copied(editor, python, members, native_ops, docs_on_hover):
    summaries = set()
    with zipfile.ZipFile(environments.wheel()) as wheel:
        for name in ("paddle-stubs/tensor/tensor.pyi", "paddle-stubs/tensor/_ops.pyi"):
            summaries |= {node.value.value for node in ast.walk(ast.parse(wheel.read(name))) if is_docstring(node)}
    names = [*native_ops, *(f"x.{name}" for name, documented in members.items() if documented)]
    plain = {name: docs.replace("\\", "") for name, docs in docs_on_hover(editor, names).items()}
    assert "Swap the last two axes." in summaries
    assert [name for name, docs in plain.items() if not docs or docs in summaries] == []


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def declarations(stub):
    """All that a checker reads: the tree without docstrings and `...` bodies, and the lines that hold directives."""
    tree = ast.parse(stub)
    for node in ast.walk(tree):
        for field in ("body", "orelse"):
            if isinstance(statements := getattr(node, field, None), list):
                setattr(node, field, [each for each in statements if not isinstance(each, ast.Expr)])
    directives = [
        (token.line[: token.start[1]].rstrip(". "), token.string)
        for token in tokenize.tokenize(io.BytesIO(stub).readline)
        if token.type == tokenize.COMMENT and "ignore[" in token.string
    ]
    return ast.dump(tree), directives


def test_the_types_are_unchanged_and_every_original_can_be_had_back(python):
    (site,) = python.parents[1].glob("lib/*/site-packages")
    changed = 0
    with zipfile.ZipFile(environments.wheel()) as wheel:
        for name in wheel.namelist():
            if name.endswith(".pyi") and (documented := (site / name).read_bytes()) != (original := wheel.read(name)):
                changed += 1
                assert declarations(documented) == declarations(original), name
                assert trailer.original_of(documented) == original, name
    assert changed > 200
