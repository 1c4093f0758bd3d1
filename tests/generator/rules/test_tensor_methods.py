import pytest
from toy_paddle import EXAMPLE, assert_rewrites

from generator.rules import tensor_methods


@pytest.fixture(autouse=True)
def summaries(monkeypatch):
    monkeypatch.setattr(tensor_methods, "_summaries", lambda: {"shift": "Move the items."})


def test_only_a_native_op_gets_a_summary():
    def with_the_twin_in_cpp(api):
        api.modules[EXAMPLE].members["shift_"].is_native = True
        return tensor_methods.summarize_native_ops(api)

    assert_rewrites(
        with_the_twin_in_cpp,
        before="""
        def shift(x: Tensor) -> Tensor: ...
        def shift_(x: Tensor) -> Tensor: ...
        """,
        after='''
        def shift(x: Tensor) -> Tensor: ...
        def shift_(x: Tensor) -> Tensor:
            """Move the items. In place."""
        ''',
    )


def test_an_op_becomes_a_method_and_a_plain_def_ends_its_overloads():
    assert_rewrites(
        tensor_methods.declare_methods,
        others={
            "paddle.tensor.tensor": "class TensorBase: ...\nclass Tensor(TensorBase): ...",
            "paddle": """
            from paddle.tensor.tensor import Tensor
            from paddle.example import shift, shift_
            Tensor.shift, Tensor.shift_ = shift, shift_
            """,
        },
        before="""
        @overload
        def shift(x: Tensor, by: int) -> Tensor: ...
        @overload
        def shift(x: Tensor, by: str) -> None: ...
        @overload
        def shift(*, input: Tensor, by: int) -> Tensor: ...
        def shift(x, by): ...
        def shift_(x: Tensor, by: int) -> Tensor: ...
        """,
        shown=tensor_methods.OPS.module,
        after='''
        @type_check_only
        class TensorOps(Protocol):
            @overload
            def shift(self, by: int) -> Tensor:
                """Move the items."""
            @overload
            def shift(self, by: str) -> None: ...
            def shift(self, *args: object, **kwargs: object) -> object: ...
            def shift_(self, by: int) -> Tensor:
                """Move the items. In place."""
        ''',
    )
