"""The oldest checkers that the manual and doctor name work, without Paddle. `make test-releases` runs this file."""

import pytest

from harness import checkers, environments
from paddle_stubs.doctor.checkers import OLDEST
from paddle_stubs.profile import file

# A line must be reported under the profiles that its comment names, and under no other.
PROBE = """\
from __future__ import annotations
from typing_extensions import assert_type
import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn

class Net(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(nn.Linear(2, 2), nn.ReLU())
    def forward(self, x: Tensor, gain: float = 1.0) -> Tensor:
        return F.relu(self.body(x)) * gain

class Either(nn.Layer):
    def forward(self, x: Tensor) -> Tensor | tuple[Tensor, Tensor]:
        return x

x, net, linear = paddle.ones([2, 2]), Net(), nn.Linear(2, 2)
assert_type(net(x), Tensor)
assert_type(linear(x).mean(dim=0) + 1, Tensor)
assert_type(nn.Sequential(linear, nn.ReLU())(x), Tensor)
assert_type(nn.MultiHeadAttention(2, 1)(x[None]), Tensor)
paddle.optimizer.Adam(parameters=net.parameters()).step()
x.reshpe([4])  # gradual standard strict
net(x).unsqeeze(0)  # gradual standard strict
paddle.mean(x, axsi=0)  # gradual standard strict
x.astype(input())  # standard strict
net(x, gian=2.0)  # standard strict
linear("x")  # standard strict
Either()(x).sum()  # strict
linear.bias.sum()  # strict
net.missing  # strict
"""


def misjudged(checker, python, folder):
    """The profiles and lines on which the checker beside `python` goes wrong."""
    (folder / "probe.py").write_text(PROBE)
    for profile in file.PROFILES:
        (folder / file.NAME).write_bytes(file.content(profile))
        wrong = {n for n, line in enumerate(PROBE.splitlines(), 1) if profile in line.partition("#")[2]}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(checkers, "BIN", python.parent)
            reported = {error.line for error in checkers.errors(checker, folder, python=python)}
        yield from ((profile, line) for line in sorted(wrong ^ reported))


@pytest.fixture(scope="module")
def python():
    pins = [f"{name}{'[nodejs]' * (name == 'pyright')}=={version}" for name, version in OLDEST.items()]
    group = f"{environments.ROOT / 'pyproject.toml'}:beside-paddle"
    return environments.with_stubs("oldest-checkers", "--group", group, *pins)


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_the_oldest_version_works(checker, python, tmp_path):
    assert list(misjudged(checker, python, tmp_path)) == []
