"""Each rule, proved on Paddle: what is reported breaks when converted, and its twin neither breaks nor is reported.

In cases/, a `breaks_*` or `fine_*` case owns the lines since the case before it, and `# expect: CODE` marks a finding.
"""

import ast
import re
from pathlib import Path

import pytest

from paddle_stubs.static.check import check_files
from paddle_stubs.static.rules import rule_classes

HERE = Path(__file__).parent
FILES = sorted((HERE / "cases").glob("*.py"))


def cases():
    for path in FILES:
        text = path.read_text()
        marks = [(n, m[1]) for n, line in enumerate(text.splitlines(), 1) if (m := re.search(r"# expect: (\S+)", line))]
        start = 0
        for node in ast.parse(text).body:
            name = node.targets[0].id if isinstance(node, ast.Assign) else getattr(node, "name", "")
            if name.startswith(("fine_", "breaks_")):
                lines, start = range(start + 1, node.end_lineno + 1), node.end_lineno
                yield f"{path.stem}.{name}", (path, lines, [mark for mark in marks if mark[0] in lines])


CASES = dict(cases())


@pytest.fixture(scope="module")
def findings(stubs):
    outcome = check_files(list(map(str, FILES)), stubs)
    assert not outcome.errors
    return outcome.findings


@pytest.fixture(scope="module")
def runs(run_on_paddle):
    return run_on_paddle(FILES)


@pytest.mark.parametrize("name", CASES)
def test_reported_as_marked(name, findings):
    path, lines, expected = CASES[name]
    assert bool(expected) == (".breaks_" in name)
    assert [(f.line, f.code) for f in findings if f.path == str(path) and f.line in lines] == expected


@pytest.mark.parametrize("name", CASES)
def test_paddle_agrees(name, runs):
    run = runs[name]
    if ".breaks_" in name:
        assert run["runs"], "it must run eagerly"
        assert run["difference"], "it gives the same when converted"
    else:
        assert (run["runs"], run["difference"]) == (2, None)


def test_every_code_is_proved_and_documented():
    codes = {rule.code for rule in rule_classes()}
    assert {code for _, _, expected in CASES.values() for _, code in expected} == codes
    page = (HERE.parents[2] / "docs" / "check-static.md").read_text()
    assert set(re.findall(r"^### `(.+)`$", page, re.MULTILINE)) == codes
