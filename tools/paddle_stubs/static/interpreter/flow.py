"""Where control is, and how it leaves a statement."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from paddle_stubs.static.findings import Located
from paddle_stubs.static.interpreter.store import Changes
from paddle_stubs.static.interpreter.variables import Variables
from paddle_stubs.static.values import Fact, Value

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.IsNot: ast.Is, ast.NotEq: ast.Eq, ast.NotIn: ast.In}


class Returned(NamedTuple):
    value: Value
    line: int
    reported: bool = False  # stands for returns that were found to clash


class Flow(NamedTuple):
    onward: bool = True  # some path reaches the next statement
    returns: tuple[Returned, ...] = ()
    raises: ast.stmt | None = None  # set when every path raises
    guard: ast.If | None = None  # a tensor condition that decides whether the next statement runs


ONWARD = Flow()


class Guarded(ast.If):
    """What follows a `continue` under a tensor condition, which Paddle puts under the opposite one."""


class Side(NamedTuple):
    """What one side of a condition did. Its changes have been taken back."""

    flow: Flow
    changes: Changes
    fact: Fact | None = None


@dataclass
class Loop:
    regions: int  # tensor conditions around it
    mark: int  # in the store: where the loop began, and the present round
    may_continue: bool
    round_mark: int = 0
    breaks: list[Changes] = field(default_factory=list)
    continues: list[Changes] = field(default_factory=list)
    tensor_break: ast.Break | None = None


@dataclass
class Region:
    """The code under a tensor condition."""

    node: Located
    frame: Variables
    born: int
    hidden: Changes = field(default_factory=dict)  # what is left of writes that Paddle may not see


def contradicts(given: Iterable[Fact], current: Iterable[Fact]) -> bool:
    """Whether no path has both lots of facts."""
    denied = {(text, not holds) for fact in given for text, holds in _claims(fact.test, fact.holds)}
    return bool(denied) and any(claim in denied for fact in current for claim in _claims(fact.test, fact.holds))


def _claims(test: ast.expr, holds: bool) -> Iterator[tuple[str, bool]]:
    """The simple conditions that follow from a fact, spelled so that `a is not b` contradicts `a is b`."""
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        yield from _claims(test.operand, not holds)
    elif isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in _OPPOSITES:
        yield ast.dump(ast.Compare(test.left, [_OPPOSITES[type(test.ops[0])]()], test.comparators)), not holds
    else:
        yield ast.dump(test), holds
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) == holds:
            yield from (claim for operand in test.values for claim in _claims(operand, holds))
