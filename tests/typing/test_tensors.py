"""Everyday tensor code: creation, indexing, operators, interop and flag-dependent returns."""

import copy
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_creation_from_python_and_numpy() -> None:
    check(assert_type(paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]], stop_gradient=False), Tensor), Tensor)
    check(assert_type(paddle.to_tensor(np.arange(6).reshape(2, 3), dtype="int32"), Tensor), Tensor)
    check(assert_type(paddle.to_tensor(np.float32(0.5), place=paddle.CPUPlace()), Tensor), Tensor)
    check(assert_type(paddle.full([2, 3], -1e9, dtype=paddle.float32), Tensor), Tensor)
    check(assert_type(paddle.arange(0, 1, 0.25), Tensor), Tensor)
    check(assert_type(paddle.linspace(0.0, 1.0, 5), Tensor), Tensor)
    check(assert_type(paddle.eye(3, dtype=np.float64), Tensor), Tensor)


def test_basic_indexing() -> None:
    x = paddle.randn([2, 3, 4])
    check(assert_type(x[0], Tensor), Tensor)
    check(assert_type(x[:, -1, ::2], Tensor), Tensor)
    check(assert_type(x[..., None], Tensor), Tensor)
    check(assert_type(x[None, ..., 1:], Tensor), Tensor)
    check(assert_type(x[x > 0], Tensor), Tensor)


def test_indexing_with_lists_and_arrays() -> None:
    boxes = paddle.rand([5, 4])
    order: list[int] = [2, 0, 1]
    check(assert_type(boxes[order], Tensor), Tensor)
    check(assert_type(boxes[:, [1, 0, 3, 2]], Tensor), Tensor)
    check(assert_type(boxes[np.array([0, 4])], Tensor), Tensor)
    check(assert_type(boxes[paddle.arange(2), paddle.to_tensor([1, 3])], Tensor), Tensor)
    check(assert_type(boxes[[True, False, True, False, False]], Tensor), Tensor)


def test_item_assignment() -> None:
    canvas = paddle.zeros([4, 4])
    canvas[0] = 1
    canvas[1:3, 1:3] = paddle.ones([2, 2])
    canvas[..., -1] = np.arange(4, dtype="float32")
    canvas[canvas > 2] = 0.5
    canvas[[0, 3], 0] = -1.0
    canvas[:, 0] += 2


def test_arithmetic_with_scalars_on_both_sides() -> None:
    x = paddle.rand([3]) + 1
    check(assert_type(1 - x, Tensor), Tensor)
    check(assert_type(2.0 * x / 3, Tensor), Tensor)
    check(assert_type(1 / x, Tensor), Tensor)
    check(assert_type(10000**x, Tensor), Tensor)
    check(assert_type(-(x**2), Tensor), Tensor)
    check(assert_type(7 // x + 7 % x, Tensor), Tensor)
    check(assert_type(x @ x, Tensor), Tensor)


def test_comparisons_and_masks() -> None:
    ids = paddle.to_tensor([4, 0, 2, 0])
    check(assert_type(ids == 0, Tensor), Tensor)
    check(assert_type((ids != 0) & ~(ids >= 4), Tensor), Tensor)
    check(assert_type((ids > 0) ^ (ids <= 2), Tensor), Tensor)
    check(assert_type((ids << 1) | (ids >> 1), Tensor), Tensor)
    check(assert_type((ids == ids.flip(0)).astype("float32").mean(), Tensor), Tensor)


def test_python_builtins_on_tensors() -> None:
    x = paddle.to_tensor([-1.5, 2.0])
    check(assert_type(len(x), int), int)
    check(assert_type(abs(x), Tensor), Tensor)
    assert float(x[0]) + int(x[1]) == 0.5
    check(assert_type(list(range(x.argmax())), list[int]), list[int])
    check(assert_type(copy.deepcopy(x), Tensor), Tensor)
    assert f"{x.mean():.2f}" == "0.25"


def test_numpy_interop() -> None:
    x = paddle.rand([2, 3])
    mean = np.array([0.4, 0.5, 0.6], dtype=np.float32)
    check(assert_type(x - mean, Tensor), Tensor)
    check(assert_type(x / np.float32(8), Tensor), Tensor)
    assert np.asarray(x).shape == (2, 3)
    np.testing.assert_allclose(x, x.detach().cpu().numpy())
    assert np.concatenate([x.numpy(), x.numpy()]).shape == (4, 3)


def test_inplace_methods_chain() -> None:
    x = paddle.empty([2, 3])
    check(assert_type(x.zero_().add_(paddle.ones([2, 3])).scale_(0.5), Tensor), Tensor)
    check(assert_type(x.uniform_(-1.0, 1.0).clip_(min=0.0), Tensor), Tensor)
    check(assert_type(x.fill_(2.0).sqrt_(), Tensor), Tensor)
    check(assert_type(x.unsqueeze_(0).flatten_(), Tensor), Tensor)
    check(assert_type(x.masked_fill_(x > 1, 0.0), Tensor), Tensor)


def test_dtype_and_place() -> None:
    x = paddle.ones([2])
    check(assert_type(x.dtype, paddle.dtype), paddle.dtype)
    check(assert_type(x.place.is_cpu_place(), bool), bool)
    check(assert_type(paddle.to_tensor([1], dtype=x.dtype, place=x.place), Tensor), Tensor)
    check(assert_type(x.to("cpu", "float64").cast(paddle.int64), Tensor), Tensor)
    check(assert_type(x.is_floating_point(), bool), bool)
    check(assert_type(paddle.finfo(x.dtype).eps, float), float)
    check(assert_type(paddle.iinfo(paddle.int32).max, int), int)


def test_item_feeds_python_code() -> None:
    names = ["cat", "dog", "bird"]
    logits = paddle.to_tensor([0.1, 2.0, 0.3])
    assert names[logits.argmax().item()] == "dog"
    correct: int = 0
    correct += (logits > 0).sum().item()
    best: float = max(0.0, logits.max().item())
    assert round(best, 2) == 2.0


def test_reductions() -> None:
    x = paddle.rand([3, 4])
    check(assert_type(x.max(axis=1, keepdim=True), Tensor), Tensor)
    check(assert_type(paddle.max(x), Tensor), Tensor)
    check(assert_type(paddle.sum(x, axis=(0, 1)), Tensor), Tensor)
    check(assert_type(x.std(axis=0, unbiased=False), Tensor), Tensor)
    check(assert_type(paddle.logsumexp(x, axis=-1), Tensor), Tensor)
    check(assert_type((x > 0).all(axis=1).any(), Tensor), Tensor)
    check(assert_type(x.argmin(axis=0), Tensor), Tensor)


def test_unique_follows_its_flags() -> None:
    labels = paddle.to_tensor([2, 1, 2, 0])
    check(assert_type(paddle.unique(labels), Tensor), Tensor)
    check(assert_type(paddle.unique(labels, return_counts=True), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(
        assert_type(paddle.unique(labels, return_index=True, return_inverse=True), tuple[Tensor, Tensor, Tensor]),
        tuple[Tensor, Tensor, Tensor],
    )


def test_topk_sort_and_median() -> None:
    x = paddle.rand([2, 5])
    values, indices = x.topk(2, axis=-1)
    check(assert_type(values, Tensor), Tensor)
    check(assert_type(paddle.take_along_axis(x, indices, axis=1), Tensor), Tensor)
    check(assert_type(paddle.sort(x, descending=True), Tensor), Tensor)
    check(assert_type(paddle.median(x, axis=1), Tensor), Tensor)
    check(assert_type(paddle.median(x, axis=1, mode="min"), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(paddle.kthvalue(x, 2)[0], Tensor), Tensor)


def test_split_and_join() -> None:
    q, k, v = paddle.split(paddle.rand([2, 6]), 3, axis=-1)
    check(assert_type(paddle.concat((q, k, v), axis=1), Tensor), Tensor)
    gate, _ = paddle.rand([2, 6]).split([2, -1], axis=1)
    check(assert_type(gate, Tensor), Tensor)
    check(assert_type(paddle.stack(q.unbind(1)), Tensor), Tensor)
    check(assert_type(v.chunk(2)[0], Tensor), Tensor)
    rows, cols = paddle.meshgrid(paddle.arange(2), paddle.arange(3))
    check(assert_type(rows + cols, Tensor), Tensor)


def test_wrong_zeros_with_misspelt_keyword() -> None:
    with pytest.raises(Exception):
        paddle.zeros([2, 3], dtpye="float32")  # wrong


def test_wrong_astype_unknown_dtype() -> None:
    with pytest.raises(Exception):
        paddle.ones([2]).astype("flaot16")  # wrong


def test_wrong_shape_is_not_a_method() -> None:
    with pytest.raises(Exception):
        paddle.ones([2]).shape()  # wrong


def test_wrong_numpy_keepdims_keyword() -> None:
    with pytest.raises(Exception):
        paddle.ones([2, 2]).sum(axis=1, keepdims=True)  # wrong


def test_wrong_topk_result_used_as_tensor() -> None:
    with pytest.raises(Exception):
        paddle.rand([5]).topk(2).mean()  # wrong


def test_wrong_concat_without_a_list() -> None:
    x = paddle.ones([2, 2])
    with pytest.raises(Exception):
        paddle.concat(x, x, axis=0)  # wrong


def test_wrong_ndarray_passed_to_an_op() -> None:
    with pytest.raises(Exception):
        paddle.matmul(np.ones((2, 2), dtype="float32"), paddle.ones([2, 2]))  # wrong


def test_wrong_unique_counts_used_as_tensor() -> None:
    with pytest.raises(Exception):
        paddle.unique(paddle.to_tensor([1, 1]), return_counts=True).numpy()  # wrong
