"""What a rule is, and what it can say."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, Union

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault, Place


class Note(NamedTuple):
    text: str
    place: Place | None = None


class Shown(NamedTuple):
    """A part of the last line: what the rule has seen to hold."""

    text: str


Verdict = Union[Fault, Note, Shown]


class Rule(NamedTuple):
    code: str
    check: Callable[[Evidence], Iterable[Verdict]]
    # The entry in the manual.
    meaning: str
    example: str
    fine: str  # what looks alike and is not reported
