"""The static half of tests/typing; pytest runs those files itself for the other half.

Each checker runs once, on the selected files: `-k "pyrefly and test_layers"` checks one file with one checker.
"""

import functools
import shutil
from pathlib import Path

import pytest

from harness import checkers
from harness.expectations import disagreements

FOLDER = Path(__file__).parent / "typing"
FILES = sorted(file.name for file in FOLDER.glob("*.py"))


@pytest.fixture(scope="module")
def errors_of(request, tmp_path_factory):
    selected = {item.callspec.params["file"] for item in request.session.items if item.path == request.path}
    scratch = tmp_path_factory.mktemp("typing")
    for file in selected | {file for file in FILES if not file.startswith("test_")}:
        shutil.copy(FOLDER / file, scratch)
    return functools.cache(lambda checker: checkers.errors(checker, scratch))


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_reports_the_marked_lines(checker, file, errors_of):
    reported = [error for error in errors_of(checker) if error.file == file]
    if found := disagreements((FOLDER / file).read_text(encoding="utf-8"), checker, reported):
        pytest.fail("\n".join([f"{checker} on tests/typing/{file}:", *found]), pytrace=False)
