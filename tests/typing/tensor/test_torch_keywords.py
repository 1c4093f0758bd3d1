"""Torch's keywords and names that Paddle accepts."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor


def test_torch_style_keywords() -> None:
    grid = paddle.as_tensor([[1.0, 2.0]], device="cpu")
    check(assert_type(paddle.cat(tensors=[grid, grid], dim=0), paddle.Tensor), paddle.Tensor)
    check(assert_type(F.pad(input=grid, pad=[0, 0, 1, 1]), paddle.Tensor), paddle.Tensor)


def test_dim_keyword_on_functions() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(paddle.sum(x, dim=1, keepdim=True), Tensor), Tensor)
    check(assert_type(paddle.mean(input=x, dim=0), Tensor), Tensor)
    check(assert_type(paddle.argmax(x, dim=-1), Tensor), Tensor)
    check(assert_type(paddle.cumsum(input=x, dim=1), Tensor), Tensor)
    check(assert_type(paddle.unsqueeze(input=x, dim=0), Tensor), Tensor)


def test_cat_and_stack() -> None:
    parts = [paddle.ones([2, 2]), paddle.zeros([2, 2])]
    check(assert_type(paddle.cat(parts, dim=1), Tensor), Tensor)
    check(assert_type(paddle.stack(tensors=parts, dim=0), Tensor), Tensor)


def test_input_and_other_keywords() -> None:
    a, b = paddle.rand([2, 2]), paddle.rand([2, 2])
    check(assert_type(paddle.add(input=a, other=b, alpha=2), Tensor), Tensor)
    check(assert_type(paddle.matmul(input=a, other=b), Tensor), Tensor)
    check(assert_type(paddle.maximum(input=a, other=b), Tensor), Tensor)
    check(assert_type(paddle.pow(input=a, exponent=2), Tensor), Tensor)
    check(assert_type(paddle.div(a, b + 1, rounding_mode="floor"), Tensor), Tensor)


def test_size_called_as_a_method() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(x.size(0), int), int)
    check(assert_type(paddle.zeros(x.size()), Tensor), Tensor)
    check(assert_type(x.dim(), int), int)
    assert x.size == 6


def test_device_and_requires_grad_keywords() -> None:
    x = paddle.tensor([1.0, 2.0], device="cpu", requires_grad=True)
    check(assert_type(x.requires_grad, bool), bool)
    check(assert_type(paddle.zeros([2], device=x.device), Tensor), Tensor)
    check(assert_type(paddle.arange(4, device="cpu"), Tensor), Tensor)
    check(assert_type(paddle.ones_like(x, requires_grad=True), Tensor), Tensor)


def test_new_tensor_helpers() -> None:
    x = paddle.from_numpy(np.ones((2, 3), dtype="float32"))
    check(assert_type(x.new_zeros((4, 3)), Tensor), Tensor)
    check(assert_type(x.new_full([1], 7.0), Tensor), Tensor)
    check(assert_type(x.clone().requires_grad_(), Tensor), Tensor)
    check(assert_type(paddle.as_tensor([1, 2]), Tensor), Tensor)


def test_gather_with_dim_and_index() -> None:
    logp = paddle.rand([2, 3])
    target = paddle.to_tensor([[0], [2]])
    check(assert_type(paddle.gather(logp, 1, target), Tensor), Tensor)
    check(assert_type(logp.gather(dim=1, index=target), Tensor), Tensor)
    check(assert_type(paddle.index_select(logp, dim=1, index=target.flatten()), Tensor), Tensor)


def test_wrong_split_method_rejects_dim() -> None:
    with pytest.raises(TypeError):
        paddle.rand([2, 4]).split(2, dim=1)  # error


def test_wrong_misspelt_rounding_mode() -> None:
    with pytest.raises(ValueError):
        paddle.div(paddle.ones([2]), paddle.ones([2]), rounding_mode="flor")  # error


def test_wrong_misspelt_keyword_on_an_aliased_op() -> None:
    with pytest.raises(ValueError):
        paddle.argmax(paddle.rand([2, 3]), dims=1)  # error


def test_none_where_it_is_torchs_default() -> None:
    theta = paddle.ones([1, 2, 3], requires_grad=True)
    with paddle.autocast("cpu", cache_enabled=None), paddle.cuda.amp.autocast(cache_enabled=None):
        grid = paddle.nn.functional.affine_grid(theta, [1, 1, 2, 2], align_corners=None)
    image = paddle.nn.functional.grid_sample(paddle.ones([1, 1, 2, 2]), grid, align_corners=None)
    check(assert_type(image, Tensor), Tensor)
    theta.sum().backward(retain_graph=None)
    with pytest.raises(TypeError):
        paddle.nn.functional.interpolate(image, [3, 3], align_corners=None)  # error
