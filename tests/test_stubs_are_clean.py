"""The stubs themselves pass the strictest settings of mypy and pyright, with no ignore comment to spare."""

import json
import shutil

import pytest

from harness import checkers
from harness.environments import INSTALLED_STUBS, baseline

PYRIGHT = {
    "typeCheckingMode": "strict",
    "enableTypeIgnoreComments": False,  # `# type: ignore` is for mypy, and may be of no use to pyright
    "reportUnnecessaryTypeIgnoreComment": "error",
    "reportPrivateUsage": False,  # Paddle's modules import private names from one another, and so do their stubs
}
FLAGS = {"mypy": ["--strict", "--enable-error-code=ignore-without-code"], "pyright": []}
CANARY = "paddle/_canary.pyi"


@pytest.mark.parametrize("checker", FLAGS)
def test_strict(checker, tmp_path):
    shutil.copytree(INSTALLED_STUBS, tmp_path / "paddle")  # no checker reports on an installed package
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(PYRIGHT))
    (tmp_path / CANARY).write_text(
        "def untyped(x): ...\nfine: int  # type: ignore[misc]  # pyright: ignore[reportGeneralTypeIssues]\n"
    )
    # Where the stubs are installed, pyright would lay them over the copy.
    errors = checkers.errors(checker, tmp_path, *FLAGS[checker], python=baseline())
    assert {error.line for error in errors if error.file == CANARY} == {1, 2}, "the strict settings are not in force"
    if found := [str(error) for error in errors if error.file != CANARY]:
        pytest.fail("\n".join(found), pytrace=False)
