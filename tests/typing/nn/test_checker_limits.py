"""Correct code that a checker reports, as docs/annotating.md states it."""

from typing import assert_type, overload

from typing_support import check

import paddle
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2])


def test_an_overloaded_forward() -> None:
    class Probe(nn.Layer):
        @overload
        def forward(self, x: Tensor) -> Tensor: ...
        @overload
        def forward(self, x: int) -> int: ...
        def forward(self, x: Tensor | int) -> Tensor | int:
            return x

    check(Probe()(1), int)  # limit: mypy, pyright - a ParamSpec takes the first overload only
    check(assert_type(Probe().forward(1), int), int)


def test_a_renamed_parameter() -> None:
    class Norm(nn.LayerNorm):
        def forward(self, x: Tensor) -> Tensor:  # limit: pyright, pyrefly, ty - Paddle's is named `input`
            return super().forward(x)

    check(assert_type(Norm(2)(ROWS), Tensor), Tensor)
