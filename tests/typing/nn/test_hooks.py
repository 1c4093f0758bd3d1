"""Hooks around a layer's call."""

from typing import Any

import pytest

import paddle
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2])


class Encoder(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.dense = nn.Linear(2, 2)

    def forward(self, x: Tensor, scale: float = 1.0) -> dict[str, Tensor]:
        return {"hidden": self.dense(x) * scale}


def test_forward_hook_for_a_specific_layer() -> None:
    def damp(layer: nn.Linear, inputs: tuple[paddle.Tensor, ...], output: paddle.Tensor) -> paddle.Tensor:
        return output / 2

    def watch(layer: nn.Layer, inputs: tuple[paddle.Tensor, ...]) -> None:
        pass

    dense = nn.Linear(2, 2)
    dense.register_forward_post_hook(damp)
    dense.register_forward_pre_hook(watch)
    dense(paddle.ones([1, 2]))


def test_hooks_follow_with_kwargs() -> None:
    def before(layer: Encoder, inputs: tuple[Tensor], kwargs: dict[str, Any]) -> tuple[tuple[Tensor], dict[str, Any]]:
        return inputs, {**kwargs, "scale": 2.0}

    def after(layer: nn.Layer, inputs: tuple[Tensor], kwargs: dict[str, Any], output: dict[str, Tensor]) -> None: ...

    net, seen = Encoder(), list[str]()
    handles = [
        net.register_forward_pre_hook(before, with_kwargs=True),
        net.register_forward_post_hook(after, with_kwargs=True),
        net.register_forward_hook(lambda layer, inputs, output: seen.append(layer.full_name())),
    ]
    net(ROWS)
    for handle in handles:
        handle.remove()
    assert len(seen) == 1
    net.register_forward_pre_hook(before)  # error
    with pytest.raises(TypeError):
        net(ROWS)


def test_wrong_post_hook_misses_the_output() -> None:
    def hook(layer: nn.Layer, inputs: tuple[Tensor, ...]) -> None: ...

    fc = nn.Linear(2, 2)
    fc.register_forward_post_hook(hook)  # error
    with pytest.raises(TypeError):
        fc(paddle.ones([1, 2]))
