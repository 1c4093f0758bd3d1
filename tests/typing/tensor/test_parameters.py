"""What only parameters have, and the forms of a `*_attr` argument."""

import copy
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn


def test_parameters() -> None:
    weight = nn.Parameter(paddle.ones([2]), requires_grad=False, name="w")
    check(assert_type(weight.trainable, bool), bool)
    check(assert_type(weight.optimize_attr, dict[str, float]), dict[str, float])
    check(assert_type(weight.requires_grad_(), nn.Parameter), nn.Parameter)
    check(assert_type(copy.deepcopy(weight), nn.Parameter), nn.Parameter)
    check(assert_type(weight * 2, Tensor), Tensor)
    check(assert_type(weight.reshape([1, 2]), Tensor), Tensor)
    check(assert_type(nn.Parameter([2, 3], "float32", need_clip=False), nn.Parameter), nn.Parameter)
    check(assert_type(nn.Parameter.from_tensor(paddle.ones([2])), nn.Parameter), nn.Parameter)
    with pytest.raises(ValueError):
        nn.Parameter(np.ones(2))  # error  # limit: mypy, pyright, pyrefly, ty - the constructor is Tensor's
    with pytest.raises(ValueError):
        weight.trainable = 0  # error


def test_lazy_parameters_initialize() -> None:
    with paddle.LazyGuard():
        head = nn.Linear(4, 3)
    for weight in head.parameters():
        check(assert_type(weight.initialize(), None), None)
        check(assert_type(weight.trainable, bool), bool)


def test_parameter_only_attributes() -> None:
    weight = nn.Linear(4, 3).weight
    weight.optimize_attr["learning_rate"] = 0.5
    weight.need_clip = False
    assert weight.regularizer is None


def test_weight_attr_takes_every_form() -> None:
    init = nn.initializer.XavierUniform()
    nn.Linear(2, 2, weight_attr=init, bias_attr=False)
    nn.Conv2D(1, 1, 3, weight_attr=paddle.ParamAttr(initializer=init), bias_attr=True)
    nn.Embedding(4, 2, weight_attr="table")
    nn.LayerNorm(2, weight_attr=paddle.regularizer.L2Decay(0.1))


def test_wrong_weight_attr_is_not_a_number() -> None:
    with pytest.raises(TypeError):
        nn.Linear(2, 2, weight_attr=0.5)  # error


def test_default_bias_is_usable_without_a_none_check() -> None:
    dense, norm = nn.Linear(2, 2), nn.LayerNorm(2)
    for weight in (dense.bias, norm.weight, norm.bias):
        nn.initializer.Constant(0.0)(weight)


def test_weights_fit_both_tensor_and_parameter() -> None:
    layer = nn.Linear(2, 2)
    one: nn.Parameter = layer.weight
    parameters: list[nn.Parameter] = layer.parameters()
    tensors: list[Tensor] = layer.parameters()
    check([one, *parameters, *tensors], list[nn.Parameter])
    weight = layer.weight
    weight = weight * 2
