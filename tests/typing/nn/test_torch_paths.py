"""torch's module paths, which Paddle mirrors."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn


def test_parameter() -> None:
    weight: nn.parameter.Parameter = nn.parameter.Parameter(paddle.ones([2]))
    check(assert_type(weight, Tensor), Tensor)
    weight = nn.Linear(2, 2).weight * 2


def test_module_and_containers() -> None:
    class Twice(nn.modules.module.Module):
        def forward(self, x: Tensor) -> Tensor:
            return x * 2

    check(assert_type(nn.modules.Module(), nn.Layer), nn.Layer)
    check(assert_type(nn.modules.container.ModuleList([Twice()])[0](paddle.ones([1])), Tensor), Tensor)
    with pytest.raises(AttributeError):
        nn.modules.loss  # error: torch's other modules are not there
