"""The model runs only when its batch is as large as its length."""

from __future__ import annotations

from collections.abc import Iterator

from paddle_stubs.model.evidence import Evidence
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Verdict

CODE = "tied-axes"


def check(evidence: Evidence) -> Iterator[Verdict]:
    if (failed := evidence.untied) and failed.fault:
        works, fails = (run.sample.text(evidence.specs) for run in (evidence.runs[0], failed))
        message = f"it runs only when a first axis equals a later one, as on {works}; on {fails}, {failed.fault}"
        fix = 'fix the mixed-up axes, or if the two are the same, give both one name, as in "float32[nodes,nodes]"'
        yield Fault(CODE, f"{message}; {fix}", failed.fault.place)


RULE = Rule(
    CODE,
    check,
    meaning="the model runs only when a first `?` axis equals a later axis",
    example="a `[batch,length]` mask added to `[batch,heads,length,length]` scores",
    fine='axes to which you gave one name, as in `"float32[nodes,nodes]"`',
)
