"""`to_static` and `not_to_static` keep what they are given."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, static
from paddle.jit import to_static

ONE = paddle.ones([1])


class Scaler(nn.Layer):
    @to_static(input_spec=[static.InputSpec([None])], full_graph=True)
    def forward(self, x: Tensor) -> Tensor:
        return x * 2

    @to_static(full_graph=True)
    def split(self, x: Tensor, offset: float = 1.0) -> tuple[Tensor, Tensor]:
        return x, x + offset

    @paddle.jit.not_to_static()
    def describe(self) -> str:
        return "scaler"


def test_to_static_keeps_a_function_signature() -> None:
    @paddle.jit.to_static(full_graph=True)
    def scale(x: paddle.Tensor, factor: float = 2.0) -> paddle.Tensor:
        offset: float = 1.0
        return x * factor + offset

    check(assert_type(scale(paddle.ones([2]), factor=3.0), paddle.Tensor), paddle.Tensor)
    check(assert_type(scale.code, str), str)


def test_bare_to_static_decorator() -> None:
    @paddle.jit.to_static
    def swish(x: Tensor) -> Tensor:
        return x * paddle.nn.functional.sigmoid(x)

    check(assert_type(swish(paddle.ones([2])), Tensor), Tensor)


def test_to_static_keeps_a_layer_type() -> None:
    class Head(nn.Layer):
        def forward(self, x: paddle.Tensor) -> paddle.Tensor:
            return x + 1

    head = paddle.jit.to_static(Head(), input_spec=[paddle.static.InputSpec([None, 3])], full_graph=True)
    check(assert_type(head, Head), Head)
    check(assert_type(head(paddle.ones([2, 3])), paddle.Tensor), paddle.Tensor)


def test_to_static_layer_still_trains() -> None:
    net = paddle.jit.to_static(nn.Linear(2, 2), full_graph=True)
    check(assert_type(net, nn.Linear), nn.Linear)
    opt = paddle.optimizer.SGD(parameters=net.parameters())
    net(paddle.ones([1, 2])).sum().backward()
    opt.step()


def test_converted_methods_bind() -> None:
    scaler = Scaler()
    check(assert_type(scaler(ONE), Tensor), Tensor)
    check(assert_type(scaler.split(ONE, offset=2.0), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(scaler.describe(), str), str)
    with pytest.raises(ValueError):
        scaler.split()  # error


def test_a_converted_method_can_be_overridden() -> None:
    class Shifted(Scaler):
        def split(self, x: Tensor, offset: float = 2.0) -> tuple[Tensor, Tensor]:
            return x - offset, x + offset

    check(assert_type(Shifted().split(ONE)[0], Tensor), Tensor)


def test_a_converted_function_shows_its_program() -> None:
    def negate(x: Tensor) -> Tensor:
        return -x

    layer = nn.Tanh()
    converted = to_static(negate, input_spec=[ONE], full_graph=True)
    check(assert_type(converted.dygraph_function(ONE), Tensor), Tensor)
    check(assert_type(converted.main_program, static.Program), static.Program)
    check(assert_type(to_static(layer.forward, full_graph=True).code, str), str)
    with pytest.raises(TypeError):
        to_static(negate, input_spec=static.InputSpec([1]))  # error


def test_jit_decorators_keep_signatures() -> None:
    @paddle.jit.not_to_static
    def rank(grid: paddle.Tensor) -> int:
        return grid.ndim

    check(assert_type(rank(paddle.ones([2])), int), int)


def test_not_to_static_keeps_the_signature() -> None:
    @paddle.jit.not_to_static
    def describe(x: Tensor) -> str:
        return str(x.shape)

    check(assert_type(describe(paddle.ones([2])), str), str)
    paddle.jit.enable_to_static(True)
    check(assert_type(paddle.in_dynamic_mode(), bool), bool)


def test_wrong_to_static_function_misses_an_argument() -> None:
    @paddle.jit.to_static(full_graph=True)
    def add(x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
        return x + y

    with pytest.raises(ValueError):
        add(paddle.ones([2]))  # error


def test_wrong_static_function_gets_an_extra_argument() -> None:
    def double(x: Tensor) -> Tensor:
        return x * 2

    with pytest.raises(ValueError):
        paddle.jit.to_static(double, full_graph=True)(paddle.ones([1]), 3)  # error
