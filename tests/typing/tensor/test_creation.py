"""Making tensors from Python values, arrays and sizes."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_creation_from_python_and_numpy() -> None:
    check(assert_type(paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]], stop_gradient=False), Tensor), Tensor)
    check(assert_type(paddle.to_tensor(np.arange(6).reshape(2, 3), dtype="int32"), Tensor), Tensor)
    check(assert_type(paddle.to_tensor(np.float32(0.5), place=paddle.CPUPlace()), Tensor), Tensor)
    check(assert_type(paddle.full([2, 3], -1e9, dtype=paddle.float32), Tensor), Tensor)
    check(assert_type(paddle.arange(0, 1, 0.25), Tensor), Tensor)
    check(assert_type(paddle.linspace(0.0, 1.0, 5), Tensor), Tensor)
    check(assert_type(paddle.eye(3, dtype=np.float64), Tensor), Tensor)


def test_nested_list_of_ints_and_floats() -> None:
    rows = [[1, 0], [0.5, 4]]
    grid = paddle.to_tensor(rows)  # limit: mypy - it joins list[int] and list[float] to object
    check(assert_type(grid, paddle.Tensor), paddle.Tensor)


def test_wrong_to_tensor_has_no_device_keyword() -> None:
    with pytest.raises(TypeError):
        paddle.to_tensor([1.0], device="cpu")  # error


def test_wrong_zeros_with_misspelt_keyword() -> None:
    with pytest.raises(TypeError):
        paddle.zeros([2, 3], dtpye="float32")  # error


def test_constructor() -> None:
    x = paddle.ones([2])
    check(assert_type(Tensor(), Tensor), Tensor)
    check(assert_type(Tensor([[1, 2.5], [3, 4]], device="cpu"), Tensor), Tensor)
    check(assert_type(Tensor(data=[1.0]), Tensor), Tensor)
    check(assert_type(Tensor(2, 3), Tensor), Tensor)
    check(assert_type(Tensor(np.ones(2), place=paddle.CPUPlace(), stop_gradient=False), Tensor), Tensor)
    check(assert_type(Tensor(x, paddle.CPUPlace(), "copy"), Tensor), Tensor)
    check(assert_type(Tensor(x.get_tensor()), Tensor), Tensor)
    with pytest.raises(ValueError):
        Tensor(1.5)  # error
    with pytest.raises(TypeError):
        Tensor(np.ones(2), place="cpu")  # error


def test_new_tensors() -> None:
    x = paddle.ones([2])
    check(assert_type(x.new_zeros([2, 3], dtype="int32"), Tensor), Tensor)
    check(assert_type(x.new_zeros(2, 3), Tensor), Tensor)
    check(assert_type(x.new_ones(size=2, device=x.device), Tensor), Tensor)
    check(assert_type(x.new_empty(2, paddle.to_tensor(3), requires_grad=True), Tensor), Tensor)
    check(assert_type(x.new_full(x.shape, np.float32(7)), Tensor), Tensor)
    with pytest.raises(TypeError):
        x.new_zeros()  # error
    with pytest.raises(TypeError):
        x.new_zeros(shape=[2])  # error
    with pytest.raises(TypeError):
        x.new_zeros([2], "int32")  # error
