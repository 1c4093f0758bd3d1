"""Every module that a plain `import paddle` makes reachable by its dotted name is reachable for the checkers."""

import subprocess
import sys

import pytest

from harness import checkers

# In a process of its own, since other tests import more of Paddle.
REACHABLE = """
import functools, sys, paddle
for name, module in sorted(sys.modules.items()):
    first, *path = name.split(".")
    if first == "paddle" and functools.reduce(lambda owner, part: getattr(owner, part, None), path, paddle) is module:
        print(name)
"""
ABSENT = ["paddle.nn.no_such_module", "paddle.nn.modules.loss", "paddle.sparse.nn.layer.rnn"]


@pytest.fixture(scope="module")
def reachable(tmp_path_factory):
    folder = tmp_path_factory.mktemp("modules")
    return subprocess.check_output([sys.executable, "-c", REACHABLE], cwd=folder, text=True).split()


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_loaded_modules_are_attributes(checker, reachable, tmp_path):
    assert len(reachable) > 500
    lines = ["import paddle", *(f"print({name})" for name in [*reachable, *ABSENT])]
    (tmp_path / "program.py").write_text("\n".join(lines))
    reported = {lines[found.line - 1] for found in checkers.diagnose(checker, tmp_path)}
    assert reported == {f"print({name})" for name in ABSENT}
