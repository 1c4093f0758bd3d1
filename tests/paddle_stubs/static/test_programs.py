"""Projects of several files: check-model must agree with each label, and check-static with each `# expect:` mark."""

import re
from pathlib import Path

import pytest

from paddle_stubs.static.check import check_files

IMPORTS = """import math
import numpy as np
import paddle
import paddle.nn.functional as F
from paddle import nn
from paddle.static import InputSpec
"""
EXPORT = """from model import Net
net = Net()
net.eval()
def main(path):
    paddle.jit.save(net, path, input_spec=[InputSpec([{sizes}], "{dtype}")])
"""
_, *PARTS = re.split(r"^== (\S+) (\S+)\n", Path(__file__).with_name("programs.txt").read_text(), flags=re.MULTILINE)
PROGRAMS = {name: (spec, text) for name, spec, text in zip(PARTS[::3], PARTS[1::3], PARTS[2::3], strict=True)}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("programs")
    for name, (spec, text) in PROGRAMS.items():
        dtype, sizes = spec.rstrip("]").split("[")
        _, *parts = re.split(r"^-- (\S+)\n", text, flags=re.MULTILINE)
        files = {"export.py": EXPORT.format(sizes=sizes.replace("?", "None"), dtype=dtype), "input": spec}
        for path, content in (files | dict(zip(parts[::2], parts[1::2], strict=True))).items():
            (root / name / path).parent.mkdir(parents=True, exist_ok=True)
            (root / name / path).write_text(IMPORTS * path.endswith(".py") + content)
    return root


@pytest.fixture(scope="module")
def verdicts(root, run_on_paddle):
    return run_on_paddle([root / name for name in PROGRAMS])


@pytest.mark.parametrize("name", PROGRAMS)
def test_paddle_agrees(name, verdicts):
    faults = [verdict.partition(":")[0] for verdict in verdicts[name]]
    exporting = [fault for fault in faults if fault != "gradient-cut"]  # which a broken program may have as well
    assert exporting in (["export"], ["differs"]) if name.startswith("breaks_") else not faults, verdicts[name]


@pytest.mark.parametrize("name", PROGRAMS)
def test_reported_as_marked(name, root, stubs):
    files = sorted((root / name).rglob("*.py"))
    lines = [(str(path), n, line) for path in files for n, line in enumerate(path.read_text().splitlines(), 1)]
    expected = [(path, n, mark[1]) for path, n, line in lines if (mark := re.search(r"# expect: (\S+)", line))]
    assert bool(expected) == name.startswith("breaks_")
    for given in (files, [root / name / "export.py"]):
        outcome = check_files(list(map(str, given)), stubs)
        assert [(finding.path, finding.line, finding.code) for finding in outcome.findings] == expected
        assert (outcome.errors, outcome.notes) == ([], [])
