"""What the language servers offer with the stubs as they are installed."""

import re

import pytest

from harness import environments, language_server

PRELUDE = """\
import paddle
from paddle import nn
x = paddle.ones([2, 2])
layer = nn.Linear(2, 2)
"""


@pytest.fixture(scope="module")
def python():
    return environments.with_stubs("editors", *environments.RUNTIME)


@pytest.fixture(scope="module", params=language_server.SERVERS)
def server(request):
    return request.param


@pytest.fixture(scope="module")
def editor(server, python, tmp_path_factory):
    with language_server.editor(server, tmp_path_factory.mktemp("project"), python) as started:
        yield started


def test_completion_on_the_package(editor):
    offered = editor.completions(f"{PRELUDE}paddle.‸\n")
    assert {"Tensor", "matmul", "to_tensor", "float32", "nn", "optimizer", "set_device", "version"} - offered == set()


@pytest.mark.parametrize("value", ["x", "layer(x)", "(x + 1)"])
def test_completion_offers_every_member_of_a_tensor(editor, members, value):
    assert members.keys() - editor.completions(f"{PRELUDE}{value}.‸\n") == set()


@pytest.mark.parametrize(
    ("call", "parameter"),
    [
        ("paddle.matmul(x, ‸)", "transpose_y"),
        ("x.sum(‸)", "keepdim"),
        ("nn.Conv2D(‸)", "kernel_size"),
    ],
)
def test_signature_help(editor, call, parameter):
    assert f"{parameter}: " in editor.signatures(f"{PRELUDE}{call}\n")[0]


def test_signature_help_on_a_layer_follows_forward(editor):
    assert "input: " in editor.signatures(f"{PRELUDE}layer(‸)\n")[0]


def test_hover_gives_the_type_of_a_layers_result(editor):
    (shown,) = editor.hovers(f"{PRELUDE}res‸ult = layer(x)\n")
    assert "Tensor" in shown and "Any" not in shown and "Unknown" not in shown


@pytest.mark.parametrize(
    "call",
    [
        "nn.Sequen‸tial(layer, nn.ReLU())",
        "paddle.io.Data‸Loader(paddle.io.TensorDataset([x]))",
        "nn.Adaptive‸AvgPool2D(1)",
        "paddle.ze‸ros([2], 'int64')",
    ],
)
def test_hover_shows_no_private_name(editor, call):
    (shown,) = editor.hovers(f"{PRELUDE}{call}\n")
    signature = shown.partition("---")[0]
    assert "(" in signature and not re.findall(r"\b_[A-Z]\w+|\w@\w|Never", signature), signature


def test_hover_documents_the_members_of_tensor(editor, members, docs_on_hover):
    bare = [name for name, docs in docs_on_hover(editor, [f"x.{name}" for name in members]).items() if not docs]
    assert len(members) > 500
    assert len(bare) <= 0.05 * len(members), bare


@pytest.mark.parametrize(
    ("name", "signature", "summary"),
    [("tensor", "tensor(data, ", "Make a tensor"), ("device", "device(", "Name a device")],
)
def test_hover_on_a_module_that_can_be_called(editor, docs_on_hover, name, signature, summary):
    (shown,) = docs_on_hover(editor, [f"paddle.{name}"]).values()
    assert signature in shown and summary in shown


def test_hover_documents_every_native_op(editor, native_ops, docs_on_hover):
    assert "paddle.matmul" in native_ops
    assert [name for name, docs in docs_on_hover(editor, native_ops).items() if not docs] == []


def test_python_functions_and_classes_keep_paddles_own_docs(editor, docs_on_hover):
    names = ["paddle.concat", "paddle.nn.functional.relu", "paddle.nn.Linear", "paddle.nn.Layer.parameters"]
    assert [name for name, docs in docs_on_hover(editor, names).items() if "Examples" not in docs] == []


@pytest.mark.parametrize(
    ("use", "file", "line"),
    [
        ("paddle.con‸cat", "paddle/tensor/manipulation.py", "def concat("),
        ("nn.Lin‸ear", "paddle/nn/layer/common.py", "class Linear("),
        ("layer.param‸eters", "paddle/nn/layer/layers.py", "def parameters("),
        ("x.resh‸ape", "paddle-stubs/tensor/_ops.pyi", "def reshape("),
    ],
)
def test_go_to_definition_reaches_paddles_source_or_else_the_stub(editor, use, file, line):
    found = editor.definitions(f"{PRELUDE}{use}\n")
    assert any(path.match(f"site-packages/{file}") and text.startswith(line) for path, text in found), found
