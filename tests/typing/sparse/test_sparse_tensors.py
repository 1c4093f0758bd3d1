"""Sparse tensors and their ops."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_sparse_coo() -> None:
    adjacency = paddle.sparse.sparse_coo_tensor([[0, 1], [1, 0]], [1.0, 2.0], shape=[2, 2])
    check(assert_type(adjacency.values(), Tensor), Tensor)
    check(assert_type(adjacency.indices(), Tensor), Tensor)
    check(assert_type(adjacency.nnz(), int), int)
    check(assert_type(paddle.sparse.nn.functional.relu(adjacency).to_dense(), Tensor), Tensor)


def test_sparse_formats() -> None:
    coo = paddle.eye(2).to_sparse_coo(2).coalesce()
    check(assert_type(coo.nnz(), int), int)
    check(assert_type(coo.indices(), Tensor), Tensor)
    check(assert_type(coo.to_sparse_csr().crows(), Tensor), Tensor)
    check(assert_type(coo.is_same_shape(coo.to_dense()), bool), bool)
    with pytest.raises(AttributeError):
        coo.indices.numpy()  # error


def test_sparse_takes_nested_values_and_scalars() -> None:
    indices = np.array([[0, 1], [1, 0]], dtype=np.int32)
    hybrid = paddle.sparse.sparse_coo_tensor(indices, [[1.0, 2.0], [3.0, 4.0]], [2, 2, 2], place=paddle.ones([1]).place)
    check(assert_type(paddle.sparse.divide(hybrid, 2.0), Tensor), Tensor)
    check(assert_type(paddle.sparse.multiply(hybrid, 2.0), Tensor), Tensor)
    with pytest.raises(ValueError):
        paddle.sparse.add(hybrid, 2.0)  # error


def test_sparse() -> None:
    dense = paddle.eye(2)
    sparse = dense.to_sparse_coo(2)
    check(assert_type(paddle.sparse.transpose(sparse, [1, 0]), Tensor), Tensor)
    check(assert_type(paddle.sparse.deg2rad(sparse), Tensor), Tensor)
