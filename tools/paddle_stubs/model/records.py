"""What the command asks of the child process, and what comes back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from paddle_stubs.report import Finding, Problem

IMPORTING_PADDLE, IMPORTING = "importing Paddle", "importing the target"
TIMEOUT = 120  # seconds
MAIN_GUARD = 'put what the script does under `if __name__ == "__main__":`'
BACKWARD = "the backward pass"


class Step(Protocol):
    def __call__(self, name: str, risk: str = "") -> None:
        """Announces a step, whose time limit starts then. If it ends the child, the next one leaves out its `risk`."""


class Place(NamedTuple):
    path: str
    line: int
    column: int = 0  # 0 stands for the start of the line's code
    text: str = ""  # the expression there, where Python knows it


class Death(NamedTuple):
    """How an earlier child ended, in a step that the check can do without."""

    risk: str
    code: str  # `crash`, `timeout`, or empty if memory ran out
    message: str
    place: Place | None


class Request(NamedTuple):
    source: str  # a file or a module
    expression: str
    inputs: tuple[str, ...] = ()
    axes: tuple[str, ...] = ()
    train: bool = False
    weights: bool = True
    timeout: float = TIMEOUT
    memory: int = 0  # the limit, in bytes; 0 for none
    writes: bool = False  # whether the user's code may change files
    export: bool = True
    probe: bool = True  # whether to make the further runs that only the rules need
    path: tuple[str, ...] = ()  # further folders to import the target from
    deaths: tuple[Death, ...] = ()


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
    summary: str = ""  # what was shown to hold
    unproven: Problem | None = None  # why the results could not be compared; an error unless a finding explains it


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
