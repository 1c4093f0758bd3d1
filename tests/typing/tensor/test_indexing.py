"""Indexing, assigning to items and iterating."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_basic_indexing() -> None:
    x = paddle.randn([2, 3, 4])
    check(assert_type(x[0], Tensor), Tensor)
    check(assert_type(x[:, -1, ::2], Tensor), Tensor)
    check(assert_type(x[..., None], Tensor), Tensor)
    check(assert_type(x[None, ..., 1:], Tensor), Tensor)
    check(assert_type(x[x > 0], Tensor), Tensor)


def test_indexing_with_lists_and_arrays() -> None:
    boxes = paddle.rand([5, 4])
    order: list[int] = [2, 0, 1]
    check(assert_type(boxes[order], Tensor), Tensor)
    check(assert_type(boxes[:, [1, 0, 3, 2]], Tensor), Tensor)
    check(assert_type(boxes[np.array([0, 4])], Tensor), Tensor)
    check(assert_type(boxes[paddle.arange(2), paddle.to_tensor([1, 3])], Tensor), Tensor)
    check(assert_type(boxes[[True, False, True, False, False]], Tensor), Tensor)


def test_indices() -> None:
    x = paddle.ones([2, 3])
    one = paddle.to_tensor(1)
    check(assert_type(x[np.int64(0)], Tensor), Tensor)
    check(assert_type(x[range(2)], Tensor), Tensor)
    check(assert_type(x[[[0, 1], [1, 0]]], Tensor), Tensor)
    check(assert_type(x[(0, 1), (1, 0)], Tensor), Tensor)
    check(assert_type(x[[one, one]], Tensor), Tensor)
    check(assert_type(x[:one, one:], Tensor), Tensor)
    check(assert_type(x[np.array([True, False])], Tensor), Tensor)
    check(assert_type(x[tuple(slice(0, n) for n in x.shape)], Tensor), Tensor)
    with pytest.raises(ValueError):
        x[1.0]  # error
    with pytest.raises(ValueError):
        x["first"]  # error
    with pytest.raises(ValueError):
        x[[0.5]]  # error
    with pytest.raises(ValueError):
        x[:, 3 / 2]  # error


def test_item_assignment() -> None:
    canvas = paddle.zeros([4, 4])
    canvas[0] = 1
    canvas[1:3, 1:3] = paddle.ones([2, 2])
    canvas[..., -1] = np.arange(4, dtype="float32")
    canvas[canvas > 2] = 0.5
    canvas[[0, 3], 0] = -1.0
    canvas[:, 0] += 2


def test_assigned_values() -> None:
    x = paddle.ones([2, 3])
    x[0] = True
    x[0] = np.float64(2)
    assert x.sum() == 9
    with pytest.raises(ValueError):
        x[0] = [1.0, 2.0, 3.0]  # error
    with pytest.raises(ValueError):
        x[0] = np.float32(2)  # error


def test_iterating_a_tensor_gives_tensors() -> None:
    lengths = [paddle.sum((row > -1).astype("int32"), axis=-1) for row in paddle.ones([2, 3, 4])]
    longest = max(length.max() for length in lengths)
    check(assert_type(longest, paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.zeros((3, longest - 2)), paddle.Tensor), paddle.Tensor)
