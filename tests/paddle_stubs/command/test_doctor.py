import shutil
import tomllib

import pytest

from harness.environments import ROOT
from paddle_stubs.doctor import SUPPORTED


def problems(done):
    """Each problem that a run reports, joined to its remedy."""
    lines = done.stdout.splitlines()
    found = [f"{line} {lines[row + 1]}" for row, line in enumerate(lines) if line.startswith("problem")]
    assert (done.returncode, done.stderr) == (1 if found else 0, "")
    return found


def test_the_newest_supported_paddle_is_the_one_that_the_package_is_versioned_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["version"].rpartition(".")[0] == SUPPORTED[-1]


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("paddlepaddle", "3.3.1"),
        ("paddlepaddle", "3.3.0"),
        ("paddlepaddle-gpu", "3.3.1.post126"),
        ("paddlepaddle-xpu", "3.3.0+local"),
    ],
)
def test_a_supported_paddle_is_named_and_passes(bare, name, version):
    bare.install_paddle(version, name)
    done = bare.run("doctor")
    assert problems(done) == []
    assert f"{name} {version} is installed in {bare.site / 'paddle'}" in done.stdout


@pytest.mark.parametrize(
    ("version", "verdict"),
    [
        ("2.6.2", "older"),
        ("3.2.2", "older"),
        ("3.3.1rc0", "older"),
        ("3.3.10", "newer"),
        ("3.10.0", "newer"),
        ("3.4.0.dev20260101", "newer"),
        ("0.0.0", "names no release"),
    ],
)
def test_another_version_is_a_problem(bare, version, verdict):
    bare.install_paddle(version, "paddlepaddle-gpu")
    (problem,) = problems(bare.run("doctor"))
    assert version in problem and verdict in problem
    assert "install paddlepaddle-gpu==3.3.1" in problem


def test_paddle_is_not_imported(bare):
    bare.install_paddle(__init__="raise SystemExit(3)")
    assert problems(bare.run("doctor")) == []


def test_missing_paddle(bare):
    (problem,) = problems(bare.run("doctor"))
    assert "Paddle is not installed" in problem and "install paddlepaddle==3.3.1" in problem


def test_two_builds_of_paddle_and_the_hole_that_removing_one_leaves(env):
    env.install_paddle(name="paddlepaddle-gpu")
    (problem,) = problems(env.run("doctor"))
    assert "uninstall paddlepaddle paddlepaddle-gpu" in problem
    env.uv_pip("uninstall", "paddlepaddle")
    assert "paddlepaddle-gpu 3.3.1 is registered, but its files are gone" in problems(env.run("doctor"))[0]


def test_a_device_plug_in_is_no_second_paddle(env):
    env.install("paddle-custom-npu", "3.3.0", {"paddle/plugins/npu.py": ""})
    assert problems(env.run("doctor")) == []


def test_an_unrelated_package_called_paddle(bare):
    bare.install("paddle", "1.0.2", {"paddle/__init__.py": ""})
    (problem,) = problems(bare.run("doctor"))
    assert "paddle 1.0.2, which is not PaddlePaddle" in problem


def test_the_paddle_that_comes_first_on_the_path_is_judged(env):
    build = shutil.copytree(env.site / "paddle", env.folder / "build" / "paddle")
    (build / "version" / "__init__.py").write_text("full_version = '3.1.0'\n")
    done = env.run("doctor", path=build.parent)
    assert "3.1.0 is older" in problems(done)[0]
    assert str(build) in done.stdout


def test_another_provider_of_the_stubs_and_the_hole_that_removing_it_leaves(env):
    env.install("paddlepaddle-stubs", "0.1", {"paddle-stubs/ops.pyi": "x: int\n"})
    changed, rival = problems(env.run("doctor"))
    assert "paddle-stubs/ops.pyi" in changed
    assert "paddlepaddle-stubs 0.1 also provides" in rival and "uninstall paddlepaddle-stubs" in rival
    env.uv_pip("uninstall", "paddlepaddle-stubs")
    (problem,) = problems(env.run("doctor"))
    assert "paddle-stubs/ops.pyi" in problem and "--force-reinstall paddle-stubs" in problem


def test_a_stray_folder_of_stubs_on_the_path(env):
    stray = env.folder / "typings" / "paddle-stubs"
    stray.mkdir(parents=True)
    (problem,) = problems(env.run("doctor", path=stray.parent))
    assert str(stray) in problem


def test_the_current_folder_does_not_count_as_installed(env):
    (env.cwd / "paddle-stubs").mkdir()
    assert problems(env.execute(env.python, "-m", "paddle_stubs", "doctor")) == []


def test_damaged_or_missing_metadata_is_survived(env):
    broken = env.site / "paddlex-1.0.dist-info"
    broken.mkdir()
    (broken / "RECORD").write_bytes(b"paddlex/\xff\xfe")
    (env.site / "empty-1.0.dist-info").mkdir()
    for record in env.site.glob("paddle[p_]*.dist-info/RECORD"):  # as system package managers install
        record.unlink()
    done = env.run("doctor")
    assert problems(done) == []
    assert "paddlepaddle 3.3.1" in done.stdout


def test_copied_docs_are_no_damage_until_paddle_changes(env):
    env.run("docs")
    done = env.run("doctor")
    assert problems(done) == []
    assert "hold the docs of Paddle 3.3.1" in done.stdout
    env.install_paddle("3.3.0")
    (problem,) = problems(env.run("doctor"))
    assert "docs of Paddle 3.3.1, not 3.3.0" in problem
