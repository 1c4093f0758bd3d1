"""What the command asks of the child process, and what comes back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from paddle_stubs.report import Finding, Problem

IMPORTING_PADDLE, IMPORTING = "importing Paddle", "importing the target"
TIMEOUT = 120  # seconds

Step = Callable[[str], None]  # announces a step, whose time limit starts then


class Request(NamedTuple):
    source: str  # a file or a module
    expression: str
    inputs: tuple[str, ...] = ()
    axes: tuple[str, ...] = ()
    train: bool = False
    weights: bool = True
    timeout: float = TIMEOUT
    avoided: tuple[str, ...] = ()  # kinds of made-up values on which an earlier child died


class Place(NamedTuple):
    path: str
    line: int
    column: int = 0  # 0 stands for the start of the line's code
    text: str = ""  # the expression there, where Python knows it


class Row(NamedTuple):
    """One call of a sublayer."""

    path: str
    kind: str
    inputs: str
    outputs: str


@dataclass
class Outcome:
    findings: list[Finding] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    shapes: list[Row] = field(default_factory=list)
    detail: str = ""  # Paddle's own error
    summary: str = ""


@dataclass(eq=False)
class Fault(Exception):
    """A finding in the making."""

    code: str
    message: str
    place: Place | None = None
    certain: bool = False  # no other choice of sizes or values could avoid it
    culprit: object = None  # the sizes that a layer refuses

    def __str__(self) -> str:
        return self.message


class CannotCheck(Exception):
    """The target, the inputs or this machine keep the model from being checked."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place
