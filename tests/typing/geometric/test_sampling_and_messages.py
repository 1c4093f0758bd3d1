"""Sampling neighbours and passing messages on graphs."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_samplers_follow_return_eids() -> None:
    row, colptr = paddle.to_tensor([1, 0]), paddle.to_tensor([0, 1, 2])
    nodes, eids = paddle.to_tensor([0]), paddle.to_tensor([0, 1])
    pair = paddle.geometric.sample_neighbors(row, colptr, nodes, 1)
    check(assert_type(pair, tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    triple = paddle.geometric.sample_neighbors(row, colptr, nodes, 1, eids=eids, return_eids=True)
    check(assert_type(triple, tuple[Tensor, Tensor, Tensor]), tuple[Tensor, Tensor, Tensor])
    hops = paddle.incubate.graph_khop_sampler(row, colptr, nodes, [1])
    check(assert_type(hops, tuple[Tensor, Tensor, Tensor, Tensor]), tuple[Tensor, Tensor, Tensor, Tensor])
    check(assert_type(paddle.incubate.graph_khop_sampler(row, colptr, nodes, [1], eids, True)[4], Tensor), Tensor)


def test_wrong_reduce_op_name() -> None:
    index = paddle.to_tensor([0, 1])
    with pytest.raises(ValueError):
        paddle.geometric.send_u_recv(paddle.rand([2, 2]), index, index, reduce_op="avg")  # error
