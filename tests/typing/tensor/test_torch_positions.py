"""Torch's positional forms, and the spellings that change a result."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn


def test_sizes_as_arguments() -> None:
    check(assert_type(paddle.zeros(2, 3), Tensor), Tensor)
    check(assert_type(paddle.ones(2, dtype="int32"), Tensor), Tensor)
    check(assert_type(paddle.empty(size=(2, 3)), Tensor), Tensor)
    check(assert_type(paddle.rand(2, 3, device="cpu", requires_grad=True), Tensor), Tensor)
    check(assert_type(paddle.randn(size=4), Tensor), Tensor)
    check(assert_type(paddle.ones([2]).new_zeros(2, 3), Tensor), Tensor)
    with pytest.raises(TypeError):
        paddle.zeros(2, "float32")  # error
    with pytest.raises(TypeError):
        paddle.full(2, 3, 0.5)  # error
    with pytest.raises(TypeError):
        paddle.zeros()  # error


def test_shapes_as_arguments() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(paddle.reshape(x, 3, 2), Tensor), Tensor)
    check(assert_type(x.reshape(-1), Tensor), Tensor)
    check(assert_type(x.reshape(paddle.shape(x)[1], -1), Tensor), Tensor)
    check(assert_type(x.view(-1), Tensor), Tensor)
    check(assert_type(x.view(size=[3, 2]), Tensor), Tensor)
    check(assert_type(x.view(dtype=paddle.int32), Tensor), Tensor)
    check(assert_type(x.permute(1, 0), Tensor), Tensor)
    check(assert_type(x.expand(4, 2, 3), Tensor), Tensor)
    check(assert_type(x.repeat(2, 2), Tensor), Tensor)
    with pytest.raises(TypeError):
        x.reshape(size=[3, 2])  # error


def test_transposing_two_axes() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(x.transpose(0, 1), Tensor), Tensor)
    check(assert_type(x.transpose(0, dim1=1), Tensor), Tensor)
    check(assert_type(paddle.transpose(input=x, dim0=0, dim1=1), Tensor), Tensor)
    check(assert_type(x.swapaxes(axis0=0, axis1=1), Tensor), Tensor)
    with pytest.raises(TypeError):
        x.transpose(dim0=0)  # error


def test_axis_before_index() -> None:
    x, rows = paddle.rand([2, 2]), paddle.to_tensor([1, 0])
    cells = paddle.to_tensor([[0, 1], [1, 0]])
    check(assert_type(paddle.index_select(x, 1, rows), Tensor), Tensor)
    check(assert_type(x.index_select(1, index=rows), Tensor), Tensor)
    check(assert_type(x.index_add(0, rows, x, alpha=2), Tensor), Tensor)
    check(assert_type(paddle.index_add(x, 0, rows, source=x), Tensor), Tensor)
    check(assert_type(x.scatter(1, cells, x), Tensor), Tensor)
    check(assert_type(x.clone().scatter_(1, cells, 1.0), Tensor), Tensor)
    check(assert_type(paddle.scatter(x, dim=1, index=cells, value=1.0, reduce="add"), Tensor), Tensor)
    with pytest.raises(TypeError):
        x.index_select(1)  # error
    with pytest.raises(TypeError):
        x.scatter(1, cells)  # error


def test_a_bool_in_torchs_place() -> None:
    x = paddle.rand([1, 1, 4])
    check(assert_type(x.sum(1, True), Tensor), Tensor)
    check(assert_type(paddle.sum(x, 1, True, dtype="float64"), Tensor), Tensor)
    check(assert_type(paddle.sum(x, 1, "float64", True), Tensor), Tensor)
    check(assert_type(F.lp_pool1d(x, 2, 2, 2, True), Tensor), Tensor)
    check(assert_type(nn.LPPool1D(2, 2, 2, True)(x), Tensor), Tensor)


def test_out() -> None:
    x, out = paddle.rand([2, 2]), paddle.zeros([2], "int64")
    check(assert_type(paddle.argmax(x, dim=1, out=out), Tensor), Tensor)
    check(assert_type(paddle.add(x, x, out=paddle.empty([2, 2])), Tensor), Tensor)
    with pytest.raises(TypeError):
        paddle.flip(x, 0, out=out)  # error


def test_an_alias_turns_median_into_a_pair() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(paddle.median(x, axis=1), Tensor), Tensor)
    check(assert_type(paddle.median(x, dim=1), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(x.median(dim=1, keepdim=True), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(paddle.median(input=x, axis=1), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(paddle.median(x, dim=1, mode="avg"), Tensor), Tensor)
    check(assert_type(paddle.median(input=x), Tensor), Tensor)


def test_what_the_runtime_refuses() -> None:
    x = paddle.rand([1, 2, 2])
    with pytest.raises(TypeError):
        paddle.max(x, dim=1)  # error
    with pytest.raises(TypeError):
        paddle.split(x, 2, dim=1)  # error
    with pytest.raises(ValueError):
        paddle.bmm(x, other=x)  # error
    with pytest.raises(TypeError):
        paddle.mean(x, input=x)  # error
    with pytest.raises(TypeError):
        paddle.unsqueeze(input=x)  # error


def test_torchs_names_as_annotations() -> None:
    def move(ids: paddle.LongTensor, device: "paddle.device") -> Tensor:
        return ids.to(device)

    check(assert_type(move(paddle.LongTensor([1, 2]), paddle.device("cpu")), Tensor), Tensor)
    check(assert_type(paddle.zeros(2, dtype=paddle.long), Tensor), Tensor)


def test_varargs_views() -> None:
    x = paddle.rand([2, 3, 4])
    check(assert_type(x.view(2, -1), Tensor), Tensor)
    check(assert_type(x.reshape(6, 4), Tensor), Tensor)
    check(assert_type(x.permute(0, 2, 1).contiguous(), Tensor), Tensor)
    check(assert_type(x.transpose(-2, -1), Tensor), Tensor)
    check(assert_type(x[:1].expand(5, -1, -1), Tensor), Tensor)
    check(assert_type(x.repeat(2, 1, 1), Tensor), Tensor)


def test_one_number_for_a_list() -> None:
    check(assert_type(paddle.ones([2]).tile(3), Tensor), Tensor)
    check(assert_type(paddle.full(3, 0.5), Tensor), Tensor)
    check(assert_type(paddle.ones([1]).broadcast_to(3), Tensor), Tensor)
    with pytest.raises(ValueError):
        paddle.ones([2]).reshape_(2)  # error: unlike `reshape`


def test_two_axes_in_place_run_and_swap_nothing() -> None:
    x = paddle.ones([2, 3])
    assert x.transpose_(0, 1).shape == [2, 3]  # the reason for its `@deprecated`
    assert x.transpose_([1, 0]).shape == [3, 2]
    with pytest.raises(ValueError):
        x.transpose_(1, 0)  # error
