import pytest

from paddle_stubs import marks


@pytest.mark.parametrize(
    ("line", "text", "mark"),
    [
        ("paddle.load; <3.1", "paddle.load", "<3.1"),
        ("@overload  # >=3.0,!=3.2", "@overload", ">=3.0,!=3.2"),
        ("@overload  # torch's spelling; ==3.2", "@overload  # torch's spelling", "==3.2"),
        ("p: float  # must be <1.0", "p: float  # must be <1.0", ""),
    ],
)
def test_a_mark_ends_its_line(line, text, mark):
    assert marks.split(line) == (text, mark)


@pytest.mark.parametrize(
    ("mark", "holding"),
    [
        ("", "2.6 3.0 3.2.2.1 3.10"),
        ("<3.2", "2.6 3.0"),
        ("<=3.2", "2.6 3.0 3.2.2.1"),
        (">3.2", "3.10"),
        ("==3.2", "3.2.2.1"),
        (">=3.0,!=3.2", "3.0 3.10"),
    ],
)
def test_a_mark_is_about_lines_of_paddle(mark, holding):
    assert [each for each in ("2.6", "3.0", "3.2.2.1", "3.10") if marks.holds(mark, each)] == holding.split()
