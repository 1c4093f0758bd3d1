"""The stubs hold for Python 3.9 to 3.13, and with NumPy 1.26 as with NumPy 2."""

import ast
import functools
import shutil

import pytest

from harness import checkers, demo, environments
from harness.environments import INSTALLED_STUBS
from harness.expectations import expected_places

# The pinned NumPy 2 needs Python 3.11, and NumPy 1.26 ends at 3.12.
OLD_NUMPY = "numpy==1.26.4"
TARGETS = [("3.9", "old"), ("3.10", "old"), ("3.12", "old"), ("3.12", "new"), ("3.13", "new")]
# The slow checkers take only the ends. mypy cannot target 3.9.
ENDS = [("mypy", "3.10", "old"), ("mypy", "3.13", "new"), ("pyright", "3.9", "old")]
# What a version can take away: syntax, modules, names and type parameters. test_stubs_are_clean.py holds the rest.
UNRESOLVED = {
    "mypy": {"syntax", "import-not-found", "import-untyped", "attr-defined", "name-defined", "type-arg", "type-var"},
    "pyright": {
        "",
        "reportAttributeAccessIssue",
        "reportInvalidTypeArguments",
        "reportMissingImports",
        "reportUndefinedVariable",
    },
}


@functools.cache
def python_with(numpy):
    if numpy == "new":
        return environments.baseline()
    return environments.create(environments.ENVS / "old-numpy", OLD_NUMPY, "pillow")


@pytest.fixture(scope="module")
def errors_in(tmp_path_factory):
    """What a checker finds in a copy of the stubs and in the examples."""

    @functools.cache
    def errors(checker, version, numpy):
        folder = shutil.copytree(demo.EXAMPLES, tmp_path_factory.mktemp("versions") / "project")
        environments.copy_stubs(folder)
        return checkers.errors(checker, folder, python=python_with(numpy), python_version=version)

    return errors


def places(errors):
    return {(error.file, error.line) for error in errors}


def test_the_syntax_is_that_of_python_39():
    trees = [ast.parse(stub.read_bytes(), stub, feature_version=(3, 9)) for stub in INSTALLED_STUBS.rglob("*.pyi")]
    assert len(trees) > 100


@pytest.mark.parametrize(("checker", "version", "numpy"), ENDS)
def test_mypy_and_pyright_report_the_slips_and_resolve_all_of_the_stubs(errors_in, checker, version, numpy):
    errors = errors_in(checker, version, numpy)
    assert [str(error) for error in errors if error.file.endswith(".pyi") and error.code in UNRESOLVED[checker]] == []
    assert {place for place in places(errors) if place[0].endswith(".py")} == expected_places(demo.EXAMPLES)


@pytest.mark.parametrize(("version", "numpy"), TARGETS)
@pytest.mark.parametrize("checker", ["pyrefly", "ty"])
def test_pyrefly_and_ty_report_the_slips_and_nothing_that_they_do_not_for_311(errors_in, checker, version, numpy):
    errors, usual = errors_in(checker, version, numpy), places(errors_in(checker, "3.11", "new"))
    assert [str(error) for error in errors if (error.file, error.line) not in usual] == []
    assert {place for place in places(errors) if place[0].endswith(".py")} == expected_places(demo.EXAMPLES)
