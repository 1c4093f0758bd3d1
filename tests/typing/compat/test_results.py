"""`paddle.compat`, whose functions take and give what torch's do."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_compat_sort_split_equal() -> None:
    x = paddle.rand([2, 4])
    check(assert_type(paddle.compat.sort(x, dim=1, descending=True).values, Tensor), Tensor)
    check(assert_type(paddle.compat.split(x, 2, dim=1)[0], Tensor), Tensor)
    check(assert_type(paddle.compat.equal(x, x), bool), bool)


def test_compat_results_follow_the_arguments() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(paddle.compat.max(x), Tensor), Tensor)
    check(assert_type(paddle.compat.max(x, x), Tensor), Tensor)
    check(assert_type(paddle.compat.max(x, dim=1).indices, Tensor), Tensor)
    check(assert_type(paddle.compat.min(x, 1, True).values, Tensor), Tensor)
    check(assert_type(paddle.compat.median(x), Tensor), Tensor)
    check(assert_type(paddle.compat.nanmedian(x, 1).values, Tensor), Tensor)


def test_wrong_compat_sort_rejects_axis() -> None:
    with pytest.raises(TypeError):
        paddle.compat.sort(paddle.rand([2, 3]), axis=1)  # error
