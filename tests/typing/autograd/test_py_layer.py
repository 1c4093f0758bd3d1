"""`PyLayer.apply` follows `forward`."""

from typing import Any, assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor
from paddle.autograd import PyLayer, PyLayerContext


def test_straight_through_pylayer() -> None:
    class Round(PyLayer):
        @staticmethod
        def forward(ctx: PyLayerContext, x: Tensor) -> Tensor:
            ctx.save_for_backward(x)
            return x.round()

        @staticmethod
        def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor:
            (x,) = ctx.saved_tensor()
            return grad * (x.abs() < 1).astype(grad.dtype)

    check(assert_type(Round.apply(paddle.to_tensor([0.4], stop_gradient=False)), Tensor), Tensor)


def test_pylayer_context_carries_attributes() -> None:
    class Reverse(PyLayer):
        @staticmethod
        def forward(ctx: PyLayerContext, x: Tensor, strength: float) -> Tensor:
            ctx.strength = strength
            return x.clone()

        @staticmethod
        def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor:
            return grad * -ctx.strength

    Reverse.apply(paddle.to_tensor([1.0], stop_gradient=False), 0.5).sum().backward()


def test_py_layer_with_several_inputs_and_outputs() -> None:
    class Spread(PyLayer):
        @staticmethod
        def forward(ctx: PyLayerContext, x: Tensor, bias: Tensor | None, gain: float = 1.0) -> tuple[Tensor, Tensor]:
            ctx.save_for_backward(x, bias)
            return x * gain, x / gain

        @staticmethod
        def backward(ctx: PyLayerContext, high: Tensor, low: Tensor) -> Tensor:
            return high + low

    x = paddle.to_tensor([1.0], stop_gradient=False)
    high, low = check(assert_type(Spread.apply(x, None, gain=2.0), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    (high + low).backward()
    with pytest.raises(TypeError):
        Spread.apply(x, None, gian=2.0)  # error


def test_wrong_py_layer_apply_misses_an_argument() -> None:
    class Amplify(PyLayer):
        @staticmethod
        def forward(ctx: Any, signal: paddle.Tensor, gain: float) -> paddle.Tensor:
            return signal * gain

    with pytest.raises(TypeError):
        Amplify.apply(paddle.ones([2]))  # error
