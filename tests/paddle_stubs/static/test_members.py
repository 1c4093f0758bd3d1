"""The lists of members, held against the installed Paddle. They may also name what that release does not have."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from harness.environments import ROOT
from harness.releases import current, holds
from paddle_stubs.static import members

NUMPY = {*members.NUMPY_PASSING, "abs", "argsort", "clip", "mean", "stack", "sum"}


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    command = [sys.executable, Path(__file__).with_name("probe_members.py"), *NUMPY]
    options = {"cwd": tmp_path_factory.mktemp("probe"), "env": os.environ | {"PYTHONPATH": str(ROOT / "tools")}}
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stderr[-2000:]
    return {kind: set(names) for kind, names in json.loads(done.stdout.splitlines()[-1]).items()}


def judged(listed, kinds):
    seen = set().union(*(names for kind, names in kinds.items() if kind not in ("crashing", "numpy_passing")))
    return listed if current().is_newest else listed & seen


def test_missing(kinds):
    assert kinds["missing"] == judged(members.MISSING, kinds)


def test_refusing(kinds):
    assert kinds["refusing"] == judged(members.REFUSING, kinds)


def test_not_in_place(kinds):
    assert kinds["not_in_place"] == judged(members.NOT_IN_PLACE, kinds)
    assert not [name for name in kinds["untried"] if name.endswith("_")]


def test_blank(kinds):
    assert kinds["blank"] - {"get_device", "register_hook"} == judged(members.BLANK, kinds)  # those two are methods


def test_python_results_that_become_graph_values(kinds):
    expected = {name for name, mark in {"item": ">=3.1", "size": ">=3.0"}.items() if holds(mark)}
    assert kinds.get("graph_value", set()) == expected  # cases/conditions.py proves that the checker knows both


def test_numpy_functions_that_pass_a_graph_value_on(kinds):
    assert kinds["numpy_passing"] == members.NUMPY_PASSING


def test_advised_methods_exist(stubs):
    offered = [name for name in members.NOT_IN_PLACE if stubs.tensor.attribute(name, None)]
    assert offered and not [name for name in offered if stubs.tensor.attribute(name[:-1], None) is None]
