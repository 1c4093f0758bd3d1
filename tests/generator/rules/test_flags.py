from toy_paddle import EXAMPLE, assert_rewrites, toy

from generator.rules import flags


def test_a_flag_is_required_where_its_default_does_not_fit_and_takes_a_plain_bool():
    assert_rewrites(
        flags.follow_flags,
        before="""
        @overload
        def top(x: Tensor, axis: int = ..., both: Literal[False] = ...) -> Tensor: ...
        @overload
        def top(x: Tensor, axis: int = ..., both: Literal[True] = ...) -> tuple[Tensor, Tensor]: ...
        def top(x, axis=0, both=False): ...
        """,
        after="""
        @overload
        def top(x: Tensor, axis: int = 0, both: Literal[False] = False) -> Tensor: ...
        @overload
        def top(x: Tensor, axis: int = 0, *, both: Literal[True]) -> tuple[Tensor, Tensor]: ...
        @overload
        def top(x: Tensor, axis: int, both: Literal[True]) -> tuple[Tensor, Tensor]: ...
        @overload
        def top(x: Tensor, axis: int = 0, both: bool = False) -> Tensor | tuple[Tensor, Tensor]: ...
        """,
    )


def test_too_many_overloads_are_a_problem():
    def overloaded(name, count):
        return "".join(f"@overload\ndef {name}(x: Literal[{n}]): ...\n" for n in range(count))

    most = flags.MOST_OVERLOADS
    with toy({EXAMPLE: overloaded("fine", most) + overloaded("crowded", most + 1)}) as api:
        flags.limit_overloads(api)
    assert api.problems == [f"paddle.example.crowded has {most + 1} overloads: the most is {most}"]
