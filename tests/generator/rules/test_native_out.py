from toy_paddle import EXAMPLE, assert_rewrites

from generator.rules import native_out


def test_a_native_op_takes_out_unless_it_works_in_place():
    def with_sin_in_cpp(api):
        for name in ("sin", "sin_"):
            api.modules[EXAMPLE].members[name].is_native = True
        return native_out.add_out(api)

    assert_rewrites(
        with_sin_in_cpp,
        before="""
        def sin(x: Tensor) -> Tensor: ...
        def sin_(x: Tensor) -> Tensor: ...
        def cos(x: Tensor) -> Tensor: ...
        """,
        after="""
        def sin(x: Tensor, *, out: Tensor | None = None) -> Tensor: ...
        def sin_(x: Tensor) -> Tensor: ...
        def cos(x: Tensor) -> Tensor: ...
        """,
    )
