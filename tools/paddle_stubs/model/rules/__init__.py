"""The findings that let the check go on. Each file holds one: its logic, its message and its entry in the manual.

A rule only reads the `Evidence`. To add one, write its file, list it here and in `paddle_stubs.codes`, and paste the
row that tests/paddle_stubs/model/test_reporting.py asks for into docs/check-model.md.
"""

from paddle_stubs.model.rules import (
    backward_fails,
    declared_result,
    eval_dropout,
    gradient_cut,
    gradient_not_finite,
    loss_broadcasts,
    no_result,
    not_a_number,
    samples_mix,
    size_one,
    squashed_twice,
    tied_axes,
)
from paddle_stubs.model.rules.rule import Rule, Shown

__all__ = ["ALL", "OF_GRAPHS", "Rule", "Shown"]

ALL = (
    samples_mix.RULE,
    size_one.RULE,
    eval_dropout.RULE,
    not_a_number.RULE,
    backward_fails.RULE,
    gradient_cut.RULE,
    gradient_not_finite.RULE,
    loss_broadcasts.RULE,
    squashed_twice.RULE,
    no_result.RULE,
    tied_axes.RULE,
    declared_result.RULE,
)
OF_GRAPHS = (tied_axes.RULE,)  # those that need no values
