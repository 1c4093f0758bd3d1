"""Each command and each profile, with this release of the stubs and of Paddle."""

import subprocess

import pytest

from harness import checkers, environments
from harness.environments import BIN
from harness.releases import current

MODEL = """\
import paddle
from paddle import nn


class Net(nn.Layer):
    def __init__(self, width=4):
        super().__init__()
        self.fc = nn.Linear(width, 2)

    def forward(self, x):
        return self.fc(x)


@paddle.jit.to_static(full_graph=True)
def first(x):
    return x.tolist()
"""
PROGRAM = """\
import paddle
x, linear = paddle.ones([2, 2]), paddle.nn.Linear(2, 2)
linear(x).unsqeeze(0)
x.astype(input())
linear.bias.sum()
"""


def run(folder, *arguments, bin_folder=BIN):
    (folder / "model.py").write_text(MODEL)
    done = subprocess.run([bin_folder / "paddle-stubs", *arguments], cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout


def test_doctor_finds_the_pair_in_order(tmp_path):
    status, said = run(tmp_path, "doctor")
    assert status == 0 and f"paddle-stubs {current().described}." in said, said


def test_docs_are_copied_and_the_stubs_still_work(tmp_path):
    python, ops = environments.documented(), "tensor/manipulation.pyi"
    assert ">>>" not in (environments.INSTALLED_STUBS / ops).read_text()
    assert ">>>" in (environments.packages(python) / "paddle-stubs" / ops).read_text()
    assert run(tmp_path, "doctor", bin_folder=python.parent)[0] == 0
    (tmp_path / "model.py").write_text(PROGRAM)
    assert {error.line for error in checkers.errors("pyrefly", tmp_path, python=python)} == {3, 4}


def test_check_static(tmp_path):
    status, said = run(tmp_path, "check-static", "model.py")
    assert status == 1 and said.startswith("model.py:16:14: eager-only")


def test_check_model(tmp_path):
    assert run(tmp_path, "check-model", "model.py:Net", "--input", "float32[?,4]")[0] == 0
    status, said = run(tmp_path, "check-model", "model.py:Net(5)", "--input", "float32[?,4]")
    assert status == 1 and said.startswith("model.py:11:") and "takes 5 features" in said


@pytest.mark.parametrize("checker", checkers.CHECKERS)
@pytest.mark.parametrize(("profile", "lines"), [("gradual", {3}), ("standard", {3, 4}), ("strict", {3, 4, 5})])
def test_profiles(tmp_path, checker, profile, lines):
    assert run(tmp_path, "profile", profile, "--project", tmp_path)[0] == 0
    (tmp_path / "model.py").write_text(PROGRAM)
    assert {error.line for error in checkers.errors(checker, tmp_path)} == lines
