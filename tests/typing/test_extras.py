"""The smaller packages: incubate, quantization, sparse, geometric, profiler and utils."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, profiler, quantization
from paddle.incubate import multiprocessing
from paddle.incubate.nn import functional as fused
from paddle.quantization.observers import AbsmaxObserver
from paddle.quantization.quanters import FakeQuanterWithAbsMaxObserver


class Net(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(4, 2)

    def forward(self, x: Tensor) -> Tensor:
        return self.linear(x)


def test_fused_norms_give_tuples() -> None:
    x, weight = paddle.rand([2, 8]), paddle.ones([8])
    check(assert_type(fused.fused_rms_norm(x, weight, None, 1e-6)[0], Tensor), Tensor)
    outputs = fused.fused_layer_norm(x, weight, weight, 1e-6)
    check(assert_type(outputs, tuple[Tensor, Tensor, Tensor, Tensor]), tuple[Tensor, Tensor, Tensor, Tensor])


def test_multiprocessing_has_the_standard_names() -> None:
    check(assert_type(multiprocessing.cpu_count(), int), int)


def test_jacobian_shape() -> None:
    jacobian = paddle.incubate.autograd.Jacobian(paddle.square, paddle.rand([3]))
    check(assert_type(jacobian.shape, tuple[int, ...]), tuple[int, ...])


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


def test_quantization_keeps_the_model() -> None:
    quanter = FakeQuanterWithAbsMaxObserver(moving_rate=0.9)
    qat = quantization.QAT(quantization.QuantConfig(activation=quanter, weight=quanter))
    check(assert_type(qat.quantize(Net()), Net), Net)

    model = Net()
    model.eval()
    ptq = quantization.PTQ(quantization.QuantConfig(activation=AbsmaxObserver(quant_bits=8), weight=None))
    model = ptq.quantize(model)
    model(paddle.rand([1, 4]))
    check(assert_type(ptq.convert(model), Net), Net)
    with pytest.raises(Exception):
        AbsmaxObserver(bits=8)  # wrong


def test_sparse_takes_nested_values_and_scalars() -> None:
    indices = np.array([[0, 1], [1, 0]], dtype=np.int32)
    hybrid = paddle.sparse.sparse_coo_tensor(indices, [[1.0, 2.0], [3.0, 4.0]], [2, 2, 2], place=paddle.ones([1]).place)
    check(assert_type(paddle.sparse.divide(hybrid, 2.0), Tensor), Tensor)
    check(assert_type(paddle.sparse.multiply(hybrid, 2.0), Tensor), Tensor)
    with pytest.raises(Exception):
        paddle.sparse.add(hybrid, 2.0)  # wrong


def test_profiler_takes_a_list_of_steps() -> None:
    with profiler.Profiler(scheduler=[1, 3], timer_only=True) as session:
        session.step()
        check(assert_type(session.step_info(), str), str)


def test_utils() -> None:
    x = paddle.ones([2])
    check(assert_type(paddle.utils.dlpack.from_dlpack(np.ones(2)), Tensor), Tensor)
    check(assert_type(paddle.utils.dlpack.from_dlpack(paddle.utils.dlpack.to_dlpack(x)), Tensor), Tensor)
    check(paddle.utils.map_structure(paddle.add, {"a": x}, {"a": x})["a"], Tensor)
    with paddle.utils.unique_name.guard("scope_"):
        check(assert_type(paddle.utils.unique_name.generate("fc"), str), str)


def test_version() -> None:
    check(assert_type(paddle.version.cuda(), str), str)
    check(assert_type(paddle.version.cuda_archs(), list[int]), list[int])
    check(assert_type(paddle.version.hip, str | None), str | None)
