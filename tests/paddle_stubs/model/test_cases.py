"""The programs in cases/, each checked in a forked process.

`fine_*` need no finding. `breaks_*` need one, on the line marked `# CODE: a part of the message` in the program or
in the helpers above it.
"""

import ast
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from gates.models import forked
from harness import worker
from paddle_stubs.model.records import Request

CASES = Path(__file__).with_name("cases")


class Case(NamedTuple):
    request: Request
    expected: tuple[int, str, str] | None


def read(name, **options):
    file, first = CASES / name, 1
    lines = file.read_text("utf-8").splitlines()
    for node in ast.parse("\n".join(lines)).body:
        if getattr(node, "name", "").startswith(("fine_", "breaks_")):
            marks = [(n, re.search(r"  # (\w+): (.*)", lines[n - 1])) for n in range(first, node.end_lineno + 1)]
            marks, first = [(n, *mark.groups()) for n, mark in marks if mark], node.end_lineno + 1
            assert len(marks) == node.name.startswith("breaks_"), node.name
            request = Request(str(file), node.name, tuple(ast.literal_eval(node.body[0].value)), **options)
            yield Case(request, marks[0] if marks else None)


EVERY = [
    *(case for name in ("shapes.py", "made_up_inputs.py", "exports.py") for case in read(name)),
    *(case for name in ("shapes.py", "made_up_inputs.py") for case in read(name, weights=False)),
    *read("training.py", train=True),
]


@pytest.fixture(scope="module")
def outcomes():
    requests = [case.request for case in EVERY]
    return dict(zip(requests, worker.call(forked.check_all, requests), strict=True))


@pytest.mark.parametrize(
    "case", EVERY, ids=lambda case: case.request.expression + ("" if case.request.weights else "-no-weights")
)
def test_case(outcomes, case):
    outcome = outcomes[case.request]
    assert outcome.errors == []
    if not case.expected:
        assert outcome.findings == []
        return
    [finding], (line, code, part) = outcome.findings, case.expected
    assert (finding.path, finding.line, finding.code) == (case.request.source, line, code), finding.message
    assert part in finding.message


def test_only_models_that_draw_numbers_are_compared_by_shape(outcomes):
    by_shape = {request.expression for request, outcome in outcomes.items() if "only shapes" in outcome.summary}
    # With one seed, the export of these two may happen to draw what the eager runs drew.
    assert by_shape - {"fine_flips_a_coin", "fine_dropout_is_on"} == {"fine_draws_random_numbers"}


def test_inputs_that_were_left_out_are_named(outcomes):
    notes = {request.expression: outcome.notes for request, outcome in outcomes.items() if request.weights}
    assert "positive values of float32[2,1,64,96]" in notes["fine_skips_need_a_multiple_of_64"][0].message
    assert "does not seem to end" in notes["fine_loop_ends_only_for_positive_values"][0].message
    assert notes["fine_causal_attention"] == []
