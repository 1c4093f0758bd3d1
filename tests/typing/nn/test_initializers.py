"""`nn.initializer` and `nn.init`."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn


def test_initializers() -> None:
    class Halves(nn.initializer.Initializer):
        def __call__(self, param: Tensor, block: object = None) -> None:
            param.set_value(paddle.full_like(param, 0.5))

    dense = nn.Linear(2, 2, bias_attr=False)
    nn.initializer.Assign([[1.0, 0], [0, 1.0]])(dense.weight)
    nn.initializer.KaimingNormal(nonlinearity="leaky_relu", mode="fan_out")(dense.weight)
    Halves()(dense.weight)
    assert dense.bias is None
    check(assert_type(nn.BatchNorm2D(2)._mean, Tensor), Tensor)


def test_weight_initialisation_with_apply() -> None:
    def reset(layer: nn.Layer) -> None:
        if isinstance(layer, nn.Linear):
            nn.initializer.TruncatedNormal(std=0.02)(layer.weight)
        elif isinstance(layer, nn.LayerNorm) and layer.weight is not None:
            layer.weight.set_value(np.ones(4, dtype="float32"))

    net = nn.Sequential(nn.Linear(4, 4), nn.LayerNorm(4))
    net.apply(reset)
    check(assert_type(nn.Linear(4, 4).apply(reset), nn.Linear), nn.Linear)


def test_init_functions() -> None:
    layer = nn.Linear(4, 4)
    nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    nn.init.trunc_normal_(layer.weight, std=0.02)
    nn.init.xavier_uniform_(layer.weight, gain=nn.init.calculate_gain("tanh"))
    if layer.bias is not None:
        nn.init.zeros_(layer.bias)


def test_wrong_misspelt_fan_mode() -> None:
    with pytest.raises(ValueError):
        nn.init.kaiming_normal_(nn.Linear(2, 2).weight, mode="fanout")  # error
