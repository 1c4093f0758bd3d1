"""What each switch does on the real stubs."""

import subprocess

import pytest

from harness import checkers, environments, language_server
from harness.environments import BIN

PRELUDE = """\
from typing import Any
import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn
from typing_extensions import assert_type

class Record:
    last = 0

class Body(nn.Layer):
    def forward(self, x: Tensor, as_record: bool = True) -> "Record | tuple[Tensor]":
        return Record() if as_record else (x,)

class Untyped(nn.Layer):
    def forward(self, batch):
        return batch

class Attention(nn.MultiHeadAttention):
    def forward(self, *inputs: Any, **options: Any) -> Any:
        return inputs

class Split(nn.Layer):
    def forward(self, x: Tensor) -> "tuple[Tensor, Tensor]":
        return x, x

class Wide(nn.Conv2D):
    def forward(self, x, gain=1):
        return x

def either() -> "nn.Conv2D | Wide": return Wide(1, 1, 1)
def setting(value: str) -> str: return value
def maybe(value: Tensor) -> "Tensor | None": return value
def norm_class() -> "type[nn.Layer]": return nn.BatchNorm2D

x, image, linear = paddle.ones([2, 2]), paddle.ones([1, 1, 2, 2]), nn.Linear(2, 2)
"""
# Statements that run, by the profiles that report them.
RUNNING = {
    "": [
        "assert_type(linear(x), Tensor)",
        "assert_type(nn.Sequential(linear, nn.ReLU())(x), Tensor)",
        "assert_type(paddle.linalg.qr(x, mode='r'), Tensor)",
        "Untyped()({'image': x})['image']",
        "Attention(2, 1)(x, scale=2)",
        "assert_type(nn.MultiHeadAttention(2, 1)(x[None]), Tensor)",
        "assert_type(Split()(x), tuple[Tensor, Tensor])",
        "either()(image)",
    ],
    "standard strict": [
        "x.astype(setting('float32'))",
        "x.to(setting('cpu'), setting('float32')).argmax(dtype=setting('int64'))",
        "F.interpolate(image, scale_factor=2, mode=setting('nearest'))",
        "nn.Conv2D(1, 1, 1, padding=setting('same'), data_format=setting('NCHW'))",
        "paddle.linalg.qr(x, mode=setting('r'))",
        "paddle.amp.auto_cast(level=setting('O1'))",
        "linear(maybe(x))",
        "nn.Conv2D(1, 1, 1)(maybe(image))",
        "nn.Sequential(linear)(maybe(x))",
        "norm_class()(4)",
    ],
    "strict": ["linear.bias.sum()", "Body()(x).last"],
}
OWN_CALL = """
class Direct(nn.Conv2D):
    def __call__(self, x: Tensor, times: int) -> Tensor:
        return self.forward(x) * times
"""
RAISING = {
    "gradual standard strict": [
        "x.unsqeeze(0)",
        "linear(x).unsqeeze(0)",
        "x.mean(keep_dim=True)",
        "nn.Linear(2, 2, bias_atr=False)",
        "linear.bias.unsqeeze(0)",
    ],
    "standard strict": ["x.astype('flaot32')", "linear(x, x)"],
    "strict": ["linear.weights", "Body().fc_1", "x.grad.norm()"],
}
CASES = [(line, who.split()) for table in (RUNNING, RAISING) for who, lines in table.items() for line in lines]


def project(folder, profile):
    subprocess.run([BIN / "paddle-stubs", "profile", profile, "--project", folder], check=True, capture_output=True)
    return folder


def test_the_labels_are_the_runtimes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {}
    exec(PRELUDE, namespace)
    for line in (line for lines in RUNNING.values() for line in lines):
        exec(line, namespace)
    for line in (line for lines in RAISING.values() for line in lines):
        with pytest.raises((AttributeError, TypeError, ValueError)):
            exec(line, namespace)


@pytest.mark.parametrize("checker", checkers.CHECKERS)
@pytest.mark.parametrize("profile", ["gradual", "standard", "strict"])
def test_a_profile_reports_what_it_should(profile, checker, tmp_path):
    source = PRELUDE + "\n".join(line for line, _ in CASES) + (OWN_CALL if profile == "gradual" else "")
    (tmp_path / "program.py").write_text(source)
    errors = checkers.errors(checker, tmp_path if profile == "standard" else project(tmp_path, profile))
    reported = {source.splitlines()[error.line - 1] for error in errors}
    assert reported == {line for line, profiles in CASES if profile in profiles}


@pytest.mark.parametrize("server", language_server.SERVERS)
def test_gradual_still_completes_options_and_results(server, tmp_path):
    python = environments.with_stubs("editors", *environments.RUNTIME)
    (project(tmp_path, "gradual") / "pyrefly.toml").write_text('site-package-path = ["."]\n')
    with language_server.editor(server, tmp_path, python) as editor:
        assert "Any" in editor.hovers(f"{PRELUDE}res‸ult = Body()(x)\n")[0], "the profile is not in force"
        assert "reshape" in editor.completions(f"{PRELUDE}linear(x).‸\n")
        options = editor.completions(f'{PRELUDE}nn.MSELoss(reduction="‸")\n')
        assert "sum" in {option.strip("'\"") for option in options}
