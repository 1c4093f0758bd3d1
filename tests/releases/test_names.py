"""Pruning leaves no stub that mentions a name which is gone, since checkers would silently take it for `Any`."""

import pytest

from harness import checkers
from harness.environments import baseline, copy_stubs
from harness.releases import current

UNRESOLVED = {"attr-defined", "import-not-found", "name-defined", "no-overload-impl", "valid-type"}
CANARY = "paddle/_canary.pyi"


@pytest.mark.skipif(current().is_newest, reason="tests/stubs allows no error at all in this run of mypy")
def test_every_name_in_the_stubs_resolves(tmp_path):
    copy_stubs(tmp_path)
    (tmp_path / CANARY).write_text("x: Gone\n")
    errors = [error for error in checkers.errors("mypy", tmp_path, python=baseline()) if error.code in UNRESOLVED]
    assert [str(error) for error in errors if error.file != CANARY] == []
    assert len(errors) == 1
