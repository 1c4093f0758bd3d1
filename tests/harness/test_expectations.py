"""The two halves of a type test can fail."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from harness.checkers import Diagnostic
from harness.expectations import disagreements, expected_lines, unproven_lines
from paddle import Tensor

ONE = paddle.ones([1])
SOURCE = """\
fine = "# error"
slip()  # error
missed()  # error  # limit: ty - a reason
misread()  # limit: mypy, ty - a reason
"""


@pytest.mark.parametrize(
    ("expected", "fitting", "unfitting"),
    [
        (Tensor, ONE, np.ones(1)),
        (None, None, 0),
        (int | None, None, 1.0),
        (Literal[1, "a"], 1, True),
        (tuple[Tensor, int], (ONE, 1), [ONE, 1]),
        (tuple[Tensor, int], (ONE, 1), (ONE, 1, 1)),
        (tuple[Tensor, ...], (ONE, ONE), (ONE, None)),
        (list[tuple[str, Any]], [("a", 1)], [(1, "a")]),
        (Sequence[int], (1,), ("a",)),
        (dict[str, Tensor], {"a": ONE}, {"a": 1}),
        (type[int], bool, str),
        (Iterator[int], iter([1]), [1]),
        (npt.NDArray[np.floating], np.ones(1), np.arange(1)),
        (npt.NDArray[Any], np.ones(1), ONE),
    ],
)
def test_check_looks_at_the_value(expected, fitting, unfitting):
    assert check(fitting, expected) is fitting
    with pytest.raises(AssertionError):
        check(unfitting, expected)


def test_check_refuses_a_type_that_everything_has():
    with pytest.raises(TypeError):
        check(1, Any)


@pytest.mark.parametrize(("checker", "lines"), [("pyright", {2, 3}), ("mypy", {2, 3, 4}), ("ty", {2, 4})])
def test_a_limit_turns_the_expectation_round(checker, lines):
    assert expected_lines(SOURCE, checker) == lines


@pytest.mark.parametrize("remark", ["limit: ty", "limit: pytype - a reason"])
def test_a_limit_needs_a_known_checker_and_a_reason(remark):
    with pytest.raises(ValueError, match="line 1"):
        expected_lines(f"call()  # {remark}\n", "ty")


def test_false_and_missing_errors_are_both_named():
    reported = [Diagnostic("a.py", line, "code", "message") for line in (1, 2)]
    assert disagreements(SOURCE, "pyright", reported) == [
        "line 1: [code] message",
        "line 3: not reported: missed()  # error  # limit: ty - a reason",
    ]


def test_a_mark_may_say_why():
    assert expected_lines("a()  # error: no such keyword\nb()  # errors are fine\n") == {1}


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        (["with pytest.raises(TypeError):", "    slip()  # error"], set()),
        (["hook()  # error", "with pytest.raises(TypeError):", "    call()"], set()),
        (["with pytest.raises(Exception):", "    slip()  # error"], {3}),
        (["with pytest.raises((TypeError, Exception), match='a'):", "    slip()  # error"], {3}),
        (["slip()  # error", "fine()", "with pytest.raises(TypeError):", "    call()"], {2}),
    ],
)
def test_a_wrong_use_must_name_its_exception(body, lines):
    assert unproven_lines("\n    ".join(["def test():", *body]) + "\n") == lines
