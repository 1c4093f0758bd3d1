from toy_paddle import assert_rewrites

from generator.rules import keyword_options


def test_the_dict_of_a_functions_keywords_is_closed_unless_another_extends_it():
    assert_rewrites(
        keyword_options.close_keyword_options,
        before="""
        from typing import TypedDict, Unpack
        class _Common(TypedDict):
            name: str
        class _Options(_Common):
            depth: int
        def plain(**options: Unpack[_Common]) -> int: ...
        def resnet(**options: Unpack[_Options]) -> int: ...
        """,
        after="""
        class _Common(TypedDict):
            name: str
        class _Options(_Common, closed=True):
            depth: int
        def plain(**options: Unpack[_Common]) -> int: ...
        def resnet(**options: Unpack[_Options]) -> int: ...
        """,
    )
