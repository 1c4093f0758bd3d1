"""Reductions, joins and the other ops whose result has one type."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor


def test_native_functions_return_tensors() -> None:
    grid = paddle.ones([2, 2])
    check(assert_type(paddle.amin(grid, axis=0), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.matmul(grid, grid), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.argmax(grid), paddle.Tensor), paddle.Tensor)
    check(assert_type(F.gelu(grid), paddle.Tensor), paddle.Tensor)


def test_aliased_functions_keep_their_result() -> None:
    grid = paddle.ones([2, 2])
    check(assert_type(paddle.concat([grid, grid]), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.squeeze(grid), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.clip(grid, max=0.5), paddle.Tensor), paddle.Tensor)


def test_reductions() -> None:
    x = paddle.rand([3, 4])
    check(assert_type(x.max(axis=1, keepdim=True), Tensor), Tensor)
    check(assert_type(paddle.max(x), Tensor), Tensor)
    check(assert_type(paddle.sum(x, axis=(0, 1)), Tensor), Tensor)
    check(assert_type(x.std(axis=0, unbiased=False), Tensor), Tensor)
    check(assert_type(paddle.logsumexp(x, axis=-1), Tensor), Tensor)
    check(assert_type((x > 0).all(axis=1).any(), Tensor), Tensor)
    check(assert_type(x.argmin(axis=0), Tensor), Tensor)


def test_split_and_join() -> None:
    q, k, v = paddle.split(paddle.rand([2, 6]), 3, axis=-1)
    check(assert_type(paddle.concat((q, k, v), axis=1), Tensor), Tensor)
    gate, _ = paddle.rand([2, 6]).split([2, -1], axis=1)
    check(assert_type(gate, Tensor), Tensor)
    check(assert_type(paddle.stack(q.unbind(1)), Tensor), Tensor)
    check(assert_type(v.chunk(2)[0], Tensor), Tensor)
    rows, cols = paddle.meshgrid(paddle.arange(2), paddle.arange(3))
    check(assert_type(rows + cols, Tensor), Tensor)


def test_nan_to_num() -> None:
    x = paddle.to_tensor([1.0, float("nan"), float("inf")])
    check(assert_type(paddle.nan_to_num(x, nan=0.0, posinf=1e3, neginf=None), paddle.Tensor), paddle.Tensor)
    check(assert_type(x.nan_to_num(), paddle.Tensor), paddle.Tensor)
    check(assert_type(x.nan_to_num_(nan=1.0), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.full_like(x, np.finfo(np.float32).max), paddle.Tensor), paddle.Tensor)


def test_numbers_of_other_kinds() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(paddle.arange(np.int64(3)), Tensor), Tensor)
    check(assert_type(paddle.linspace(np.float32(0), np.float32(1), 3), Tensor), Tensor)
    check(assert_type(x.clip(min=x.mean()), Tensor), Tensor)
    check(assert_type(x.equal(1.0), Tensor), Tensor)
    check(assert_type(x.sum(axis=np.int64(1)), Tensor), Tensor)
    check(assert_type(x.split([np.int64(1), -1], axis=1), list[Tensor]), list[Tensor])


def test_selecting_and_filling() -> None:
    x, index = paddle.ones([3]), paddle.to_tensor([1])
    check(assert_type(paddle.where_(x > 0, x, paddle.zeros([3])), Tensor), Tensor)
    check(assert_type(paddle.index_put_(x, (index,), paddle.zeros([1])), Tensor), Tensor)
    check(assert_type(paddle.scatter_(x, index, paddle.zeros([1])), Tensor), Tensor)
    check(assert_type(paddle.masked_fill(x, x > 0, 2.0), Tensor), Tensor)
    check(assert_type(paddle.strided_slice(x, [0], [0], [3], [2]), Tensor), Tensor)


def test_sampling_and_spectra() -> None:
    check(assert_type(paddle.log_normal(shape=[2]), Tensor), Tensor)
    check(assert_type(paddle.fft.ihfftn(paddle.ones([2, 2]), norm="ortho"), Tensor), Tensor)


def test_wrong_misspelt_function_keyword() -> None:
    with pytest.raises(TypeError):
        paddle.flatten(paddle.ones([2, 2]), first_axis=0)  # error


def test_wrong_aliased_function_unknown_keyword() -> None:
    with pytest.raises(TypeError):
        paddle.concat([paddle.ones([2])], along=0)  # error


def test_wrong_nan_to_num_keyword() -> None:
    with pytest.raises(TypeError):
        paddle.nan_to_num(paddle.ones([1]), pos_inf=1.0)  # error


def test_wrong_numpy_keepdims_keyword() -> None:
    with pytest.raises(ValueError):
        paddle.ones([2, 2]).sum(axis=1, keepdims=True)  # error


def test_wrong_concat_without_a_list() -> None:
    x = paddle.ones([2, 2])
    with pytest.raises(TypeError):
        paddle.concat(x, x, axis=0)  # error


def test_wrong_ndarray_passed_to_an_op() -> None:
    with pytest.raises(ValueError):
        paddle.matmul(np.ones((2, 2), dtype="float32"), paddle.ones([2, 2]))  # error
