"""The output formats that the checking commands share."""

import json

import pytest

from paddle_stubs.report import Finding, Problem, publish

PLAIN = Finding("net.py", 3, 5, "eager-only", "no `tolist`")
IN_CELL = Finding("net.ipynb", 2, 1, "eager-only", "no `grad`", cell=4)
ODD = Finding("a,b:100%\n.py", 1, 1, "shape", "50%\r\n::error::\x1b[2J")
ERROR = Problem("bad.py", 7, "syntax error")
NOTE = Problem("linked", None, "not searched")


def test_text_puts_findings_on_stdout_and_the_rest_on_stderr(capsys):
    publish("text", [PLAIN, IN_CELL], errors=[ERROR], notes=[NOTE], summary="2 findings")
    out, err = capsys.readouterr()
    assert out == "net.py:3:5: eager-only no `tolist`\nnet.ipynb:cell 4:2:1: eager-only no `grad`\n"
    assert err == "bad.py:7: error: syntax error\nlinked: note: not searched\n2 findings\n"


def test_text_keeps_a_finding_on_one_line(capsys):
    publish("text", [ODD])
    assert capsys.readouterr().out == "a,b:100%\\n.py:1:1: shape 50%\\r\\n::error::\\x1b[2J\n"


def test_json_names_a_cell_only_in_a_notebook(capsys):
    publish("json", [ODD, IN_CELL], errors=[ERROR], extra={"files": 2})
    assert json.loads(capsys.readouterr().out) == {
        "findings": [
            {"path": ODD.path, "line": 1, "column": 1, "code": "shape", "message": ODD.message},
            {"path": "net.ipynb", "line": 2, "column": 1, "code": "eager-only", "message": "no `grad`", "cell": 4},
        ],
        "errors": [{"path": "bad.py", "line": 7, "message": "syntax error"}],
        "notes": [],
        "files": 2,
    }


def test_github_escapes_properties_and_messages(capsys):
    publish("github", [ODD, IN_CELL], errors=[ERROR], notes=[NOTE])
    assert capsys.readouterr().out.splitlines() == [
        "::error file=a%2Cb%3A100%25%0A.py,line=1,col=1,title=shape::a,b:100%25%0A.py:1:1: 50%25%0D%0A::error::\x1b[2J",
        "::error file=net.ipynb,title=eager-only::net.ipynb:cell 4:2:1: no `grad`",
        "::error file=bad.py,line=7::bad.py:7: syntax error",
        "::warning file=linked::linked: not searched",
    ]


@pytest.mark.parametrize(("findings", "errors", "status"), [([], [], 0), ([PLAIN], [], 1), ([PLAIN], [ERROR], 2)])
def test_status(findings, errors, status):
    assert publish("text", findings, errors=errors, notes=[NOTE]) == status
