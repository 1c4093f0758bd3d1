"""What `import paddle` alone reaches: names, versions and utilities."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_top_level_names_are_exported() -> None:
    check(assert_type(paddle.in_dynamic_mode(), bool), bool)
    check(assert_type(paddle.__version__, str), str)
    check(assert_type(paddle.version.full_version, str), str)
    paddle.ParamAttr(trainable=False)
    paddle.CPUPlace()


def test_version() -> None:
    check(assert_type(paddle.version.cuda(), str), str)
    check(assert_type(paddle.version.cuda_archs(), list[int]), list[int])
    check(assert_type(paddle.version.hip, str | None), str | None)


def test_utils() -> None:
    x = paddle.ones([2])
    check(assert_type(paddle.utils.dlpack.from_dlpack(np.ones(2)), Tensor), Tensor)
    check(assert_type(paddle.utils.dlpack.from_dlpack(paddle.utils.dlpack.to_dlpack(x)), Tensor), Tensor)
    check(paddle.utils.map_structure(paddle.add, {"a": x}, {"a": x})["a"], Tensor)
    with paddle.utils.unique_name.guard("scope_"):
        check(assert_type(paddle.utils.unique_name.generate("fc"), str), str)


def test_modules_that_can_be_called() -> None:
    x = paddle.tensor([1.0, -2.0], dtype=paddle.float32)
    check(assert_type(x, Tensor), Tensor)
    check(assert_type(paddle.tensor.abs(x), Tensor), Tensor)
    check(assert_type(paddle.tensor.math.add(x, x), Tensor), Tensor)
    check(assert_type(paddle.device("cpu"), paddle.device.Device), paddle.device.Device)
    check(assert_type(paddle.device.get_device(), str), str)
    check(assert_type(paddle.device.cuda.device_count(), int), int)
    with pytest.raises(AttributeError):
        paddle.tensor.absolutely(x)  # error
    with pytest.raises(TypeError):
        paddle.tensor()  # error


def test_wrong_fluid_is_gone() -> None:
    with pytest.raises(AttributeError):
        paddle.fluid  # error
