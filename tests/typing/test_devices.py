"""Dtypes, places, devices and random generators."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import static
from paddle.base import core


def test_dtypes() -> None:
    check(assert_type(paddle.long, paddle.dtype), paddle.dtype)
    check(assert_type(paddle.float32.name, str), str)
    assert paddle.float in {paddle.float32}
    check(assert_type(paddle.finfo(type="float16").tiny, float), float)
    check(assert_type(paddle.iinfo(np.int8).bits, int), int)
    with pytest.raises(Exception):
        paddle.iinfo("int8").eps  # wrong
    with pytest.raises(Exception):
        paddle.float32.itemsize  # wrong


def test_places() -> None:
    check(assert_type(paddle.set_device("cpu"), core.Place), core.Place)
    check(assert_type(paddle.ones([1]).place, core.Place), core.Place)
    check(assert_type(paddle.CPUPlace().is_gpu_place(), bool), bool)
    check(assert_type(static.cpu_places(1), list[paddle.CPUPlace]), list[paddle.CPUPlace])
    with pytest.raises(Exception):
        paddle.CPUPlace(0)  # wrong
    with pytest.raises(Exception):
        paddle.CUDAPlace("0")  # wrong


def test_a_device_is_a_string_and_a_context() -> None:
    device = paddle.device("cpu")
    check(assert_type(device.type, str), str)
    check(assert_type(device.startswith("cpu"), bool), bool)
    assert paddle.device("cuda", 1).index + 1 == 2
    check(assert_type(paddle.get_default_device().type, str), str)
    with paddle.device(paddle.CPUPlace()) as entered:
        check(assert_type(paddle.ones([1], device=entered).device.type, str), str)
    with pytest.raises(Exception):
        paddle.device(1.5)  # wrong
    with pytest.raises(Exception):
        device.kind  # wrong


def test_the_device_module_keeps_its_functions() -> None:
    check(assert_type(paddle.device.get_device(), str), str)
    check(assert_type(paddle.device.get_device(paddle.ones([1])), int), int)
    check(assert_type(paddle.device.get_all_custom_device_type(), list[str]), list[str])
    check(assert_type(paddle.device.cuda.device_count(), int), int)
    check(assert_type(paddle.cuda.is_available(), bool), bool)


def test_generators() -> None:
    generator = paddle.seed(7)
    check(assert_type(generator.initial_seed(), int), int)
    generator.set_state(generator.get_state())
    check(assert_type(paddle.Generator().manual_seed(3).initial_seed(), int), int)
    paddle.set_rng_state(paddle.get_rng_state())
    with pytest.raises(Exception):
        generator.manual_seed("3")  # wrong
