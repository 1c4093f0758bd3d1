from toy_paddle import assert_rewrites

from generator.rules import internals


def test_an_untyped_private_function_becomes_a_variable_but_in_classes_that_users_extend():
    assert_rewrites(
        internals.shrink_untyped_functions,
        before="""
        def _untyped(x): pass
        def _typed(x: int) -> int: ...
        def public(x): pass
        class Net(Layer):
            def _helper(self, x): pass
        class Other:
            def _helper(self, x): pass
        """,
        after="""
        _untyped: Incomplete
        def _typed(x: int) -> int: ...
        def public(x: Incomplete) -> Incomplete: ...
        class Net(Layer):
            def _helper(self, x: Incomplete) -> Incomplete: ...
        class Other:
            _helper: Incomplete
        """,
    )
