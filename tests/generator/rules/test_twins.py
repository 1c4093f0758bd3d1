from toy_paddle import assert_rewrites

from generator.rules import twins


def test_a_twin_takes_the_types_of_its_op_and_follows_its_override():
    assert_rewrites(
        twins.type_in_place_twins,
        module="paddle.tensor.math",
        before="""
        def shift(x: Tensor, by: int) -> Tensor: ...
        def shift_(x, by: int) -> Tensor: ...
        """,
        override="@amend\ndef shift(by: float): ...",
        after="""
        def shift(x: Tensor, by: float) -> Tensor: ...
        def shift_(x: Tensor, by: float) -> Tensor: ...
        """,
    )
