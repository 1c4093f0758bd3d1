import re
import shutil
import tomllib
from itertools import islice

import pytest

from harness.environments import ROOT
from paddle_stubs.doctor import runtime
from paddle_stubs.doctor.checkers import OLDEST
from paddle_stubs.installation import Installation
from paddle_stubs.releases import RELEASES
from paddle_stubs.remedies import Installer


def test_the_newest_supported_paddle_is_the_one_that_the_package_is_versioned_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["version"].rpartition(".")[0] == RELEASES[0].described


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("paddlepaddle", "3.3.1"),
        ("paddlepaddle", "3.3"),
        ("paddlepaddle-gpu", "3.3.1.post126"),
        ("paddlepaddle-xpu", "3.3.0+local"),
    ],
)
def test_a_supported_paddle_is_named_and_passes(bare, name, version):
    bare.install_paddle(version, name)
    done = bare.run("doctor")
    assert done.returncode == 0
    assert f"{name} {version} is installed in {bare.site / 'paddle'}" in done.stdout


@pytest.mark.parametrize(
    ("version", "verdict"),
    [
        ("2.6.2", "older"),
        ("3.2.2", "older"),
        ("3.3.1rc0", "older"),
        ("3.3.1.post1.dev2", "newer"),
        ("3.3.1.1", "newer"),
        ("3.3.10", "newer"),
        ("3.10.0", "newer"),
        ("3.4.0.dev20260101", "newer"),
        ("0.0.0", "names no release"),
    ],
)
def test_another_version_is_a_problem(tmp_path, version, verdict):
    installation = Installation(tmp_path, version, paddles=[], stubs=None, rival_stubs=[], stub_folders=[])
    _, finding = islice(runtime.examine(installation, Installer(installation)), 2)
    assert finding.is_problem and version in finding.text and verdict in finding.text


def test_no_build_for_a_device_is_asked_of_pypi(bare):
    bare.install_paddle("2.6.2", "paddlepaddle-gpu")
    (problem,) = bare.problems()
    assert "for your device" in problem
    assert "pip install" not in problem  # PyPI lacks this build, and the CPU's must not replace it


@pytest.mark.parametrize(("choice", "left"), [(0, "paddle_stubs-3.3.1.0"), (1, "paddlepaddle-3.2.2")])
def test_a_mismatch_is_mended_by_another_paddle_or_by_removing_the_stubs(bare, choice, left):
    bare.install_paddle("3.2.2")
    bare.build_paddle(into=bare.index)
    bare.paste(*bare.problems(), choice)
    installed = {path.stem for path in bare.site.glob("*.dist-info")}
    assert installed == ({left} if choice else {left, "paddlepaddle-3.3.1"})


def test_a_paddle_that_lacks_setuptools_is_a_problem_with_a_remedy(bare):
    bare.install_paddle(__init__="open('written-on-import.log', 'w')\nimport setuptools")
    (problem,) = bare.problems()
    assert "`import paddle` fails: ModuleNotFoundError: No module named 'setuptools'" in problem
    bare.build("setuptools", "80.0", {"setuptools/__init__.py": ""}, into=bare.index)
    bare.paste(problem)
    assert bare.problems() == list(bare.cwd.iterdir()) == []


def test_a_paddle_that_kills_its_process_is_a_problem(bare):
    bare.install_paddle(__init__="import os, signal\nos.kill(os.getpid(), signal.SIGKILL)")
    (problem,) = bare.problems()
    assert "ended by a signal: Killed" in problem


def test_an_old_checker_is_a_problem_in_the_environment_and_on_the_path(bare):
    bare.install("pyright", "1.1.391", {"pyright/__init__.py": ""})
    (bare.folder / "ty").write_text("#!/bin/sh\necho 'ty 0.0.2 (abc)'")
    (bare.folder / "ty").chmod(0o755)
    inside, outside = bare.problems(PATH=f"{bare.folder}:{bare.variables['PATH']}")
    assert "pyright 1.1.391 is too old" in inside and f"ty 0.0.2 at {bare.folder / 'ty'} is too old" in outside
    bare.build("pyright", OLDEST["pyright"], {"pyright/__init__.py": ""}, into=bare.index)
    bare.paste(inside)
    assert bare.problems() == []


def test_the_manual_names_the_oldest_checkers():
    rows = re.findall(r"^\| (\w+) \| ([\d.]+) \|", (ROOT / "docs" / "editors.md").read_text("utf-8"), re.M)
    assert dict(rows) == OLDEST


def test_no_paddle_is_a_valid_setup(bare):
    done = bare.run("doctor")
    assert done.returncode == 0 and "Paddle is not installed, and checking needs none" in done.stdout


@pytest.mark.parametrize("present", [[], ["1.19.5"]])
def test_a_missing_or_old_numpy_is_a_problem(empty, present):
    empty.install_stubs("--no-deps", requires=["numpy>=1.21", "never; python_version < '3'"])
    for version in present:
        empty.install("numpy", version, {"numpy/__init__.py": ""})
    empty.build("numpy", "2.0", {"numpy/__init__.py": ""}, into=empty.index)
    (problem,) = empty.problems()
    assert "needs numpy>=1.21" in problem
    empty.paste(problem)
    assert empty.problems() == []


def test_two_builds_of_paddle_and_the_hole_that_removing_one_leaves(env):
    env.install_paddle(name="paddlepaddle-gpu")
    (problem,) = env.problems()
    assert "overwritten each other" in problem
    env.uv_pip("uninstall", "paddlepaddle")
    (hole,) = env.problems()
    assert "paddlepaddle-gpu 3.3.1 is registered, but its files are gone" in hole
    env.paste(hole)
    assert env.problems() == []

    env.install_paddle()
    env.install_paddle(name="paddlepaddle-gpu")
    env.paste(problem)
    assert env.problems() == []


def test_a_device_plug_in_is_no_second_paddle(env):
    env.install("paddle-custom-npu", "3.3.0", {"paddle/plugins/npu.py": ""})
    assert env.problems() == []


def test_an_unrelated_package_called_paddle(bare):
    bare.install("paddle", "1.0.2", {"paddle/__init__.py": ""})
    (problem,) = bare.problems()
    assert "paddle 1.0.2, which is not PaddlePaddle" in problem
    bare.build_paddle(into=bare.index)
    bare.paste(problem)
    assert "these stubs match Paddle 3.3.1" in bare.run("doctor").stdout


def test_the_paddle_that_comes_first_on_the_path_is_judged(env):
    build = shutil.copytree(env.site / "paddle", env.folder / "build" / "paddle")
    (build / "version" / "__init__.py").write_text("full_version = '3.1.0'\n")
    done = env.run("doctor", path=build.parent)
    assert "3.1.0 is older" in done.stdout and str(build) in done.stdout
    assert "paddlepaddle==" not in done.stdout  # which would not come first


def test_another_provider_of_the_stubs(env):
    env.install("paddlepaddle-stubs", "0.1", {"paddle-stubs/ops.pyi": "x: int\n"})
    changed, rival = env.problems()
    assert "paddle-stubs/ops.pyi" in changed
    assert "paddlepaddle-stubs 0.1 also provides" in rival
    env.paste(changed)
    env.paste(rival)
    assert env.problems() == []


def test_an_edited_default_profile_is_damage(bare):
    (bare.site / "paddle_stubs_profile" / "__init__.pyi").write_text("")
    (problem,) = bare.problems()
    assert "such as paddle_stubs_profile/__init__.pyi" in problem


def test_a_stray_folder_of_stubs_on_the_path(env):
    stray = env.folder / "typings" / "paddle-stubs"
    stray.mkdir(parents=True)
    (problem,) = env.problems(path=stray.parent)
    assert str(stray) in problem


def test_the_current_folder_does_not_count_as_installed(env):
    (env.cwd / "paddle-stubs").mkdir()
    assert env.execute(env.python, "-m", "paddle_stubs", "doctor").returncode == 0


def test_damaged_or_missing_metadata_is_survived(env):
    broken = env.site / "paddlex-1.0.dist-info"
    broken.mkdir()
    (broken / "RECORD").write_bytes(b"paddlex/\xff\xfe")
    (env.site / "empty-1.0.dist-info").mkdir()
    for record in env.site.glob("paddle[p_]*.dist-info/RECORD"):  # as system package managers install
        record.unlink()
    done = env.run("doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert "paddlepaddle 3.3.1" in done.stdout


def test_copied_docs_are_no_damage_until_paddle_changes(env):
    env.run("docs")
    done = env.run("doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert "hold the docs of Paddle 3.3.1" in done.stdout
    env.install_paddle("3.3.0")
    (problem,) = env.problems()
    assert "docs of Paddle 3.3.1, not 3.3.0" in problem
    env.paste(problem)
    assert env.problems() == []
