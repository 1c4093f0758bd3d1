"""Fused ops, functional autograd and multiprocessing."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor
from paddle.incubate import multiprocessing
from paddle.incubate.nn import functional as fused


@pytest.mark.processor("AVX512F")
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


def rotated(q: paddle.Tensor) -> None:
    """Checked and never run: the op has no kernel for the CPU."""
    rotate = paddle.incubate.nn.functional.fused_rotary_position_embedding
    assert_type(rotate(q), tuple[paddle.Tensor, None, None])
    assert_type(rotate(q, q, None), tuple[paddle.Tensor, paddle.Tensor, None])
    assert_type(rotate(q, q, q), tuple[paddle.Tensor, paddle.Tensor, paddle.Tensor])


def test_passes_are_reachable() -> None:
    assert callable(paddle.incubate.passes.ir.RegisterPass)
