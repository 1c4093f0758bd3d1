"""Sequential, and the lists and dicts of layers and parameters."""

from collections import OrderedDict
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2])


class Encoder(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.dense = nn.Linear(2, 2)

    def forward(self, x: Tensor, scale: float = 1.0) -> dict[str, Tensor]:
        return {"hidden": self.dense(x) * scale}


def test_sequential_construction_forms() -> None:
    stages: list[nn.Layer] = [nn.Linear(4, 8), nn.GELU(), nn.Linear(8, 2)]
    plain = nn.Sequential(*stages)
    named = nn.Sequential(("fc", nn.Linear(2, 2)), ("act", nn.Tanh()))
    ordered = nn.Sequential(OrderedDict(fc=nn.Linear(2, 2)))
    check(assert_type(len(plain), int), int)
    assert ordered(named(plain(paddle.rand([1, 4])))).shape == [1, 2]


def test_sequential_iteration_and_slicing() -> None:
    net = nn.Sequential(nn.Linear(4, 4), nn.ReLU(), nn.Linear(4, 2))
    x = paddle.rand([1, 4])
    for layer in net:
        x = layer(x)
    trunk = net[:-1]
    assert len(trunk) == 2


def test_layer_dict_and_parameter_list() -> None:
    heads = nn.LayerDict({"cls": nn.Linear(4, 2), "box": nn.Linear(4, 4)})
    for name, head in heads.items():
        check(assert_type(name, str), str)
        head(paddle.rand([1, 4]))
    gains = nn.ParameterList([paddle.create_parameter([4], "float32") for _ in range(2)])
    check(assert_type(gains[0] * 2, Tensor), Tensor)


def test_layer_list_of_mixed_classes() -> None:
    heads: nn.LayerList[nn.Linear] = nn.LayerList([nn.Linear(2, 2) for _ in range(2)])
    for head in heads[1:]:
        check(assert_type(head, nn.Linear), nn.Linear)
    mixed = nn.LayerList([nn.Linear(2, 2), nn.LayerList([nn.Tanh()])])
    mixed[1][0](paddle.ones([2]))


def test_layer_list_may_be_mixed() -> None:
    stack = nn.LayerList([nn.Linear(2, 2)])
    stack.append(nn.Tanh())
    empty = nn.LayerList()
    empty.append(nn.Tanh())


def test_layer_list_slices_and_zips() -> None:
    stack = nn.LayerList([nn.Tanh(), nn.Tanh(), nn.Tanh()])
    for first, second in zip(stack[:-1], stack[::-1], strict=False):
        second(first(paddle.ones([1])))


def test_containers_follow_their_annotation() -> None:
    heads: nn.LayerDict[nn.Linear] = nn.LayerDict({"box": nn.Linear(2, 4)})
    stages: nn.Sequential[Encoder] = nn.Sequential(Encoder())
    blocks: nn.LayerList[nn.Linear] = nn.LayerList(nn.Linear(2, 2) for _ in range(3))
    check(assert_type(heads["box"](ROWS), Tensor), Tensor)
    check(assert_type(stages[:1][0], Encoder), Encoder)
    check(assert_type(list(blocks[::-1]), list[nn.Linear]), list[nn.Linear])
    check(assert_type(blocks.pop(-1), nn.Linear), nn.Linear)
    check(assert_type(blocks[np.int64(0)], nn.Linear), nn.Linear)
    with pytest.raises(TypeError):
        blocks[0](ROWS, ROWS)  # error


def test_containers_without_an_annotation() -> None:
    net = nn.Sequential(nn.Linear(2, 2)).append(nn.Tanh())
    net[1] = nn.ReLU()
    net.add_sublayer("out", nn.Linear(2, 1))
    assert net[0].weight.shape == [2, 2]
    check(assert_type(net[1:](ROWS), Tensor), Tensor)
    blocks = nn.LayerList()
    blocks += [nn.Tanh(), nn.Linear(2, 2)]
    check(assert_type(blocks[:1], nn.LayerList), nn.LayerList)
    gains = nn.ParameterDict({"a": paddle.create_parameter([1], "float32")})
    check(assert_type(gains["a"], Tensor), Tensor)


def test_wrong_container_contents() -> None:
    with pytest.raises(ValueError):
        nn.Sequential([nn.Tanh(), nn.Tanh(), nn.Tanh()])  # error
    with pytest.raises(AssertionError):
        nn.Sequential(nn.Linear(2, 2), nn.ReLU)  # error
    with pytest.raises(AssertionError):
        nn.Sequential(nn.Linear(2, 2), paddle.tanh)  # error
    with pytest.raises(TypeError):
        nn.LayerList(nn.Tanh(), nn.Tanh())  # error
    with pytest.raises(KeyError):
        nn.LayerList([nn.Tanh()])["first"]  # error
