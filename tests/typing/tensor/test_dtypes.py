"""Dtypes, and the forms in which ops take them."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor


def test_dtypes() -> None:
    check(assert_type(paddle.long, paddle.dtype), paddle.dtype)
    check(assert_type(paddle.float32.name, str), str)
    assert paddle.float in {paddle.float32}
    check(assert_type(paddle.finfo(type="float16").tiny, float), float)
    check(assert_type(paddle.iinfo(np.int8).bits, int), int)
    with pytest.raises(AttributeError):
        paddle.iinfo("int8").eps  # error
    with pytest.raises(AttributeError):
        paddle.float32.itemsize  # error


def test_dtype_and_place() -> None:
    x = paddle.ones([2])
    check(assert_type(x.dtype, paddle.dtype), paddle.dtype)
    check(assert_type(x.place.is_cpu_place(), bool), bool)
    check(assert_type(paddle.to_tensor([1], dtype=x.dtype, place=x.place), Tensor), Tensor)
    check(assert_type(x.to("cpu", "float64").cast(paddle.int64), Tensor), Tensor)
    check(assert_type(x.is_floating_point(), bool), bool)
    check(assert_type(paddle.finfo(x.dtype).eps, float), float)
    check(assert_type(paddle.iinfo(paddle.int32).max, int), int)


def test_tensor_dtype_and_shape_are_exact() -> None:
    grid = paddle.ones([2, 3])
    check(assert_type(grid.dtype, paddle.dtype), paddle.dtype)
    check(assert_type(grid.shape[0], int), int)


def test_dtype_objects_work_wherever_strings_do() -> None:
    x = paddle.ones([2, 2], dtype=paddle.float32)
    check(assert_type(paddle.cumsum(x, dtype=paddle.float64), paddle.Tensor), paddle.Tensor)
    check(assert_type(F.softmax(x, dtype=paddle.float64), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.tril_indices(2, 2, dtype=paddle.int32), paddle.Tensor), paddle.Tensor)
    check(assert_type(x.astype(np.dtype("int32")).astype(x.dtype), paddle.Tensor), paddle.Tensor)
    with paddle.amp.auto_cast(enable=False, dtype=paddle.bfloat16):
        pass


def test_builtin_types_as_dtype() -> None:
    check(assert_type(paddle.clip(paddle.ones([2]), min=0).astype(int), paddle.Tensor), paddle.Tensor)


def test_wrong_misspelt_dtype() -> None:
    with pytest.raises(TypeError):
        paddle.zeros([2], dtype="flaot32")  # error


def test_wrong_astype_unknown_dtype() -> None:
    with pytest.raises(TypeError):
        paddle.ones([2]).astype("flaot16")  # error


def test_casts_named_like_builtins() -> None:
    x = paddle.ones([2])
    check(assert_type(x.bool().int().float().long().half().double().type_as(x), Tensor), Tensor)
    check(assert_type(x.float().is_leaf, bool), bool)
    check(assert_type(x.int().ndim, int), int)
