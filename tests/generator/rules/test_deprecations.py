import pytest
from toy_paddle import EXAMPLE, assert_rewrites, toy

from generator.rules import deprecations

OTHERS = {
    "paddle": "def new() -> int: ...",
    "paddle.utils.deprecated": "def deprecated(**how): return lambda function: function",
}
IMPORT = "from paddle.utils.deprecated import deprecated\n"


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(deprecations, "TABLE", tmp_path / "deprecations.toml")
    deprecations.TABLE.write_text('[retiring]\n"paddle.example.listed" = "Use a loop."\n[old-ir]\n')


def test_the_message_names_paddles_replacement_or_that_of_our_table():
    assert_rewrites(
        deprecations.mark_deprecated,
        others=OTHERS,
        before="""
        from paddle.utils.deprecated import deprecated
        @deprecated(since="2.0", update_to="paddle.new")
        def old() -> int: ...
        def listed() -> int: ...
        def current() -> int: ...
        """,
        after="""
        @_deprecated("Paddle is retiring this. Use `paddle.new`.")
        def old() -> int: ...
        @_deprecated("Paddle is retiring this. Use a loop.")
        def listed() -> int: ...
        def current() -> int: ...
        """,
    )


def test_a_replacement_that_does_not_exist_and_an_idle_entry_are_named():
    with toy({EXAMPLE: f'{IMPORT}@deprecated(update_to="paddle.gone")\ndef old(): ...', **OTHERS}) as api:
        deprecations.mark_deprecated(api)
    assert "paddle.example.old is deprecated, and Paddle names no replacement" in api.problems[0]
    assert api.stale[0].endswith("Paddle has no paddle.example.listed")
