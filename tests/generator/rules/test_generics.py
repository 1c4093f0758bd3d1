from toy_paddle import assert_rewrites

from generator.rules import generics


def test_a_bare_generic_gets_its_type_arguments():
    assert_rewrites(
        generics.fill_type_arguments,
        before="""
        from typing import Generic, TypeVar
        _T = TypeVar("_T")
        class Dataset(Generic[_T]): ...
        def load(data: Dataset, sizes: list[int], options: dict, then: Callable) -> tuple: ...
        """,
        after="""
        _T = TypeVar("_T")
        class Dataset(Generic[_T]): ...
        def load(
            data: Dataset[Any], sizes: list[int], options: dict[Any, Any], then: Callable[..., Any]
        ) -> tuple[Any, ...]: ...
        """,
    )
