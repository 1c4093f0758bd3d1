"""One whole check, from what the user typed to what is reported. The command and `paddle_stubs.testing` share it."""

from __future__ import annotations

import ast
import contextlib
import os
import re
import tokenize
from collections.abc import Callable, Sequence

from paddle_stubs import report, silencing
from paddle_stubs.errors import CommandError
from paddle_stubs.model import memory, process, specs
from paddle_stubs.model.records import CannotCheck, Outcome, Request
from paddle_stubs.settings import Settings

# A module is tried first, but not on a Windows drive or a file's name. The name may hold colons of its own.
_TARGET = re.compile(r"([\w.]+(?<!\.py)(?=:[^\\/])|.+?\.py):(.+)", re.DOTALL)
# The check cannot go on past these, so to hide one would pass a model that was not checked.
FINAL = frozenset({"shape", "dtype", "attribute", "error", "crash", "timeout"})
_OF_EXPORT = frozenset({"export", "differs"})


def check(
    request: Request,
    select: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    show_step: Callable[[str], None] = lambda step: None,
) -> Outcome:
    """Raises CannotCheck for bad use. All that can be refused without waiting for Paddle is refused here."""
    try:
        settings = Settings("check-model", select, ignore)
        codes = settings.at(request.source).codes - FINAL
        request = request._replace(
            export=bool(codes & _OF_EXPORT),
            probe=bool(codes - _OF_EXPORT),
            memory=request.memory or memory.default_limit(),
        )
        _refuse_bad(request)
        outcome = process.check(request, show_step)
        kept = [each for each in outcome.findings if each.code in FINAL or _is_wanted(each, settings)]
    except CommandError as error:
        raise CannotCheck(str(error)) from None
    silenced = len(outcome.findings) - len(kept)
    outcome.findings = sorted(kept, key=lambda each: each[:3])
    if outcome.unproven:
        (outcome.notes if kept else outcome.errors).append(outcome.unproven)
    shown = "" if kept else outcome.summary and f": {outcome.summary}"
    outcome.summary = report.count(len(kept), "finding") + (f" ({silenced} silenced)" if silenced else "") + shown
    return outcome


def split_target(text: str) -> tuple[str, str]:
    """The file or module, and the expression."""
    target = _TARGET.fullmatch(specs.unquoted(text))
    if not target:
        raise CannotCheck("expected FILE.py:NAME or package.module:NAME, such as model.py:Net")
    return target[1], target[2].strip()


def _refuse_bad(request: Request) -> None:
    if request.source.endswith(".py") and not os.path.isfile(request.source):
        raise CannotCheck(f"there is no file {request.source}")
    try:
        ast.parse(request.expression, mode="eval")
    except (SyntaxError, ValueError):
        raise CannotCheck(f'`{request.expression}` is neither a name nor a call, such as "Net(width=8)"') from None
    if not 0 < request.timeout <= 1e6:
        raise CannotCheck("--timeout takes a number of seconds above 0, and up to a million")
    arguments = specs.parse_inputs(request.inputs)
    given = specs.parse_axes(request.axes, arguments if request.inputs else None)
    memory.refuse_too_large(arguments.specs, given, request)


def _is_wanted(finding: report.Finding, settings: Settings) -> bool:
    with (
        contextlib.suppress(OSError, SyntaxError, ValueError, tokenize.TokenError),
        tokenize.open(finding.path) as file,
    ):
        if (finding.line, finding.code) in silencing.silenced(file.read()):
            return False
    return settings.keeps(finding)
