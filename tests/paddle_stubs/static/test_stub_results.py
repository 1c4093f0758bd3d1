"""Which results are tensors comes from the stubs alone: here from made-up ones."""

import pytest

from paddle_stubs.static.check import check_files
from paddle_stubs.static.stubs import Stubs, StubsError

STUBS = {
    "__init__.pyi": """
from . import jit as jit
from .core import Tensor as Tensor
from paddle.ops import *
from paddle.ops import make as renamed
""",
    "jit.pyi": "def to_static(function=None, **options): ...",
    "core.pyi": """
from typing_extensions import Self
class _Ops:
    def inherited(self) -> Tensor: ...
    def sum(self) -> float: ...
class Tensor(_Ops):
    @property
    def flipped(self) -> Tensor: ...
    count: int
    def same(self) -> Self: ...
    twin = same
""",
    "ops.pyi": """
from typing import Literal, NamedTuple, TypeVar, overload
from typing_extensions import TypeAlias
import paddle
_Pair: TypeAlias = tuple[int, paddle.Tensor]
class Best(NamedTuple):
    values: paddle.Tensor
    rank: int
class Layer: ...
class Dense(Layer):
    weight: paddle.Tensor
    def forward(self, x) -> paddle.Tensor: ...
def make() -> paddle.Tensor: ...
alias = make
_T = TypeVar("_T")
def keep(value: _T) -> _T: ...
def pair() -> _Pair: ...
def best() -> Best: ...
def vague() -> paddle.Tensor | int: ...
@overload
def pick(raw: Literal[True]) -> int: ...
@overload
def pick(raw: Literal[False] = False) -> paddle.Tensor: ...
@overload
def pick(raw: bool) -> int | paddle.Tensor: ...
@overload
def echo(value: paddle.Tensor) -> paddle.Tensor: ...
@overload
def echo(value: int) -> int: ...
""",
}
TENSORS = [
    *("paddle.make()", "paddle.renamed()", "paddle.alias()", "paddle.ops.make()", "paddle.keep(x)"),
    *("x.inherited()", "x.flipped", "x.same()", "x.twin()", "paddle.pair()[1]", "paddle.best().values"),
    *("paddle.Dense()(x)", "paddle.Dense().weight", "paddle.pick()", "paddle.pick(raw=False)", "paddle.echo(x)"),
]
OTHERS = [
    *("x.sum()", "x.count", "x.undeclared()", "paddle.ones([1])", "paddle.pair()[0]", "paddle.best().rank"),
    "paddle.keep(1)",
    *(
        "paddle.vague()",
        "paddle.pick(True)",
        "paddle.pick(flag)",
        "paddle.echo(1)",
        "paddle.echo(unknown)",
    ),
]


@pytest.fixture
def root(tmp_path):
    (tmp_path / "paddle-stubs").mkdir()
    for name, text in STUBS.items():
        (tmp_path / "paddle-stubs" / name).write_text(text)
    return tmp_path / "paddle-stubs"


@pytest.mark.parametrize("condition", TENSORS + OTHERS)
def test_condition_is_a_tensor_if_the_stubs_say_so(root, tmp_path, condition):
    path = tmp_path / "model.py"
    path.write_text(
        "import paddle\n@paddle.jit.to_static(full_graph=True)\n"
        f"def f(x: paddle.Tensor, flag: bool, unknown):\n    return x if {condition} else None\n"
    )
    outcome = check_files([str(path)], Stubs(root))
    assert (outcome.entry_points, len(outcome.findings)) == (1, condition in TENSORS)


def test_damaged_stubs_are_named(root):
    (root / "core.pyi").write_text("class Tensor(")
    with pytest.raises(StubsError, match=r"core\.pyi"):
        Stubs(root)
