from toy_paddle import EXAMPLE, assert_rewrites, toy

from generator.rules import spellings

DECORATORS = {
    "paddle.utils.decorator_utils": """
    def param_two_alias(*pairs): return lambda function: function
    def brand_new_alias(function): return function
    """
}


def test_an_alias_is_a_keyword_if_its_parameter_is_optional_and_an_overload_if_not():
    assert_rewrites(
        spellings.add_torch_spellings,
        others=DECORATORS,
        before="""
        from paddle.utils.decorator_utils import param_two_alias

        @param_two_alias(["x", "input"], ["axis", "dim"])
        def op(x: Tensor, axis: int = 0) -> Tensor: ...
        """,
        after="""
        @overload
        def op(x: Tensor, axis: int = 0, *, dim: int = ...) -> Tensor: ...
        @overload
        def op(*, input: Tensor, axis: int = 0, dim: int = ...) -> Tensor: ...
        """,
    )


def test_an_unknown_alias_decorator_is_a_problem():
    source = "from paddle.utils.decorator_utils import brand_new_alias\n@brand_new_alias\ndef op(x): ..."
    with toy({EXAMPLE: source, **DECORATORS}) as api:
        spellings.add_torch_spellings(api)
    assert any("paddle.example.op: unknown alias decorator brand_new_alias" in problem for problem in api.problems)
