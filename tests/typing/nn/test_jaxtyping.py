"""Shapes written with jaxtyping, which are a plain Tensor to a checker."""

# ruff: noqa: F722  # it reads a shape as Python

from typing import assert_type

import pytest
from jaxtyping import Float, Int
from typing_support import check

import paddle
from paddle import Tensor, nn


class Tagger(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(5, 3)

    def forward(self, ids: Int[Tensor, "batch length"]) -> Float[Tensor, "batch length 3"]:
        return self.words(check(assert_type(ids, Tensor), Tensor))


def test_a_shaped_tensor_is_a_tensor() -> None:
    scores = check(assert_type(Tagger()(paddle.ones([2, 4], "int64")), Tensor), Tensor)
    with pytest.raises(AttributeError):
        scores.argmaks()  # error
