"""Calling a layer follows its `forward`."""

from collections.abc import Callable
from typing import Any, assert_type

import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2])


class Encoder(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.dense = nn.Linear(2, 2)

    def forward(self, x: Tensor, scale: float = 1.0) -> dict[str, Tensor]:
        return {"hidden": self.dense(x) * scale}


def test_calling_a_layer_follows_forward() -> None:
    class Pair(nn.Layer):
        def forward(self, x: paddle.Tensor, *, twice: bool = False) -> tuple[paddle.Tensor, int]:
            return x, 2 if twice else 1

    check(assert_type(Pair()(paddle.ones([1]), twice=True), tuple[paddle.Tensor, int]), tuple[paddle.Tensor, int])
    check(assert_type(nn.Linear(2, 2)(paddle.ones([1, 2])), paddle.Tensor), paddle.Tensor)


def test_own_layer_call_returns_what_forward_does() -> None:
    class Counter(nn.Layer):
        def forward(self, batch: paddle.Tensor) -> tuple[paddle.Tensor, int]:
            return batch, len(batch)

    check(assert_type(Counter()(paddle.ones([2])), tuple[paddle.Tensor, int]), tuple[paddle.Tensor, int])


def test_residual_block() -> None:
    class Block(nn.Layer):
        def __init__(self, channels: int) -> None:
            super().__init__()
            self.conv = nn.Conv2D(channels, channels, 3, padding="SAME", bias_attr=False)
            self.norm = nn.BatchNorm2D(channels)

        def forward(self, x: Tensor) -> Tensor:
            return F.relu(x + self.norm(self.conv(x)))

    check(assert_type(Block(2)(paddle.rand([2, 2, 4, 4])), Tensor), Tensor)


def test_a_subclass_inherits_or_widens_forward() -> None:
    class Same(Encoder): ...

    class Gated(nn.Linear):
        def forward(self, input: Tensor, gate: float = 1.0) -> Tensor:
            return super().forward(input) * gate

    check(assert_type(Same()(ROWS, scale=2)["hidden"], Tensor), Tensor)
    check(assert_type(Gated(2, 2)(ROWS, gate=0.5), Tensor), Tensor)
    with pytest.raises(AssertionError):
        Same()(ROWS, scale="double")  # error


def test_subclasses_of_layers_whose_call_has_overloads() -> None:
    class Padded(nn.Conv2D):
        def forward(self, x: Tensor, margin: int = 1) -> Tensor:
            return super().forward(nn.functional.pad(x, [margin] * 4))

    class Positions(nn.Embedding):
        def forward(self, x: Tensor) -> Tensor:
            return super().forward(paddle.arange(len(x)))

    class Residual(nn.Sequential):
        def forward(self, x: Tensor) -> Tensor:
            return x + super().forward(x)

    image = paddle.ones([1, 1, 2, 2])
    check(assert_type(Residual(nn.Tanh())(ROWS), Tensor), Tensor)
    check(nn.Sequential(nn.Tanh())(input=ROWS), Tensor)
    check(assert_type(Padded(1, 1, 3)(image, margin=2), Tensor), Tensor)
    check(assert_type(nn.Conv2D(1, 1, 1)(input=image), Tensor), Tensor)
    check(assert_type(Positions(2, 2)(ROWS), Tensor), Tensor)
    with pytest.raises(TypeError):
        nn.Conv2D(1, 1, 1)(image, margin=2)  # error


def test_layers_pass_as_functions() -> None:
    def apply(function: Callable[[Tensor], Tensor], x: Tensor) -> Tensor:
        return function(x)

    check(apply(nn.Conv1D(1, 1, 1), ROWS[None]), Tensor)
    check(apply(nn.Sequential(nn.Tanh()), ROWS), Tensor)
    check(apply(nn.MultiHeadAttention(2, 1), ROWS[None]), Tensor)
    with pytest.raises(TypeError):
        apply(nn.MSELoss(), ROWS)  # error


def test_either_of_two_layers() -> None:
    for layer in (nn.Linear(2, 2), nn.Identity(), nn.Softmax()):
        check(layer(ROWS), Tensor)


def test_a_layer_of_unknown_class_takes_any_arguments() -> None:
    def run(layer: nn.Layer) -> Any:
        return layer(ROWS, scale=2.0)

    assert "hidden" in run(Encoder())


def test_a_layer_calls_itself_and_passes_as_a_function() -> None:
    class Twice(nn.Layer):
        def forward(self, x: Tensor) -> Tensor:
            return x * 2

        def predict(self, x: Tensor) -> Tensor:
            return check(assert_type(self(x), Tensor), Tensor)

    Twice().predict(ROWS)
    check(assert_type(list(map(Twice(), [ROWS])), list[Tensor]), list[Tensor])


def test_identity_gives_what_it_gets() -> None:
    check(assert_type(nn.Identity()(ROWS), Tensor), Tensor)
    check(assert_type(nn.Identity()([ROWS]), list[Tensor]), list[Tensor])


def test_wrong_layer_call_with_an_extra_argument() -> None:
    with pytest.raises(TypeError):
        nn.ReLU()(paddle.ones([2]), 0.1)  # error


def test_wrong_calling_a_layer_without_its_label() -> None:
    with pytest.raises(TypeError):
        nn.CrossEntropyLoss()(paddle.ones([1, 2]))  # error


def test_wrong_linear_called_with_two_inputs() -> None:
    x = paddle.ones([1, 2])
    with pytest.raises(TypeError):
        nn.Linear(2, 2)(x, x)  # error


def test_wrong_custom_layer_called_with_unknown_keyword() -> None:
    class Masked(nn.Layer):
        def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
            return x if mask is None else x * mask

    with pytest.raises(TypeError):
        Masked()(paddle.ones([2]), attn_mask=paddle.ones([2]))  # error
