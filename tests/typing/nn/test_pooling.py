"""Pooling, whose result follows `return_mask`."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn

Pair = tuple[Tensor, Tensor]

STEPS = paddle.rand([2, 3, 4])
IMAGES = paddle.rand([1, 2, 4, 4])
VOLUMES = paddle.rand([1, 2, 4, 4, 4])


def test_pooling_functions_follow_return_mask() -> None:
    check(assert_type(F.max_pool1d(STEPS, 2, return_mask=True), Pair), Pair)
    check(assert_type(F.max_pool2d(IMAGES, 2, 2, 0, True), Pair), Pair)
    check(assert_type(F.max_pool3d(VOLUMES, 2, return_mask=False), Tensor), Tensor)
    check(assert_type(F.adaptive_max_pool2d(IMAGES, (None, 2), True), Pair), Pair)
    check(assert_type(F.adaptive_max_pool2d(IMAGES, 2, return_indices=True), Pair), Pair)
    check(assert_type(F.fractional_max_pool2d(IMAGES, 2, return_mask=True), Pair), Pair)
    with pytest.raises(AttributeError):
        F.max_pool2d(IMAGES, 2, return_mask=True).mean()  # error


def test_pooling_layers_follow_return_mask() -> None:
    check(assert_type(nn.MaxPool2D(2)(IMAGES), Tensor), Tensor)
    pooled, mask = check(assert_type(nn.MaxPool2D(2, return_mask=True)(IMAGES), Pair), Pair)
    check(assert_type(nn.MaxUnPool2D(2)(pooled, mask), Tensor), Tensor)
    check(assert_type(nn.AdaptiveMaxPool1D(2, True)(STEPS), Pair), Pair)
    check(assert_type(nn.AdaptiveMaxPool3D(2, return_indices=True)(VOLUMES), Pair), Pair)
    check(assert_type(nn.FractionalMaxPool3D(2)(VOLUMES), Tensor), Tensor)
    check(assert_type(nn.AvgPool2D(2)(IMAGES), Tensor), Tensor)
    check(assert_type(nn.MaxPool1D(2), nn.MaxPool1D), nn.MaxPool1D)


@pytest.mark.parametrize("flag", [False, True])
def test_flags_take_a_plain_bool(flag: bool) -> None:
    check(assert_type(F.max_pool2d(IMAGES, 2, return_mask=flag), Tensor | Pair), Tensor | Pair)
    check(nn.MaxPool2D(2, return_mask=flag)(IMAGES), Pair if flag else Tensor)
    check(nn.MultiHeadAttention(4, 2, need_weights=flag)(STEPS), Pair if flag else Tensor)
