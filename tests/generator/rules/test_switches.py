from toy_paddle import assert_rewrites

from generator.rules import switches


def test_options_ask_the_profile():
    assert_rewrites(
        switches.open_options,
        before='def pad(mode: Literal["edge"], name: Literal["a"] | str, axis: Literal[0]) -> None: ...',
        after='def pad(mode: Option[Literal["edge"]], name: Literal["a"] | str, axis: Literal[0]) -> None: ...',
    )


def test_a_tensor_that_may_be_absent_asks_the_profile():
    assert_rewrites(
        switches.mark_absent_tensors,
        before="class Linear(Layer):\n    weight: Tensor\n    bias: Tensor | Any",
        after="class Linear(Layer):\n    weight: Tensor\n    bias: Tensor | Absent",
    )


def test_an_overload_takes_the_blame_for_a_misspelt_option():
    assert_rewrites(
        switches.name_misspelt_options,
        before="""
        @overload
        def pad(x: Tensor, mode: Literal["edge"]) -> None: ...
        @overload
        def pad(x: int, mode: Literal["edge"]) -> None: ...
        def pad(x, mode): ...
        """,
        after="""
        @overload
        def pad(x: Tensor, mode: Literal["edge"] | Misspelt) -> None: ...
        @overload
        def pad(x: int, mode: Literal["edge"] | Misspelt) -> None: ...
        """,
    )
