"""Tensor's own members, its constructor, Size and parameters."""

import copy
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, static


def test_the_set_of_members_is_closed() -> None:
    x = paddle.ones([2])
    with pytest.raises(Exception):
        x.reshpe([2])  # wrong
    with pytest.raises(Exception):
        x.append(x)  # wrong
    with pytest.raises(Exception):
        x.ndim()  # wrong
    with pytest.raises(Exception):
        x.shape = paddle.Size([1, 2])  # wrong


def test_constructor() -> None:
    x = paddle.ones([2])
    check(assert_type(Tensor(), Tensor), Tensor)
    check(assert_type(Tensor([[1, 2.5], [3, 4]], device="cpu"), Tensor), Tensor)
    check(assert_type(Tensor(data=[1.0]), Tensor), Tensor)
    check(assert_type(Tensor(2, 3), Tensor), Tensor)
    check(assert_type(Tensor(np.ones(2), place=paddle.CPUPlace(), stop_gradient=False), Tensor), Tensor)
    check(assert_type(Tensor(x, paddle.CPUPlace(), "copy"), Tensor), Tensor)
    check(assert_type(Tensor(x.get_tensor()), Tensor), Tensor)
    with pytest.raises(Exception):
        Tensor(1.5)  # wrong
    with pytest.raises(Exception):
        Tensor(np.ones(2), place="cpu")  # wrong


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
    with pytest.raises(Exception):
        paddle.Size(2, 3)  # wrong


def test_size_is_a_number_that_can_be_called() -> None:
    x = paddle.ones([2, 3])
    check(assert_type(x.size // 2, int), int)
    check(assert_type(x.size(), paddle.Size), paddle.Size)
    check(assert_type(x.size(0), int), int)
    check(assert_type(x.size(dim=-1), int), int)
    with pytest.raises(Exception):
        x.size(axis=0)  # wrong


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
    with pytest.raises(Exception):
        x.copy_(src=x)  # wrong
    with pytest.raises(Exception):
        x.copy_(x.numpy())  # wrong
    with pytest.raises(Exception):
        x.set_value([[0.0] * 3] * 2)  # wrong


def test_to() -> None:
    x = paddle.ones([2])
    check(assert_type(x.to(x.device), Tensor), Tensor)
    check(assert_type(x.to(x.place, np.int32, True), Tensor), Tensor)
    check(assert_type(x.to(paddle.float64, non_blocking=True), Tensor), Tensor)
    check(assert_type(x.to("int32", True), Tensor), Tensor)
    check(assert_type(x.to(dtype=int, copy=True), Tensor), Tensor)
    check(assert_type(x.to(device=None, dtype="int32"), Tensor), Tensor)
    check(assert_type(x.to(x.long()), Tensor), Tensor)
    with pytest.raises(Exception):
        x.to()  # wrong
    with pytest.raises(Exception):
        x.to(0)  # wrong
    with pytest.raises(Exception):
        x.to(np.float32)  # wrong
    with pytest.raises(Exception):
        x.to(dtype="flaot32")  # wrong
    with pytest.raises(Exception):
        x.to(place="cpu")  # wrong
    with pytest.raises(Exception):
        x.cuda(device=0)  # wrong


def test_casts_named_like_builtins() -> None:
    x = paddle.ones([2])
    check(assert_type(x.bool().int().float().long().half().double().type_as(x), Tensor), Tensor)
    check(assert_type(x.float().is_leaf, bool), bool)
    check(assert_type(x.int().ndim, int), int)


def test_new_tensors() -> None:
    x = paddle.ones([2])
    check(assert_type(x.new_zeros([2, 3], dtype="int32"), Tensor), Tensor)
    check(assert_type(x.new_zeros(2, 3), Tensor), Tensor)
    check(assert_type(x.new_ones(size=2, device=x.device), Tensor), Tensor)
    check(assert_type(x.new_empty(2, paddle.to_tensor(3), requires_grad=True), Tensor), Tensor)
    check(assert_type(x.new_full(x.shape, np.float32(7)), Tensor), Tensor)
    with pytest.raises(Exception):
        x.new_zeros()  # wrong
    with pytest.raises(Exception):
        x.new_zeros(shape=[2])  # wrong
    with pytest.raises(Exception):
        x.new_zeros([2], "int32")  # wrong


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
    with pytest.raises(Exception):
        x.stop_gradient = "yes"  # wrong
    with pytest.raises(Exception):
        x.clear_grad(False)  # wrong
    with pytest.raises(Exception):
        y.backward(gradient=y)  # wrong


def test_sparse_formats() -> None:
    coo = paddle.eye(2).to_sparse_coo(2).coalesce()
    check(assert_type(coo.nnz(), int), int)
    check(assert_type(coo.indices(), Tensor), Tensor)
    check(assert_type(coo.to_sparse_csr().crows(), Tensor), Tensor)
    check(assert_type(coo.is_same_shape(coo.to_dense()), bool), bool)
    with pytest.raises(Exception):
        coo.indices.numpy()  # wrong


def test_parameters() -> None:
    weight = nn.Parameter(paddle.ones([2]), requires_grad=False, name="w")
    check(assert_type(weight.trainable, bool), bool)
    check(assert_type(weight.optimize_attr, dict[str, float]), dict[str, float])
    check(assert_type(weight.requires_grad_(), nn.Parameter), nn.Parameter)
    check(assert_type(copy.deepcopy(weight), nn.Parameter), nn.Parameter)
    check(assert_type(weight * 2, Tensor), Tensor)
    check(assert_type(weight.reshape([1, 2]), Tensor), Tensor)
    check(assert_type(nn.Parameter([2, 3], "float32", need_clip=False), nn.Parameter), nn.Parameter)
    check(assert_type(nn.Parameter.from_tensor(paddle.ones([2])), nn.Parameter), nn.Parameter)
    with pytest.raises(Exception):
        nn.Parameter(np.ones(2))  # wrong
    with pytest.raises(Exception):
        weight.trainable = 0  # wrong
