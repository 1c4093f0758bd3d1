"""The programs in cases/, each checked in a forked process.

`fine_*` need no finding. `breaks_*` need one on each line marked `# CODE: a part of the message`, in the program or
in the helpers above it, and no other. A class without `INPUTS` has those of its base.
"""

import ast
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from gates.models import forked
from harness import worker
from paddle_stubs.codes import CODES
from paddle_stubs.model import rules
from paddle_stubs.model.records import BACKWARD, Death, Request

CASES = Path(__file__).with_name("cases")
MARK = re.compile(rf"  # ({'|'.join(CODES['check-model'])}): (.*)")


class Case(NamedTuple):
    request: Request
    expected: list[tuple[int, str, str]]


def read(name, **options):
    file, first, inputs = CASES / name, 1, {}
    lines = file.read_text("utf-8").splitlines()
    for node in ast.parse("\n".join(lines)).body:
        if isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            own = isinstance(node.body[0], ast.Assign) and ast.unparse(node.body[0]).startswith("INPUTS")
            bases = [inputs.get(ast.unparse(base)) for base in getattr(node, "bases", ())]
            inputs[node.name] = tuple(ast.literal_eval(node.body[0].value)) if own else next(iter(bases), None)
        if getattr(node, "name", "").startswith(("fine_", "breaks_")):
            marks = [(n, MARK.search(lines[n - 1])) for n in range(first, node.end_lineno + 1)]
            marks, first = [(n, *mark.groups()) for n, mark in marks if mark], node.end_lineno + 1
            assert bool(marks) == node.name.startswith("breaks_"), node.name
            # The export is the slow half, and says nothing of these.
            export = name != "silent.py" or not marks or any(code == "differs" for _, code, _ in marks)
            yield Case(Request(str(file), node.name, inputs[node.name], **{"export": export, **options}), marks)


FILES = ("shapes.py", "made_up_inputs.py", "exports.py", "saving.py", "silent.py", "annotated.py", "hollow.py")
EVERY = [
    *(case for name in FILES for case in read(name)),
    *(case for name in ("shapes.py", "made_up_inputs.py") for case in read(name, weights=False)),
    *read("training.py", train=True),
    *read("dying.py", deaths=(Death(BACKWARD, "crash", "the process died", None),), export=False),
]


@pytest.fixture(scope="module")
def outcomes():
    requests = [case.request for case in EVERY]
    return dict(zip(requests, worker.call(forked.check_all, requests), strict=True))


@pytest.fixture(scope="module")
def by_name(outcomes):
    return {request.expression: outcome for request, outcome in outcomes.items() if request.weights}


@pytest.mark.parametrize(
    "case", EVERY, ids=lambda case: case.request.expression + ("" if case.request.weights else "-no-weights")
)
def test_case(outcomes, case):
    outcome = outcomes[case.request]
    findings = sorted(outcome.findings)
    assert outcome.errors == []
    wanted = [(case.request.source, line, code) for line, code, _ in case.expected]
    assert [(each.path, each.line, each.code) for each in findings] == wanted, findings
    for finding, (*_, part) in zip(findings, case.expected, strict=True):
        assert part in finding.message
    if not case.expected:
        assert bool(outcome.unproven) == case.request.source.endswith("hollow.py"), outcome.unproven


def test_each_rule_has_a_case():
    assert {rule.code for rule in rules.ALL} <= {code for case in EVERY for _, code, _ in case.expected}


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("fine_result_is_zero", "all zero"),
        ("fine_result_is_empty", "empty"),
        ("fine_result_needs_larger_inputs", "NaN"),
    ],
)
def test_hollow_results_prove_nothing(by_name, name, kind):
    assert f"nothing was compared: its results are {kind}" in by_name[name].unproven.message
    assert "same results" not in by_name[name].summary


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("fine_skips_need_a_multiple_of_64", "positive values of float32[2,1,64,96]"),
        ("fine_loop_ends_only_for_positive_values", "does not seem to end"),
        ("fine_length_must_be_two_or_more", "not checked on float32[2,1,4]"),
        ("fine_unnamed_axis_is_centred", "name it `batch`"),
        ("fine_only_the_last_sample_is_kept", "comes from one sample alone"),
        ("fine_labels_are_given_and_only_training_uses_them", "only training uses the input int64[batch]"),
        ("fine_dropout_is_asked_for", "taken to be meant"),
        ("fine_training_needs_labels", "training was not checked"),
        ("fine_dropout_is_asked_for", "no result depends on `body.weight` and 3 more weights"),
        ("fine_converted_function_is_only_called", "not if it is saved on its own"),
        ("fine_second_method_is_saved_too", "`encode` is saved too, and was not compared"),
        ("fine_flips_a_coin", "keeps one draw"),
        ("fine_inputs_need_a_range_or_an_order", "result 2 is NaN"),
        ("fine_channels_are_those_of_the_weights", "`channels` is taken to be 3"),
    ],
)
def test_a_note_says_what_was_left_out_or_taken_to_be_meant(by_name, name, part):
    assert any(part in note.message for note in by_name[name].notes), by_name[name].notes


def test_a_plain_model_gets_no_note(by_name):
    assert by_name["fine_causal_attention"].notes == by_name["fine_classifier"].notes == []


def test_the_last_line_says_what_was_shown(by_name):
    assert by_name["fine_results_are_assigned"].summary == (
        "it runs, exports and gives the same results on float32[2,4], float32[3,4] and float32[1,4]; "
        "its samples do not mix; its gradients are finite"
    )
    assert "gradients" not in by_name["fine_training_needs_labels"].summary
    assert "do not mix" not in by_name["fine_unnamed_axis_is_centred"].summary
    assert "with its random numbers fixed" in by_name["fine_dropout_is_asked_for"].summary
