"""The static half of the type tests; pytest runs the other files here for the other half.

Each checker runs once, on the selected files: `-k "pyrefly and test_containers"` checks one file with one checker.
"""

import functools
import shutil
from pathlib import Path

import pytest

from harness import checkers
from harness.expectations import disagreements, unproven_lines

FOLDER = Path(__file__).parent
SUPPORT = ["conftest.py", "typing_support.py"]
FILES = [*SUPPORT, *sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.glob("*/*.py"))]


def flat(file):
    """A name for the copy, since a folder such as io/ would shadow a module."""
    return file.replace("/", "__")


@pytest.fixture(scope="module")
def errors_of(request, tmp_path_factory):
    items = [item for item in request.session.items if item.path == request.path and "errors_of" in item.fixturenames]
    scratch = tmp_path_factory.mktemp("typing")
    for file in {*SUPPORT, *(item.callspec.params["file"] for item in items)}:
        shutil.copy(FOLDER / file, scratch / flat(file))
    return functools.cache(lambda checker: checkers.errors(checker, scratch))


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_reports_the_marked_lines(checker, file, errors_of):
    reported = [error for error in errors_of(checker) if error.file == flat(file)]
    if found := disagreements((FOLDER / file).read_text("utf-8"), checker, reported):
        pytest.fail("\n".join([f"{checker} on tests/typing/{file}:", *found]), pytrace=False)


def test_every_wrong_use_names_its_exception():
    unproven = [f"{file}:{line}" for file in FILES for line in unproven_lines((FOLDER / file).read_text("utf-8"))]
    assert unproven == [], "put each in, or right before, a `with pytest.raises(...)` that names what Paddle raises"


def test_every_type_test_is_filed_under_a_package():
    assert {file.name for file in FOLDER.glob("*.py")} == {*SUPPORT, Path(__file__).name}
