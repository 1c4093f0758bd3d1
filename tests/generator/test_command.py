"""The regeneration command, on copies of the stubs and overrides."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.environments import ROOT, create

VARIABLES = os.environ | {"PYTHONPATH": str(ROOT / "tools")}


def copy_inputs(folder):
    shutil.copytree(ROOT / "paddle-stubs", folder / "tree/stubs")
    shutil.copytree(ROOT / "tools/generator/inputs/overrides", folder / "tree/overrides")
    return folder / "tree"


def generate(tree, **lines):
    """The outcome of each named command line, with the tree before the first and after each."""
    folder, before, runs = tree.parent, contents(tree), {}
    script = Path(__file__).with_name("run_in_turn.py")
    subprocess.run([sys.executable, script, *lines.values()], cwd=folder, env=VARIABLES, check=True)
    for number, name in enumerate(lines):
        said, after = json.loads((folder / f"said-{number}").read_text()), folder / f"after-{number}"
        runs[name] = SimpleNamespace(**said, tree=after, is_unchanged=contents(after) == before)
    return SimpleNamespace(**runs, folder=folder)


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


@pytest.fixture(scope="module")
def drifted(tmp_path_factory):
    tree = copy_inputs(tmp_path_factory.mktemp("drifted"))
    edit(tree / "stubs/signal.pyi", "def stft(", "def stfft(")
    shutil.copy(tree / "stubs/signal.pyi", tree / "stubs/leftover.pyi")
    return generate(tree, explain="--explain=paddle.index_put_", check="--check", write="")


@pytest.fixture(scope="module")
def stale(tmp_path_factory):
    tree = copy_inputs(tmp_path_factory.mktemp("stale"))
    edit(tree / "stubs/signal.pyi", "def stft(", "def stfft(")
    edit(tree / "stubs/fft.pyi", "def fftshift(\n    x: Tensor", "def fftshift(\n    y: Tensor")
    edit(tree / "stubs/nn/layer/layers.pyi", "def full_name(", "def fuller_name(")
    (tree / "overrides/no_such_module.pyi").write_text("def f() -> None: ...\n")
    (tree / "overrides/signal.pyi").write_text(
        "from generator.inputs.markers import amend\n"
        "from paddle import NoSuchType\n"
        "_Unused = int | str\n"
        "def no_such_function() -> None: ...\n"
        "def frame(x, length) -> NoSuchType: ...\n"
        "@amend\n"
        "def stft(no_such_parameter: int): ...\n"
        "def fft_c2c(x): ...\n"
        "@amend\n"
        "def istft(n_fft: int): ...\n"
    )
    return generate(tree, write="", preview="--preview=scratch")


def test_check_shows_drift(drifted):
    assert drifted.check.status == 1 and drifted.check.is_unchanged
    assert "-def stfft(" in drifted.check.out
    assert "+def stft(" in drifted.check.out
    assert "committed/leftover.pyi" in drifted.check.out


def test_regenerating_mends_drift(drifted):
    assert drifted.write.status == 0, drifted.write.err
    assert contents(drifted.write.tree / "stubs") == contents(ROOT / "paddle-stubs")


def test_explain_names_the_source_the_override_and_the_rule_with_their_lines(drifted):
    done = drifted.explain
    assert done.status == 0 and done.is_unchanged, done.err
    assert "def index_put_(x: Tensor, /, " in done.out
    steps = re.findall(r"^  (source|override|rule) +(\S+):(\d+)", done.out, re.M)
    lines = {kind: (ROOT / file).read_text().splitlines()[int(line) - 1] for kind, file, line in steps}
    assert "def index_put_(" in lines["override"] and lines["rule"].startswith("def ") and lines["source"]


def test_stale_overrides_are_named_and_nothing_is_written(stale):
    assert stale.write.status == 1 and stale.write.is_unchanged
    for cause in (
        "no importable module paddle.no_such_module",
        "nothing uses _Unused",
        "signal.pyi:4: Paddle does not define no_such_function",
        "signal.pyi:5: frame takes (x, frame_length, hop_length, axis, name)",
        "no stub defines `NoSuchType`",
        "stft has no parameter no_such_parameter",
        "fft_c2c is defined in paddle.fft",
        "signal.pyi:10: n_fft of istft has that type already",
        "signal.pyi:10: the override of istft changes nothing",
    ):
        assert cause in stale.write.err


def test_preview_reports_against_the_committed_stubs(stale):
    done = stale.preview
    assert done.status == 0 and done.is_unchanged, done.err
    assert "Removed:\n  paddle.signal.stfft\n" in done.out
    assert "paddle.fft.fftshift: -y: Tensor, +x: Tensor" in done.out
    assert "Paddle does not define no_such_function" in done.out
    assert done.out.endswith("that no longer match:\n  paddle.nn.layer.layers.Layer.fuller_name is gone\n")
    assert (stale.folder / "scratch/fft.pyi").read_text() == (ROOT / "paddle-stubs/fft.pyi").read_text()


def test_missing_paddle_is_named(tmp_path):
    before = contents(tree := copy_inputs(tmp_path))
    python = create(tmp_path / "bare", "packaging", "whatthepatch")  # what `make preview` installs beside Paddle
    command = [python, "-m", "generator", "--stubs=stubs", "--overrides=overrides"]
    done = subprocess.run(command, cwd=tree, env=VARIABLES, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("error: cannot import Paddle")
    assert contents(tree) == before
