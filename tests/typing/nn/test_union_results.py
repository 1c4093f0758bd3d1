"""A union from `forward` causes no error, while its arguments stay checked and other results keep their types."""

from typing import Any, NamedTuple, assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2, 2])


class Record(NamedTuple):
    hidden: Tensor


class Attention(nn.Layer):
    def forward(self, x: Tensor, with_weights: bool = False) -> Tensor | tuple[Tensor, Tensor]:
        return (x, x) if with_weights else x


def test_a_union_is_used_as_the_member_that_it_is() -> None:
    class Body(nn.Layer):
        def forward(self, x: Tensor, as_record: bool = False) -> Record | list[Tensor] | None:
            return Record(x) if as_record else [x]

    class Outputs(nn.Layer):
        def forward(self, x: Tensor, both: bool = False) -> tuple[Tensor] | tuple[Tensor, Tensor]:
            return (x, x) if both else (x,)

    check(nn.Linear(2, 2)(Attention()(ROWS)), Tensor)
    check(Body()(ROWS, as_record=True).hidden, Tensor)
    _, second = Outputs()(ROWS, both=True)
    check(second, Tensor)


def test_a_tuple_or_something_unknown() -> None:
    class Block(nn.Layer):
        def forward(self, x: Any, with_weights: bool = False) -> tuple[Tensor, Tensor] | Any:
            return (x, x) if with_weights else x

    check(Block()(ROWS).sum(), Tensor)  # limit: mypy - only where it is declared, since mypy infers no results


def test_arguments_stay_checked() -> None:
    with pytest.raises(TypeError):
        Attention()(ROWS, with_weight=True)  # error


def test_other_results_keep_their_types() -> None:
    class Named(nn.Layer):
        def forward(self, x: Tensor) -> Record:
            return Record(x)

    class Losses(nn.Layer):
        def forward(self, x: Tensor, extra: Any = None) -> dict[str, Any]:
            return {"loss": x}

    check(assert_type(Named()(ROWS).hidden, Tensor), Tensor)
    assert "loss" in assert_type(Losses()(ROWS), dict[str, Any])
    with pytest.raises(TypeError):
        Losses()(ROWS, extar=1)  # error


def test_subclasses_of_paddles_layers() -> None:
    class Scaled(nn.TransformerEncoderLayer):
        def forward(self, src: Tensor, src_mask: Any = None, cache: Any = None, scale: float = 1.0) -> Any:
            return super().forward(src, src_mask) * scale

    class Stack(nn.Sequential):
        def forward(self, x: Tensor, both: bool = False) -> Tensor | tuple[Tensor, Tensor]:
            return (x, x) if both else x

    check(Scaled(2, 1, 4)(ROWS, scale=2.0), Tensor)
    check(Stack()(ROWS).sum(), Tensor)
    with pytest.raises(TypeError):
        Scaled(2, 1, 4)(ROWS, scael=2.0)  # error


def test_a_call_of_ones_own() -> None:
    class Direct(nn.Layer):
        def forward(self, x: Tensor) -> Tensor:
            return x

        def __call__(self, x: Tensor) -> Tensor:
            return super().__call__(x)

    check(assert_type(Direct()(ROWS), Tensor), Tensor)


def test_a_state_dict_holds_extra_state() -> None:
    state = nn.Linear(2, 2).state_dict()
    state["step"] = 3
    with pytest.raises(AttributeError):
        state["weight"].reshpe([4])  # error
