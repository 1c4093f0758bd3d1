"""In-place twins, as functions and as methods."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_inplace_methods_chain() -> None:
    x = paddle.empty([2, 3])
    check(assert_type(x.zero_().add_(paddle.ones([2, 3])).scale_(0.5), Tensor), Tensor)
    check(assert_type(x.uniform_(-1.0, 1.0).clip_(min=0.0), Tensor), Tensor)
    check(assert_type(x.fill_(2.0).sqrt_(), Tensor), Tensor)
    check(assert_type(x.unsqueeze_(0).flatten_(), Tensor), Tensor)
    check(assert_type(x.masked_fill_(x > 1, 0.0), Tensor), Tensor)


def test_in_place_shape_ops() -> None:
    x = paddle.ones([2, 3])
    check(assert_type(paddle.transpose_(x, [1, 0]), Tensor), Tensor)
    check(assert_type(paddle.unsqueeze_(x, 0), Tensor), Tensor)
    check(assert_type(paddle.reshape_(x, [3, 2]), Tensor), Tensor)
    check(assert_type(paddle.flatten_(x), Tensor), Tensor)
    check(assert_type(paddle.cast_(x, "float64"), Tensor), Tensor)
    with pytest.raises(TypeError):
        paddle.cast_(x, "flaot64")  # error


def test_in_place_arithmetic() -> None:
    x, y = paddle.ones([2]), paddle.ones([2])
    check(assert_type(paddle.abs_(x), Tensor), Tensor)
    check(assert_type(paddle.sin_(x), Tensor), Tensor)
    check(assert_type(paddle.cos_(x), Tensor), Tensor)
    check(assert_type(paddle.cumsum_(x, axis=0), Tensor), Tensor)
    check(assert_type(paddle.multiply_(x, y), Tensor), Tensor)
    check(assert_type(paddle.divide_(x, y), Tensor), Tensor)
    with pytest.raises(TypeError):
        paddle.multiply_(x)  # error
