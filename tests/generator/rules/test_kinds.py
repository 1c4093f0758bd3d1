import pytest
from toy_paddle import assert_rewrites, toy

from generator.rules import kinds

ALIASES = {
    "paddle._typing.basic": """
        from typing import TypeAlias
        import numpy as np
        IntLike: TypeAlias = int | np.integer[Any]
        AxisLike: TypeAlias = int | np.integer[Any]
        CountLike: TypeAlias = int | np.integer[Any]
        FloatLike: TypeAlias = float | np.integer[Any] | np.floating[Any]
        """.replace("TypeAlias = ", "TypeAlias = '").replace("]\n", "]'\n")
}


@pytest.fixture(autouse=True)
def exceptions(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "EXCEPTIONS", tmp_path / "exceptions.toml")
    kinds.EXCEPTIONS.write_text('["-numpy -Tensor"]\n"example.shift" = "steps"\n')


def test_a_name_gives_the_kind_and_an_exception_takes_away():
    assert_rewrites(
        kinds.follow_kinds,
        others=ALIASES,
        before="def shift(axis: int, steps: int, groups: int, seed: int, scale: float, device: int | str) -> None: ...",
        after="""
        def shift(
            axis: AxisLike | Tensor,
            steps: int,
            groups: CountLike | Tensor,
            seed: IntLike | Tensor,
            scale: FloatLike | Tensor,
            device: int | str,
        ) -> None: ...
        """,
    )


def test_a_layer_takes_a_tensor_only_where_paddle_says_so_and_its_forward_stays():
    assert_rewrites(
        kinds.follow_kinds,
        others=ALIASES,
        before="""
        class Softmax(Layer):
            def __init__(self, axis: int, index: int | Tensor) -> None: ...
            def forward(self, axis: int) -> None: ...
        """,
        after="""
        class Softmax(Layer):
            def __init__(self, axis: AxisLike, index: IntLike | Tensor) -> None: ...
            def forward(self, axis: int) -> None: ...
        """,
    )


def test_an_exception_that_changes_nothing_is_named():
    with toy(ALIASES) as api:
        kinds.follow_kinds(api)
    assert any("example.shift(steps) changes nothing" in line for line in api.stale)
