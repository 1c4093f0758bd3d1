"""The rules. Each file here holds one subclass of `Rule`, which overrides what it wants to observe."""

from __future__ import annotations

import importlib
import pkgutil
import re
from collections.abc import Sequence
from functools import cache, partial
from typing import Callable

from paddle_stubs.static.findings import Located, Report
from paddle_stubs.static.interpreter.observer import Observer, Verdict
from paddle_stubs.static.interpreter.state import Conversion, Frame, Run
from paddle_stubs.static.project import Source
from paddle_stubs.static.values import UNKNOWN, Lost, Value

__all__ = ["Rule", "Verdict", "all_rules", "rule_classes"]


class Rule(Observer):
    code: str
    calls = ""  # a pattern for the names that `called` is told of
    catchable = False  # whether the fault is an exception, which a `try` around it would handle

    def __init__(self, run: Run) -> None:
        self.run = run

    @property
    def frame(self) -> Frame:
        return self.run.frames[-1]

    @property
    def conversion(self) -> Conversion:
        assert self.run.conversion
        return self.run.conversion

    def where(self, node: Located) -> str:
        return self.frame.source.where(node.lineno)

    def report(self, node: Located, message: str, subject: str = "") -> Value:
        if not (self.catchable and self.run.catching):
            self.run.report(Report(self.frame.source, node, self.code, message, subject))
        return UNKNOWN

    def lose(
        self, node: Located, message: str, subject: str = "", at_read: bool = False, source: Source | None = None
    ) -> Lost:
        """A value that is reported only if it is read."""
        doubtful = any(fact.doubtful for fact in self.run.facts)
        return Lost(Report(source or self.frame.source, node, self.code, message, subject, doubtful), at_read)


@cache
def rule_classes() -> list[type[Rule]]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return Rule.__subclasses__()


def all_rules(run: Run) -> Observer:
    """An observer that tells every rule, and gives the first verdict."""
    everyone, rules = Observer(), [cls(run) for cls in rule_classes()]
    for name in (name for name in vars(Observer) if not name.startswith("_")):
        setattr(everyone, name, partial(_tell, [getattr(rule, name) for rule in rules if name in vars(type(rule))]))
    wanted = cache(lambda name: [rule.called for rule in rules if rule.calls and re.fullmatch(rule.calls, name)])
    vars(everyone).update(called=lambda name, *event: _tell(wanted(name), name, *event))
    return everyone


def _tell(methods: Sequence[Callable[..., Verdict]], *event: object) -> Verdict:
    first = None
    for method in methods:
        verdict = method(*event)
        first = first or verdict
    return first
