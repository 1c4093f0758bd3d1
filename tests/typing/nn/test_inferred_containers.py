"""What containers learn from their constructors."""

from typing import Any, assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2])


class Block(nn.Layer):
    def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        return x if mask is None else x * mask


class Untyped(nn.Layer):
    def forward(self, x: Any) -> Any:
        return {"hidden": x} if isinstance(x, Tensor) else x["hidden"]


def test_a_sequential_of_tensor_layers_takes_and_gives_a_tensor() -> None:
    stem = nn.Sequential(nn.Conv2D(1, 2, 1), nn.BatchNorm2D(2), nn.MaxPool2D(2))
    net = nn.Sequential(stem, nn.Flatten(), nn.Identity(), Block(), nn.Dropout())
    check(assert_type(net(paddle.ones([1, 1, 4, 4])), Tensor), Tensor)
    check(assert_type(nn.Sequential(Block())(input=ROWS), Tensor), Tensor)
    check(assert_type(nn.Sequential(*[Block() for _ in range(3)])(ROWS), Tensor), Tensor)
    with pytest.raises(ValueError):
        nn.Sequential(nn.Linear(2, 2))(np.ones((1, 2), "float32"))  # error
    with pytest.raises(AttributeError):
        nn.Sequential(Block(), Block())(ROWS).flaten()  # error


def test_a_sequential_in_a_sequential_gives_a_tensor() -> None:
    stem = nn.Sequential(Block())
    check(assert_type(nn.Sequential(stem, Block())(ROWS), Tensor), Tensor)


def test_any_other_sequential_stays_permissive() -> None:
    _, (hidden, _) = nn.Sequential(nn.Linear(2, 2), nn.LSTM(2, 3))(paddle.ones([1, 4, 2]))
    check(hidden, Tensor)
    check(nn.Sequential(Block(), Untyped())(ROWS)["hidden"], Tensor)
    check(nn.Sequential(Untyped(), Block())({"hidden": ROWS}), Tensor)
    check(nn.Sequential(Block(), nn.Sequential(Untyped()))(ROWS)["hidden"], Tensor)
    check(nn.Sequential(nn.Identity())("text"), str)
    check(nn.Sequential(("block", Block()), ("last", Untyped()))(ROWS)["hidden"], Tensor)
    check(nn.Sequential(Block(), Block(), Block(), Untyped())(ROWS)["hidden"], Tensor)  # limit: ty - beyond two


def test_the_first_layer_says_what_a_sequential_takes() -> None:
    class Join(nn.Layer):
        def forward(self, parts: list[Tensor]) -> Tensor:
            return paddle.concat(parts)

    class Either(nn.Layer):
        def forward(self, x: "Tensor | tuple[Tensor, Tensor]") -> Tensor:
            return x[0]

    check(nn.Sequential(Join(), Block())([ROWS, ROWS]), Tensor)
    check(nn.Sequential(Either(), Block())((ROWS, ROWS)), Tensor)


def test_the_items_of_a_sequential_may_be_anything() -> None:
    net = nn.Sequential(nn.Sequential(nn.Linear(2, 2), Block()), Block())
    check(net[0][0].weight, Tensor)
    annotated: nn.Sequential = net
    check(next(iter(annotated)), nn.Sequential)


def test_an_annotation_says_what_the_items_of_a_sequential_are() -> None:
    stages: nn.Sequential[Block, Tensor, Tensor] = nn.Sequential(Block(), Block())
    check(stages[0](ROWS), Tensor)


def test_lists_and_dicts_take_their_item_type_from_the_constructor() -> None:
    blocks = nn.LayerList([Block() for _ in range(2)])
    heads = nn.LayerDict({name: nn.Linear(2, 2) for name in "ab"})
    check(assert_type(blocks[0], Block), Block)
    check(assert_type(nn.LayerList(Block() for _ in range(2))[1], Block), Block)
    check(assert_type(heads["a"](ROWS), Tensor), Tensor)
    check(assert_type(nn.LayerDict([("a", Block())])["a"], Block), Block)
    for block in blocks:
        with pytest.raises(TypeError):
            block(ROWS, maks=ROWS)  # error


def test_writing_takes_any_layer() -> None:
    blocks, heads = nn.LayerList([Block()]), nn.LayerDict({"a": Block()})
    blocks.append(nn.Tanh()).extend([nn.ReLU()]).insert(0, nn.GELU())
    blocks[0] = heads["b"] = nn.Tanh()
    assert len(blocks) == 4


def test_items_of_mixed_classes_take_any_call() -> None:
    attention, dense = nn.LayerList([Block(), nn.Linear(2, 2)])
    check(dense(attention(ROWS, mask=ROWS)), Tensor)
    check(nn.LayerDict({"a": Block(), "b": nn.Tanh()})["a"](ROWS, ROWS), Tensor)
