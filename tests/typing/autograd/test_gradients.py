"""Gradients, and the modes that switch them off."""

from collections.abc import Iterator
from typing import Any, assert_type

import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

ROWS = paddle.rand([4, 3])


def test_gradient_penalty() -> None:
    x = paddle.rand([3, 2])
    x.stop_gradient = False
    (slope,) = paddle.grad((x * x).sum(), x, create_graph=True)
    penalty = ((paddle.linalg.norm(slope, axis=1) - 1) ** 2).mean()
    penalty.backward()
    check(x.grad.abs().max(), Tensor)
    with pytest.raises(AttributeError):
        x.grad.nrom()  # error
    x.clear_gradient()


def test_jacobian() -> None:
    x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
    check(assert_type(paddle.autograd.jacobian(x * x, x)[:], Tensor), Tensor)


def test_unused_inputs_have_no_gradient() -> None:
    used, unused = (paddle.to_tensor([1.0], stop_gradient=False) for _ in range(2))
    check(assert_type(paddle.grad(used * 2, used), list[Tensor]), list[Tensor])
    slopes = assert_type(paddle.grad(used * 2, [used, unused], allow_unused=True), list[Tensor | None])
    assert slopes[1] is None
    check(assert_type(paddle.autograd.hessian((used**3).sum(), used) * 2, Tensor), Tensor)


def test_moving_average_of_weights() -> None:
    student, teacher = nn.Linear(2, 2), nn.Linear(2, 2)
    with paddle.no_grad():
        for fast, slow in zip(student.parameters(), teacher.parameters(), strict=True):
            slow.set_value(0.99 * slow + 0.01 * fast)
        paddle.assign(student.weight, teacher.weight)
        teacher.weight.copy_(student.weight)


def test_no_grad_keeps_a_signature() -> None:
    @paddle.no_grad()
    def rank(grid: paddle.Tensor) -> int:
        return grid.ndim

    check(assert_type(rank(paddle.ones([2])), int), int)


def test_grad_modes_keep_methods_and_generators() -> None:
    class Sampler(nn.Layer):
        @paddle.no_grad()
        def forward(self, x: Tensor) -> Tensor:
            return x

        @paddle.enable_grad()
        def stream(self, count: int) -> Iterator[int]:
            yield from range(count)

    def inside() -> int:
        with paddle.no_grad(), paddle.set_grad_enabled(False), paddle.autocast("cpu", enabled=False):
            return 1

    check(assert_type(Sampler()(ROWS), Tensor), Tensor)
    check(assert_type(next(Sampler().stream(inside())), int), int)


def test_saved_tensor_hooks_agree_on_what_is_packed() -> None:
    def pack(x: Tensor) -> npt.NDArray[Any]:
        return x.numpy()

    def unpack(array: npt.NDArray[Any]) -> Tensor:
        return paddle.to_tensor(array)

    x = paddle.to_tensor([3.0], stop_gradient=False)
    with paddle.autograd.saved_tensors_hooks(pack, unpack):
        square = x * x
    assert paddle.grad(square, x)[0].item() == 6


def test_wrong_no_grad_without_parentheses() -> None:
    with pytest.raises(TypeError):

        @paddle.no_grad  # error
        def rank(grid: paddle.Tensor) -> int:
            return grid.ndim


def test_wrong_grad_result_used_as_tensor() -> None:
    x = paddle.to_tensor([1.0], stop_gradient=False)
    with pytest.raises(AttributeError):
        paddle.grad(x * x, x).mean()  # error
