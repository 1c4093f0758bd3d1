"""Each stage, on the real runtime and the real checkers, against a few stubs that are wrong on purpose."""

import numpy as np
import pytest

from gates.examples import accept, arguments, batch, slips, unwitnessed, values
from gates.examples.api import Api
from gates.examples.corpus import Corpus
from gates.examples.misses import WITNESSES
from harness import environments

STUB = """
from typing import Any, Literal

class Tensor:
    ndim: int
    def cpu(self) -> Tensor: ...
    def numpy(self) -> Any: ...

def ones(shape: list[int], dtype: Literal["int32"] = ...) -> Tensor: ...
def zeros(shape: list[int], dtype: str = ..., **kwargs: Any) -> Any: ...
def topk(x: Tensor, k: int) -> tuple[Tensor, int]: ...
def clip(x: Tensor, min: float, name: str) -> Tensor: ...
def numel(x: Tensor) -> Tensor: ...
"""


@pytest.fixture(scope="module")
def types(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted") / "env"
    types = batch.Types("planted", environments.create(folder, f"numpy=={np.__version__}"))
    (types.packages / "paddle-stubs").mkdir()
    (types.packages / "paddle-stubs" / "__init__.pyi").write_text(STUB)
    return types


@pytest.fixture(scope="module")
def runs(example):
    good = example(
        "x = paddle.ones([3], dtype='int32')",
        "low = paddle.zeros([], dtype='int32')",
        "for value in paddle.topk(x, 2): pass",
        "paddle.clip(x, low, name='clipped')",
        "x.cpu(), x.ndim, x.numpy",
    )
    corpus = Corpus([good, example("paddle.numel(paddle.ones([1])) + None")], is_whole=False)
    assert list(corpus.runs) == [good]
    return corpus.runs


def test_accept_names_the_api_and_shows_the_line(example, types):
    wrong = example("x = 1", "x = 'rebinding is fine'", "paddle.numel(x)  # type: ignore", api="paddle.numel")
    found = accept.findings([wrong, example("paddle.ones([1])")], ["mypy", "ty"], types)
    assert [finding.key for finding in found] == [
        ("paddle.numel", "mypy:arg-type"),
        ("paddle.numel", "ty:invalid-argument-type"),
    ]
    assert str(found[0]).startswith('paddle.numel [mypy:arg-type]\n    > paddle.numel(x)\n    Argument 1 to "numel"')


@pytest.mark.parametrize("checker", WITNESSES)
def test_witness_finds_a_wrong_item_and_an_unknown_tensor(runs, types, checker):
    tally = values.tally(runs, checker, types)
    assert "paddle.topk(x, 2)" in [finding.line for finding in tally.wrong]
    assert "paddle.zeros([], dtype='int32')" in [finding.line for finding in tally.vague]
    assert (tally.exact, tally.tensors) == (4, 7)


@pytest.mark.parametrize("checker", WITNESSES)
def test_witness_finds_a_refused_argument_that_accept_cannot_see(runs, types, checker):
    assert accept.findings(list(runs), [checker], types) == []
    assert [f.line for f in arguments.findings(runs, checker, types)] == ["paddle.clip(x, low, name='clipped')"]


@pytest.mark.parametrize("checker", WITNESSES)
def test_slips_get_past_loose_types_only(runs, types, checker):
    made = slips.rejected(slips.candidates(runs))
    assert [slip.kind for slip in made].count(slips.OPTION) == 2  # a free name is no option
    assert sorted(slip.misspelt.statement for slip in slips.unreported(made, checker, types)) == [
        "paddle.zeros([], dtype='intt32')",
        "paddle.zeros([], dtyype='int32')",
    ]


def test_only_a_value_that_was_seen_witnesses_a_function_or_member(runs):
    functions = [Api((name,), True, "") for name in ("paddle.ones", "paddle.numel", "paddle.sin")]
    members = ["paddle.Tensor.cpu", "paddle.Tensor.ndim", "paddle.Tensor.numpy", "paddle.nn.Layer.cpu"]
    left = ["paddle.Tensor.numpy", "paddle.nn.Layer.cpu", "paddle.numel", "paddle.sin"]
    assert unwitnessed.names(functions, members, runs) == left
