"""The model returns nothing."""

from __future__ import annotations

from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Verdict

CODE = "no-result"


def check(evidence: Evidence) -> Iterator[Verdict]:
    if not evidence.has_result:
        yield Fault(CODE, f"it returns {evidence.runs[0].result!r}; `return` what it computes")


RULE = Rule(CODE, check, meaning="the model returns nothing", example="a `forward` without `return`", fine="")
