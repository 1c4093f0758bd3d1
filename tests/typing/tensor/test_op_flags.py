"""The results of tensor ops follow their flags, as functions and as methods."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor

Two = tuple[Tensor, Tensor]
Three = tuple[Tensor, Tensor, Tensor]
Four = tuple[Tensor, Tensor, Tensor, Tensor]


def unknown_flag() -> bool:
    return True


def test_unique_follows_its_flags() -> None:
    labels = paddle.to_tensor([2, 1, 2, 0])
    check(assert_type(paddle.unique(labels), Tensor), Tensor)
    check(assert_type(paddle.unique(labels, return_counts=True), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(
        assert_type(paddle.unique(labels, return_index=True, return_inverse=True), tuple[Tensor, Tensor, Tensor]),
        tuple[Tensor, Tensor, Tensor],
    )


def test_unique() -> None:
    x = paddle.to_tensor([1, 1, 2])
    check(assert_type(x.unique(return_inverse=True), Two), Two)
    check(assert_type(x.unique(True, True, True), Four), Four)
    check(assert_type(paddle.unique(x, return_counts=True, axis=0), Two), Two)
    check(assert_type(x.unique_consecutive(), Tensor), Tensor)
    check(assert_type(paddle.unique_consecutive(x, return_counts=True), Two), Two)
    check(assert_type(paddle.unique_consecutive(x, True, True), Three), Three)
    check(assert_type(paddle.compat.unique(x, return_counts=True), Two), Two)


def test_a_plain_bool_is_taken() -> None:
    x = paddle.eye(2)
    assert len(x.unique(return_counts=unknown_flag())) == 2
    assert len(x.unique_consecutive(return_inverse=unknown_flag())) == 2
    assert len(x.nonzero(as_tuple=unknown_flag())) == 2
    assert len(x.lu(get_infos=unknown_flag())) == 3
    assert len(paddle.compat.unique(x, return_inverse=unknown_flag())) == 2


def test_where_and_nonzero() -> None:
    x = paddle.eye(2)
    check(assert_type(paddle.where(x > 0, x, 0.0), Tensor), Tensor)
    check(assert_type(paddle.where(x > 0, input=x, other=x), Tensor), Tensor)
    check(assert_type(paddle.where(x > 0), tuple[Tensor, ...]), tuple[Tensor, ...])
    check(assert_type((x > 0).where(), tuple[Tensor, ...]), tuple[Tensor, ...])
    check(assert_type(x.nonzero(), Tensor), Tensor)
    check(assert_type(x.nonzero(as_tuple=True), tuple[Tensor, ...]), tuple[Tensor, ...])
    with pytest.raises(ValueError):
        paddle.where(x > 0, x)  # error


def test_medians() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(x.median(), Tensor), Tensor)
    check(assert_type(x.median(mode="min"), Tensor), Tensor)
    check(assert_type(x.median(1, False, "min"), Two), Two)
    check(assert_type(x.nanmedian(axis=1, mode="min"), Two), Two)
    check(assert_type(x.nanmedian(axis=[0, 1], mode="min"), Tensor), Tensor)


def test_decompositions() -> None:
    x = paddle.eye(2)
    check(assert_type(x.qr(), Two), Two)
    check(assert_type(x.qr(mode="r"), Tensor), Tensor)
    check(assert_type(x.lu(), Two), Two)
    check(assert_type(paddle.linalg.lu(x, get_infos=True), Three), Three)
    check(assert_type(x.matrix_power(2), Tensor), Tensor)


def test_one_input_or_several() -> None:
    x = paddle.ones([2])
    check(assert_type(paddle.atleast_2d(x), Tensor), Tensor)
    check(assert_type(x.atleast_3d(), Tensor), Tensor)
    check(assert_type(paddle.atleast_1d(x, 1.0), list[Tensor]), list[Tensor])
    check(assert_type(paddle.meshgrid([x, x], indexing="xy"), list[Tensor]), list[Tensor])


def test_topk_sort_and_median() -> None:
    x = paddle.rand([2, 5])
    values, indices = x.topk(2, axis=-1)
    check(assert_type(values, Tensor), Tensor)
    check(assert_type(paddle.take_along_axis(x, indices, axis=1), Tensor), Tensor)
    check(assert_type(paddle.sort(x, descending=True), Tensor), Tensor)
    check(assert_type(paddle.median(x, axis=1), Tensor), Tensor)
    check(assert_type(paddle.median(x, axis=1, mode="min"), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(paddle.kthvalue(x, 2)[0], Tensor), Tensor)


def test_wrong_topk_result_used_as_tensor() -> None:
    with pytest.raises(AttributeError):
        paddle.rand([5]).topk(2).mean()  # error


def test_wrong_unique_counts_used_as_tensor() -> None:
    with pytest.raises(AttributeError):
        paddle.unique(paddle.to_tensor([1, 1]), return_counts=True).numpy()  # error
