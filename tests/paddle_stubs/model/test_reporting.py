"""What the parent process makes of the child's outcome, and `paddle_stubs.testing`."""

import functools
import json

import pytest

from harness.environments import ROOT
from paddle_stubs.codes import CODES
from paddle_stubs.model import checking, process, rules
from paddle_stubs.model.records import Outcome, Request
from paddle_stubs.report import Finding, Problem
from paddle_stubs.testing import check_model


@pytest.fixture
def child(monkeypatch):
    """Stands in for the child process: it keeps the request, and gives the outcome."""

    def check(request, show_step):
        check.request = request
        return check.outcome

    check.outcome = Outcome(summary="it runs")
    monkeypatch.setattr(process, "check", check)
    return check


def found(*codes):
    return [Finding(__file__, 1, 1, code, "a message") for code in codes]


def test_a_finding_that_ended_the_check_cannot_be_silenced(child):
    child.outcome.findings = found("shape", "size-one", "samples-mix")
    outcome = checking.check(Request(__file__, "Net"), select=["samples-mix"], ignore=["shape"])
    assert [each.code for each in outcome.findings] == ["shape", "samples-mix"]
    assert outcome.summary == "2 findings (1 silenced)"


@pytest.mark.parametrize(("ignore", "errors"), [([], 0), (["not-a-number"], 1)])
def test_results_that_prove_nothing_never_pass(child, ignore, errors):
    child.outcome = Outcome(found("not-a-number"), unproven=Problem(__file__, 1, "nothing was compared"))
    outcome = checking.check(Request(__file__, "Net"), ignore=ignore)
    assert (len(outcome.findings), len(outcome.errors)) == (1 - errors, errors)


@pytest.mark.parametrize(("ignore", "export"), [(["export"], True), (["export", "differs"], False)])
def test_the_export_is_left_out_if_none_of_its_findings_is_wanted(child, ignore, export):
    checking.check(Request(__file__, "Net"), ignore=ignore)
    assert child.request.export == export


@pytest.mark.parametrize(("select", "probe"), [(["export", "differs", "shape"], False), (["export", "size-one"], True)])
def test_the_runs_of_the_rules_are_left_out_if_none_of_their_findings_is_wanted(child, select, probe):
    checking.check(Request(__file__, "Net"), select=select)
    assert child.request.probe == probe


@pytest.mark.parametrize(
    ("printed", "path"),
    [
        (r"C:\models\xception.py", r"C:\models\xception.py"),
        (r"C:\xfer\\u6a21\u578b\xception\caf\xe9.py", r"C:\xfer\模型\xception\café.py"),
        (r"\\server\share\uface.py", r"\\server\share\uface.py"),
        (r"/home/\u6a21\u578b \xe9/net.py", "/home/模型 é/net.py"),
    ],
)
def test_a_path_in_a_crash_report_is_decoded_by_what_exists(printed, path):
    assert process.unescaped(printed, lambda start: start == path or path.startswith(f"{start}\\")) == path


def test_each_code_is_final_or_of_the_export_or_has_a_rule():
    assert sorted([*checking.FINAL, "export", "differs", *(rule.code for rule in rules.ALL)]) == [*CODES["check-model"]]


@pytest.mark.parametrize("rule", rules.ALL, ids=lambda rule: rule.code)
def test_the_manual_has_the_rules_entry(rule):
    row = f"| `{rule.code}` | {rule.meaning} | {rule.example} | {rule.fine} |"
    assert row in (ROOT / "docs" / "check-model.md").read_text("utf-8").splitlines()


class Net:
    @classmethod
    def small(cls): ...


def build(width=4): ...


def function(x): ...


@pytest.mark.parametrize(
    ("target", "source", "expression"),
    [
        (Net, __file__, "Net"),
        (Net.small, __file__, "Net.small()"),
        (build, __file__, "build()"),
        (function, __file__, "function"),
        (functools.partial(Net, 8, name="a"), __file__, "Net(8, name='a')"),
        (lambda: Net(8), __file__, "(lambda: Net(8))()"),
        (json.JSONDecoder, "json.decoder", "JSONDecoder"),
        ("package.nets:Net(8)", "package.nets", "Net(8)"),
    ],
)
def test_a_target_is_named_for_the_child(child, target, source, expression):
    check_model(target, "float32[batch,n]", axes={"n": (4, 8)})
    assert child.request[:4] == (source, expression, ("float32[batch,n]",), ("n=4,8",))


def test_what_the_child_cannot_reach_is_refused(child):
    class Local: ...

    for target in (Net(), Local, lambda: Local(), functools.partial(Net, object())):
        with pytest.raises(TypeError):
            check_model(target)
    with pytest.raises(ValueError, match="is no dtype"):
        check_model(Net, "float[2]")


def test_a_model_that_cannot_be_checked_fails_the_test(child):
    child.outcome.errors = [Problem("net.py", 3, "the import failed")]
    with pytest.raises(AssertionError, match=r"net\.py:3: error: the import failed"):
        check_model(Net)


def test_the_assertion_lists_every_finding():
    target = f"{ROOT / 'tests/paddle_stubs/model/cases/silent.py'}:breaks_in_three_independent_ways"
    with pytest.raises(AssertionError, match=r"(?s)3 findings\n.*eval-dropout .*samples-mix .*squashed-twice "):
        check_model(target, "float32[batch,4]", "int64[batch]")
