"""IPython, Jupyter, Spyder and pylsp complete through Jedi: in files with `Script`, in sessions with `Interpreter`."""

import jedi
import pytest

PROGRAM = """\
import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn

class Annotated(nn.Layer):
    def forward(self, hidden: Tensor, scale: float = 1.0) -> Tensor:
        return hidden * scale

class Plain(nn.Layer):
    def forward(self, hidden):
        return F.relu(hidden)

x = paddle.ones([2, 3])
linear, conv, annotated = nn.Linear(3, 4), nn.Conv2D(1, 1, 1), Annotated()
stack, blocks = nn.Sequential(linear, nn.ReLU()), nn.LayerList([linear])
"""
TENSORS = [
    *("linear(x)", "conv(x)", "annotated(x)", "stack(x)", "blocks[0](x)", "linear.bias", "Plain()(x)"),
    *("nn.Linear(3, 4)(x)", "nn.Sequential(linear)(x)", "nn.MaxPool2D(2)(x)", "nn.LSTM(3, 4)(x)[0]"),
]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jedi")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jedi.settings, "cache_directory", str(folder / "cache"))
        patch.syspath_prepend(folder)
        (folder / "jedi_session.py").write_text(PROGRAM)
        yield folder / "jedi_session.py"


@pytest.fixture(scope="module")
def script(program):
    return lambda code: jedi.Script(PROGRAM + code, path=program, environment=jedi.InterpreterEnvironment())


@pytest.fixture(scope="module")
def interpreter(program):
    namespace = vars(__import__(program.stem))
    return lambda code: jedi.Interpreter(code, [namespace])


@pytest.mark.parametrize("value", TENSORS)
@pytest.mark.parametrize("kind", ["script", "interpreter"])
def test_completion_offers_the_members_of_a_tensor(request, kind, value):
    offered = {completion.name for completion in request.getfixturevalue(kind)(f"{value}.").complete()}
    assert {"reshape", "astype", "shape", "backward"} <= offered


@pytest.mark.parametrize(
    ("layer", "parameters"), [("linear", ["input"]), ("conv", ["x"]), ("annotated", ["hidden", "scale"])]
)
def test_signature_help_on_a_layer_follows_forward(script, layer, parameters):
    (signature,) = script(f"{layer}(").get_signatures()
    assert [parameter.name for parameter in signature.params] == parameters
