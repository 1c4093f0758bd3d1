"""Places, devices and random generators."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, static
from paddle.base import core


def test_places() -> None:
    check(assert_type(paddle.set_device("cpu"), core.Place), core.Place)
    check(assert_type(paddle.ones([1]).place, core.Place), core.Place)
    check(assert_type(paddle.CPUPlace().is_gpu_place(), bool), bool)
    check(assert_type(static.cpu_places(1), list[paddle.CPUPlace]), list[paddle.CPUPlace])
    with pytest.raises(TypeError):
        paddle.CPUPlace(0)  # error
    with pytest.raises(TypeError):
        paddle.CUDAPlace("0")  # error


def test_a_device_is_a_string_and_a_context() -> None:
    device = paddle.device("cpu")
    check(assert_type(device.type, str), str)
    check(assert_type(device.startswith("cpu"), bool), bool)
    assert paddle.device("cuda", 1).index + 1 == 2
    check(assert_type(paddle.get_default_device().type, str), str)
    with paddle.device(paddle.CPUPlace()) as entered:
        check(assert_type(paddle.ones([1], device=entered).device.type, str), str)
    with pytest.raises(TypeError):
        paddle.device(1.5)  # error
    with pytest.raises(AttributeError):
        device.kind  # error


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
    with pytest.raises(TypeError):
        generator.manual_seed("3")  # error


def test_device_selection() -> None:
    check(assert_type(paddle.is_compiled_with_cuda(), bool), bool)
    check(assert_type(paddle.device.cuda.device_count(), int), int)
    place = paddle.set_device("cpu")
    check(assert_type(paddle.get_device(), str), str)
    check(assert_type(paddle.to_tensor([1.0], place=place), Tensor), Tensor)
    paddle.set_default_dtype(paddle.get_default_dtype())

    class Settings:
        dtype = paddle.get_default_dtype()

    assert paddle.ones([1]).astype(Settings().dtype).dtype == paddle.float32
    assert paddle.__version__.startswith("3.")


def test_device_object() -> None:
    device = paddle.device("cuda" if paddle.cuda.is_available() else "cpu")
    check(assert_type(paddle.ones([2]).to(device), Tensor), Tensor)
    check(assert_type(nn.Linear(2, 2).to(device), nn.Linear), nn.Linear)


def test_counting_devices() -> None:
    check(assert_type(paddle.cuda.device_count(), int), int)
    check(assert_type(paddle.cuda.is_initialized(), bool), bool)


def test_wrong_place_takes_no_index() -> None:
    with pytest.raises(TypeError):
        paddle.CPUPlace(0)  # error
