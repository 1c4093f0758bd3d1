"""The ways to name a target, in projects of several files, and the targets that cannot be checked."""

import os

import pytest

from gates.models import forked
from harness import worker
from paddle_stubs.model.records import Request

PARTS = """\
from paddle import nn


class Head(nn.Layer):
    def __init__(self, width):
        super().__init__()
        self.dense = nn.Linear(width, 2)

    def forward(self, x):
        größe = self.dense(x)
        return größe
"""
NETS = """\
import argparse

import paddle
from paddle import nn

from {} import Head

argparse.ArgumentParser().parse_args()
paddle.set_device("gpu")


class Net(nn.Layer):
    def __init__(self, width=4):
        super().__init__()
        self.head = Head(width)

    def forward(self, x):
        return self.head(x)

    def best(self, x):
        return self(x).argmax(-1)


def build(file=None):
    return Net(int(open(file).read()) if file else 4)


def widest():
    return Net(9)


def scaler(gain):
    def scale(x):
        return x * gain if x.sum() > 0 else x

    return scale


net, number = Net(), 3
stack = nn.Sequential(nn.Linear(4, 3), nn.Linear(4, 2))
"""
FILES = {
    "flat/parts.py": PARTS,
    "flat/nets.py": NETS.format("parts"),
    "flat/random.py": NETS.format("parts"),
    "flat/my net.v2.py": NETS.format("parts"),
    "flat/width:5.txt": "5",
    "package/__init__.py": "",
    "package/parts.py": PARTS,
    "package/deep/__init__.py": "",
    "package/deep/nets.py": NETS.format("..parts"),
    "namespace/parts.py": PARTS,
    "namespace/nets.py": NETS.format(".parts"),
    "windows.py": "\ufeff" + PARTS.replace("\n", "\r\n").replace("    ", "\t"),
    "syntax.py": "import paddle\ndef f(:\n",
    "needs.py": "import paddle\nimport no_such_module\n",
    "script.py": "import sys\nsys.exit(3)\n",
    "bare.py": PARTS.replace("super().__init__()", "pass") + "net = Head(4)\n",
    "half.py": "def f(x):\n    return x.half() @ x.half().T\n",
}
X = ("float32[?,4]",)
SOUND = [
    *(Request("flat/nets.py", name, X) for name in ("Net", "net", "build()", "net.best", "net.head", "scaler(2)")),
    *(Request(file, "Net", X) for file in ("flat/random.py", "flat/my net.v2.py", "namespace/nets.py")),
    Request("windows.py", "Head(4)", X),
    Request("paddle.vision.models", "LeNet", ("float32[?,1,28,28]",)),
    Request("flat/nets.py", "Net(6)", ("float32[?,width]",), ("width=6,6",)),
]
HEAD = "`head.dense` (Linear) takes 5 features, and gets float32[?,4]"
FAULTY = {
    Request("flat/nets.py", "Net(width=5)", X): ("flat/parts.py", 10, 17, HEAD),
    Request("flat/nets.py", "build(ROOT + '/flat/width:5.txt')", X): ("flat/parts.py", 10, 17, HEAD),
    Request("package/deep/nets.py", "Net(5)", X): ("package/parts.py", 10, 17, HEAD),
    Request("flat/nets.py", "stack", X): ("flat/nets.py", 40, 1, "`1` (Linear) takes 4 features"),
    Request("windows.py", "Head(5)", X): ("windows.py", 10, 11, "takes 5 features"),
    Request("bare.py", "net", X): ("bare.py", 7, 9, "call `super().__init__()`"),
}
REFUSED = {
    Request("flat/nets.py", "Nett", X): "did you mean `Net`?",
    Request("flat/nets.py", "Head", X): 'give the arguments, as in "Head(...)"',
    Request("flat/nets.py", "Net(depth=2)", X): "unexpected keyword argument 'depth'",
    Request("flat/nets.py", "build('absent.yml')", X): "FileNotFoundError",
    Request("flat/nets.py", "number", X): "`number` is of type int, not a layer or a function",
    Request("flat/nets.py", "widest", X): 'write "widest()"',
    Request("flat/nets.py", "widest"): 'write "widest()"',
    Request("flat/nets.py", "Net"): "missing a required argument: 'x'; give one --input for each",
    Request("flat/nets.py", "Net", X * 2): "too many positional arguments",
    Request("syntax.py", "f", X): "the import failed: SyntaxError",
    Request("needs.py", "f", X): "No module named 'no_such_module'",
    Request("no_such.module", "f", X): "No module named 'no_such'",
    Request("script.py", "f", X): "it calls `sys.exit(3)`; put what the script does under",
    Request("half.py", "f", X): "Paddle lacks a float16 kernel for this on the CPU",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
    return root


@pytest.fixture(scope="module")
def outcomes(project):
    def placed(request):
        source = str(project / request.source) if request.source.endswith(".py") else request.source
        return request._replace(source=source, expression=request.expression.replace("ROOT", repr(str(project))))

    requests = [*SOUND, *FAULTY, *REFUSED]
    return dict(zip(requests, worker.call(forked.check_all, list(map(placed, requests))), strict=True))


def name(request):
    return f"{request.source}:{request.expression}"


@pytest.mark.parametrize("target", SOUND, ids=name)
def test_a_sound_target_is_found_and_exported(outcomes, target):
    outcome = outcomes[target]
    assert (outcome.findings, outcome.errors) == ([], [])
    assert "gives the same results" in outcome.summary


@pytest.mark.parametrize("target", FAULTY, ids=name)
def test_a_finding_is_in_the_innermost_file(outcomes, project, target):
    [finding], (*place, part) = outcomes[target].findings, FAULTY[target]
    assert [os.path.relpath(finding.path, project), finding.line, finding.column] == place
    assert part in finding.message


@pytest.mark.parametrize("target", REFUSED, ids=name)
def test_a_bad_target_gets_one_clear_line(outcomes, target):
    [error] = outcomes[target].errors
    assert REFUSED[target] in error.message
    assert "\n" not in error.message
    assert outcomes[target].findings == []


def test_nothing_is_written_into_the_project(outcomes, project):
    assert {file.relative_to(project).as_posix() for file in project.rglob("*") if file.is_file()} == set(FILES)
