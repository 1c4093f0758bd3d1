"""Tensor's own members, and Size."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, static


def test_tensor_methods_are_known() -> None:
    grid = paddle.ones([3, 4])
    check(assert_type(grid.mean(axis=0).unsqueeze(0).tanh(), paddle.Tensor), paddle.Tensor)
    check(assert_type(grid.ndim, int), int)


def test_the_set_of_members_is_closed() -> None:
    x = paddle.ones([2])
    with pytest.raises(AttributeError):
        x.reshpe([2])  # error
    with pytest.raises(AttributeError):
        x.append(x)  # error
    with pytest.raises(TypeError):
        x.ndim()  # error
    with pytest.raises(AttributeError):
        x.shape = paddle.Size([1, 2])  # error


def test_shape_is_a_list_that_joins_with_tuples() -> None:
    shape = paddle.ones([2, 3, 4]).shape
    check(assert_type(shape, paddle.Size), paddle.Size)
    check(assert_type(shape[-1], int), int)
    check(assert_type(shape[1:], paddle.Size), paddle.Size)
    check(assert_type(shape[:1] + [-1], paddle.Size), paddle.Size)
    check(assert_type(shape[:1] + (-1,), paddle.Size), paddle.Size)
    check(assert_type((1,) + shape, paddle.Size), paddle.Size)
    check(assert_type(shape * 2, paddle.Size), paddle.Size)
    check(assert_type(shape.numel(), int), int)
    assert static.InputSpec([None] + shape[1:] + [None]).shape == (-1, 3, 4, -1)
    assert paddle.zeros(shape[:1] + [paddle.to_tensor(5)]).shape == (2, 5)
    with pytest.raises(TypeError):
        paddle.Size(2, 3)  # error


def test_size_is_a_number_that_can_be_called() -> None:
    x = paddle.ones([2, 3])
    check(assert_type(x.size // 2, int), int)
    check(assert_type(x.size(), paddle.Size), paddle.Size)
    check(assert_type(x.size(0), int), int)
    check(assert_type(x.size(dim=-1), int), int)
    with pytest.raises(TypeError):
        x.size(axis=0)  # error


def test_memory() -> None:
    x = paddle.ones([2, 3])
    check(assert_type(x.stride(), list[int]), list[int])
    check(assert_type(x.stride(dim=0), int), int)
    check(assert_type(x.strides, list[int]), list[int])
    check(assert_type(x.offset + x.itemsize + x.data_ptr(), int), int)
    check(assert_type(x.layout, str), str)
    check(assert_type(x.T.contiguous().mT, Tensor), Tensor)
    check(assert_type(x.copy_(x + 1, non_blocking=True), Tensor), Tensor)
    check(assert_type(x.set_value(np.zeros((2, 3), "float32")), None), None)
    check(assert_type(x.get_tensor().shape(), list[int]), list[int])
    with pytest.raises(RuntimeError):
        x.copy_(src=x)  # error
    with pytest.raises(ValueError):
        x.copy_(x.numpy())  # error
    with pytest.raises(AssertionError):
        x.set_value([[0.0] * 3] * 2)  # error


def test_to() -> None:
    x = paddle.ones([2])
    check(assert_type(x.to(x.device), Tensor), Tensor)
    check(assert_type(x.to(x.place, np.int32, True), Tensor), Tensor)
    check(assert_type(x.to(paddle.float64, non_blocking=True), Tensor), Tensor)
    check(assert_type(x.to("int32", True), Tensor), Tensor)
    check(assert_type(x.to(dtype=int, copy=True), Tensor), Tensor)
    check(assert_type(x.to(device=None, dtype="int32"), Tensor), Tensor)
    check(assert_type(x.to(x.long()), Tensor), Tensor)
    with pytest.raises(TypeError):
        x.to()  # error
    with pytest.raises(ValueError):
        x.to(0)  # error
    with pytest.raises(ValueError):
        x.to(np.float32)  # error
    with pytest.raises(TypeError):
        x.to(dtype="flaot32")  # error
    with pytest.raises(TypeError):
        x.to(place="cpu")  # error
    with pytest.raises(TypeError):
        x.cuda(device=0)  # error


def test_autograd() -> None:
    x = paddle.ones([2]).requires_grad_()
    before = x.grad
    assert before is None
    handle = x.register_hook(lambda grad: grad * 2)
    y = (x * x).sum()
    y.backward(retain_graph=True)
    assert x.grad is not None
    assert x.grad.numpy().tolist() == [4, 4]
    assert y.grad_fn.next_functions[0].name() == "MultiplyGradNode"
    check(assert_type(handle.remove(), bool), bool)
    x.data = x.detach() - x.grad
    x.grad = None
    with pytest.raises(TypeError):
        x.stop_gradient = "yes"  # error
    with pytest.raises(TypeError):
        x.clear_grad(False)  # error
    with pytest.raises(TypeError):
        y.backward(gradient=y)  # error


def test_wrong_shape_is_not_a_method() -> None:
    with pytest.raises(TypeError):
        paddle.ones([2]).shape()  # error


def test_copy_takes_a_source() -> None:
    paddle.zeros([2]).copy_(paddle.ones([2]), True)


def test_backward_takes_its_keywords() -> None:
    leaf = paddle.to_tensor(2.0, stop_gradient=False)
    (leaf * leaf).backward(retain_graph=True)
