"""Control flow gives what its branches give."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, static

ONE = paddle.ones([1])


def test_cond_returns_what_its_branches_return() -> None:
    x = paddle.ones([2])
    out = paddle.static.nn.cond(x.sum() > 0, lambda: x + 1, lambda: x - 1, return_names=["out"])
    check(assert_type(out, paddle.Tensor), paddle.Tensor)


def test_control_flow_gives_what_its_branches_give() -> None:
    def both() -> tuple[Tensor, Tensor]:
        return ONE, ONE

    index = paddle.to_tensor([0])
    check(assert_type(static.nn.cond(ONE > 0, both, both), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(static.nn.cond(ONE < 0, lambda: ONE), Tensor | None), None)
    check(assert_type(static.nn.case([(ONE > 0, lambda: ONE)], default=lambda: -ONE), Tensor), Tensor)
    check(assert_type(static.nn.switch_case(index, {0: lambda: ONE, 1: lambda: -ONE}), Tensor), Tensor)
    check(assert_type(static.nn.switch_case(index, [both, both]), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(static.nn.switch_case(index, [(0, lambda: ONE)]), Tensor), Tensor)
    ended = static.nn.while_loop(lambda i, x: i < 2, lambda i, x: (i + 1, x * 2), (index, ONE))
    check(assert_type(ended, tuple[Tensor, Tensor]), tuple[Tensor, Tensor])


def test_while_loop() -> None:
    def more(i: Tensor, total: Tensor) -> Tensor:
        return i < 4

    def step(i: Tensor, total: Tensor) -> list[Tensor]:
        return [i + 1, total + i]

    _, total = static.nn.while_loop(more, step, [paddle.zeros([1]), paddle.zeros([1])])
    check(assert_type(total, Tensor), Tensor)


def test_wrong_cond_branch_is_not_callable() -> None:
    x = paddle.ones([2])
    with pytest.raises(TypeError):
        paddle.static.nn.cond(x.sum() > 0, x + 1, x - 1)  # error


def test_wrong_control_flow() -> None:
    with pytest.raises(AssertionError):
        static.nn.cond(True, lambda: ONE, lambda: ONE)  # error
    with pytest.raises(TypeError):
        static.nn.cond(ONE > 0, lambda x: x, lambda x: x)  # error
    with pytest.raises(TypeError):
        static.nn.while_loop(ONE < 2, lambda i: i + 1, [ONE])  # error
