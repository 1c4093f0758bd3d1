"""Saving a converted layer, and loading it."""

import tempfile
from pathlib import Path
from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, static
from paddle.static import InputSpec


def test_export_and_reload() -> None:
    with tempfile.TemporaryDirectory() as tmp:
        paddle.jit.save(nn.Linear(4, 2), f"{tmp}/net", input_spec=[InputSpec([-1, 4])])
        loaded = paddle.jit.load(f"{tmp}/net")
    loaded.eval()
    assert loaded(paddle.ones([3, 4])).shape == [3, 2]


def test_a_saved_layer_loads_as_a_layer(tmp_path: Path) -> None:
    paddle.jit.save(nn.Linear(1, 1), tmp_path / "net", [static.InputSpec([None, 1], paddle.float32, "x")])
    loaded = paddle.jit.load(str(tmp_path / "net"))
    check(assert_type(loaded.parameters(), list[Tensor]), list[Tensor])
    check(assert_type(loaded.program(), static.Program), static.Program)
    check(assert_type(static.InputSpec([None, 1]).shape, tuple[int, ...]), tuple[int, ...])


def test_wrong_jit_save_without_a_path() -> None:
    with pytest.raises(TypeError):
        paddle.jit.save(nn.Linear(2, 2), input_spec=[InputSpec([-1, 2])])  # error


def test_wrong_input_spec_name_first() -> None:
    with pytest.raises(TypeError):
        InputSpec("image", [None, 3])  # error
