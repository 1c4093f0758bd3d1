import sys
from pathlib import Path

import pytest

from gates.projects import charges
from gates.projects.__main__ import ProjectError, unpacked
from harness import cache

SOURCE = """\
import paddle
from paddle import fluid

paddle.ones([1]).reshpe([1])
count: int = "wrong with or without Paddle's types"
paddle.ones([1]).reshape([1])
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")
    (tmp_path / "project").mkdir()
    for name in ("model.py", "other.py"):
        (tmp_path / "project" / name).write_text(SOURCE)
    return tmp_path / "project"


def test_only_errors_that_the_types_cause_in_the_chosen_files_are_charged(package):
    project = charges.Project(package, "m*.py")
    hidden = charges.without_stubs(project, "ty", hidden=True)
    charged = charges.charged(charges.with_stubs(project, "ty", Path(sys.executable)), hidden)
    assert [(error.file, error.line) for error in charged] == [("project/model.py", 2), ("project/model.py", 4)]
    assert (package / "model.py").read_text() == SOURCE


def test_a_kept_run_ends_with_a_change_to_the_project(package):
    project = charges.Project(package, "m*.py")
    assert 5 in {error.line for error in charges.without_stubs(project, "ty", hidden=True)}
    (package / "model.py").write_text("import paddle\n")
    assert 5 not in {error.line for error in charges.without_stubs(project, "ty", hidden=True)}


@pytest.mark.parametrize("name", ["paddleseg", "paddleseg==2.8.0", "paddleseg:paddleseg", "a==1:a:"])
def test_a_project_needs_a_version_and_a_package(name):
    with pytest.raises(ProjectError, match="expected NAME==VERSION:PACKAGE"):
        unpacked(name)
