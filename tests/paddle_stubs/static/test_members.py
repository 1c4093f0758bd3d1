"""The lists of members, held against the runtime."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from paddle_stubs.static import members


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    command = [sys.executable, Path(__file__).with_name("probe_members.py"), *members.NUMPY_PASSING, "argsort", "stack"]
    done = subprocess.run(command, cwd=tmp_path_factory.mktemp("probe"), capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr[-2000:]
    return {kind: set(names) for kind, names in json.loads(done.stdout.splitlines()[-1]).items()}


def test_missing(kinds):
    assert kinds["missing"] == members.MISSING


def test_refusing(kinds):
    assert kinds["refusing"] == members.REFUSING


def test_not_in_place(kinds):
    assert kinds["not_in_place"] == members.NOT_IN_PLACE
    assert not [name for name in kinds["untried"] if name.endswith("_")]


def test_blank(kinds):
    assert (
        kinds["blank"] - {"get_device"} == members.BLANK
    )  # a method that gives an int, which has no members to ask for


def test_python_results_that_become_graph_values(kinds):
    assert kinds["graph_value"] == {"item", "size"}  # cases/conditions.py proves that both are known to the checker


def test_numpy_functions_that_pass_a_graph_value_on(kinds):
    assert kinds["numpy_passing"] == members.NUMPY_PASSING


def test_advised_methods_exist(stubs):
    assert not [name for name in members.NOT_IN_PLACE if stubs.tensor.attribute(name[:-1], None) is None]
