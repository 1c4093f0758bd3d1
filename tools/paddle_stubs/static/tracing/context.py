"""The state of a trace, and reporting."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from paddle_stubs.static.findings import Code, Located, Report
from paddle_stubs.static.scopes import Index
from paddle_stubs.static.stubs import Stubs
from paddle_stubs.static.tracing.objects import Environment, Function
from paddle_stubs.static.tracing.store import Changes, Slot, Store
from paddle_stubs.static.values import UNBOUND, Deleted, Either, Fact, Lost, Value, join_all, options


class Returned(NamedTuple):
    value: Value
    line: int
    reported: bool = False  # stands for returns that were found to clash


class Flow(NamedTuple):
    """The ways in which control leaves a statement."""

    onward: bool = True  # some path reaches the next statement
    returns: tuple[Returned, ...] = ()
    raises: ast.stmt | None = None  # set when every path raises
    guard: ast.If | None = None  # a tensor condition that decides whether the next statement runs


ONWARD = Flow()


@dataclass
class Loop:
    store_depth: int = 0
    regions: int = 0  # tensor conditions around it
    exits: list[Changes] = field(default_factory=list)  # the state at each `break` and `continue`
    breaks: bool = False
    tensor_break: ast.Break | None = None


@dataclass
class Frame:
    """A call that is being followed."""

    function: Function
    converted: bool  # False where Paddle runs the function as it is, on graph values all the same
    loops: list[Loop] = field(default_factory=list)
    call: ast.expr | None = None  # the call that it is making


@dataclass
class Region:
    """The code under a tensor condition."""

    node: Located
    frame: Frame
    born: int
    store_depth: int
    hidden: dict[Slot, Lost] = field(default_factory=dict)  # writes that Paddle may not see


class Context(ABC):
    def __init__(self, index: Index, stubs: Stubs) -> None:
        self.index = index
        self.stubs = stubs
        self.store = Store()
        self.reports: list[Report] = []
        self.frames: list[Frame] = []
        self.regions: list[Region] = []
        self.facts: list[Fact] = []
        self.resting = 0  # above zero while a binding is worked out on demand: nothing is reported, run or written
        self.handlers = 0  # `try` blocks around this point that would catch a failure
        self._reported: set[object] = set()

    @abstractmethod
    def evaluate(self, node: ast.expr, env: Environment) -> Value: ...

    @abstractmethod
    def block(self, statements: list[ast.stmt], env: Environment) -> Flow: ...

    def report(self, node: Located, code: Code, message: str, subject: object = None) -> None:
        """Report a fault, once however many paths lead to it. `subject` tells apart several at one node."""
        if not self.resting and (node, code, subject) not in self._reported:
            self._reported.add((node, code, subject))
            self.reports.append(Report(node, code, message))

    def use(self, value: Value, node: ast.expr) -> Value:
        """The value that `node` reads, reporting it if conversion has lost it."""
        if not (value is UNBOUND or isinstance(value, (Either, Lost, Deleted))):
            return value
        for option in options(value):
            if isinstance(option, Lost) and not self.resting:
                loss = (option.cause, option.message)
                if loss not in self._reported and self._possible(option.given):
                    self._reported.add(loss)
                    self.report(node if option.at_read else option.cause, option.code, option.message, option.message)
        return join_all(o for o in options(value) if not (o is UNBOUND or isinstance(o, (Lost, Deleted))))

    def _possible(self, given: tuple[Fact, ...]) -> bool:
        """Whether the path being followed can be one on which the facts hold."""
        if not given:
            return True
        current = {claim for fact in self.facts for claim in _claims(*fact)}
        return not any((text, not holds) in current for fact in given for text, holds in _claims(*fact))


_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.IsNot: ast.Is, ast.NotEq: ast.Eq, ast.NotIn: ast.In}


def _claims(test: ast.expr, holds: bool) -> Iterator[tuple[str, bool]]:
    """The simple conditions that follow from a fact, spelled so that `a is not b` contradicts `a is b`."""
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        yield from _claims(test.operand, not holds)
    elif isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) == holds:
        yield ast.dump(test), holds
        for operand in test.values:
            yield from _claims(operand, holds)
    elif isinstance(test, ast.Compare) and len(test.ops) == 1 and type(test.ops[0]) in _OPPOSITES:
        yield ast.dump(ast.Compare(test.left, [_OPPOSITES[type(test.ops[0])]()], test.comparators)), not holds
    else:
        yield ast.dump(test), holds
