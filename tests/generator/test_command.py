"""The regeneration command, on copies of the stubs and overrides."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from harness.environments import ROOT, create


@pytest.fixture
def tree(tmp_path):
    shutil.copytree(ROOT / "paddle-stubs", tmp_path / "stubs")
    shutil.copytree(ROOT / "tools/generator/inputs/overrides", tmp_path / "overrides")
    return tmp_path


def generate(tree, *arguments, python=sys.executable):
    command = [python, "-m", "generator", "--stubs=stubs", "--overrides=overrides", *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tools")}
    return subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True, check=False)


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def test_check_shows_drift_and_regenerating_mends_it(tree):
    edit(tree / "stubs/signal.pyi", "def stft(", "def stfft(")
    shutil.copy(tree / "stubs/signal.pyi", tree / "stubs/leftover.pyi")
    drifted = contents(tree)

    checked = generate(tree, "--check")
    assert checked.returncode == 1
    assert "-def stfft(" in checked.stdout
    assert "+def stft(" in checked.stdout
    assert "committed/leftover.pyi" in checked.stdout
    assert contents(tree) == drifted

    assert generate(tree).returncode == 0
    assert contents(tree / "stubs") == contents(ROOT / "paddle-stubs")


def test_stale_overrides_are_named_and_nothing_is_written(tree):
    (tree / "stubs/signal.pyi").unlink()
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
    before = contents(tree)

    done = generate(tree)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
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
        assert cause in done.stderr
    assert contents(tree) == before


def test_missing_paddle_is_named(tree, tmp_path_factory):
    before = contents(tree)
    done = generate(tree, python=create(tmp_path_factory.mktemp("bare"), "packaging", "whatthepatch"))
    assert done.returncode == 1
    assert done.stderr.startswith("error: cannot import Paddle")
    assert contents(tree) == before


def test_preview_reports_against_the_committed_stubs(tree):
    edit(tree / "stubs/signal.pyi", "def stft(", "def stfft(")
    edit(tree / "stubs/signal.pyi", "frame_length: int", "length: int")
    edit(tree / "stubs/nn/layer/layers.pyi", "def full_name(", "def fuller_name(")
    (tree / "overrides/signal.pyi").write_text("def no_such_function() -> None: ...\n")
    before = contents(tree / "stubs")

    done = generate(tree, "--preview=scratch")
    assert done.returncode == 0
    assert "Removed:\n  paddle.signal.stfft\n" in done.stdout
    assert "paddle.signal.frame: -length: int, +frame_length: int" in done.stdout
    assert "Paddle does not define no_such_function" in done.stdout
    assert "that no longer match:\n  paddle.nn.layer.layers.Layer.fuller_name is gone\n" in done.stdout
    assert (tree / "scratch/signal.pyi").read_text() == (ROOT / "paddle-stubs/signal.pyi").read_text()
    assert contents(tree / "stubs") == before


def test_explain_names_the_source_the_override_and_the_rule_with_their_lines(tree):
    done = generate(tree, "--explain=paddle.index_put_")
    assert done.returncode == 0, done.stderr
    assert "def index_put_(x: Tensor, /, " in done.stdout
    steps = re.findall(r"^  (source|override|rule) +(\S+):(\d+)", done.stdout, re.M)
    lines = {kind: (ROOT / file).read_text().splitlines()[int(line) - 1] for kind, file, line in steps}
    assert "def index_put_(" in lines["override"] and lines["rule"].startswith("def ") and lines["source"]
