"""The wheel, the sdist and the repository each install into something that works outside the checkout."""

import email
import shutil
import subprocess
import sys
import zipfile

import pytest
from packaging.requirements import Requirement

from harness import checkers, demo, environments
from harness.environments import BIN, ROOT
from harness.expectations import expected_places


def files_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def test_the_wheel_holds_the_stubs_the_command_and_nothing_else():
    stubs = {f"paddle-stubs/{name}" for name in files_in(ROOT / "paddle-stubs") if name.endswith(".pyi")}
    shipped = {name for name in files_in(ROOT / "tools") if name.startswith("paddle_stubs")}
    command = {name for name in shipped if name.endswith((".py", ".pyi", "/py.typed", ".txt"))}
    with zipfile.ZipFile(environments.wheel()) as wheel:
        assert wheel.read("paddle-stubs/py.typed") == b"partial\n"
        content = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert content == stubs | command | {"paddle-stubs/py.typed"}


def test_the_wheel_is_licensed_gives_credit_and_does_not_depend_on_paddle():
    (info,) = [entry for entry in zipfile.Path(environments.wheel()).iterdir() if entry.name.endswith(".dist-info")]
    metadata = email.message_from_string((info / "METADATA").read_text())
    assert (metadata["License-Expression"], metadata["Requires-Python"]) == ("Apache-2.0", ">=3.9")
    required = {Requirement(each).name for each in metadata.get_all("Requires-Dist")}
    assert {"numpy", "typing-extensions"} <= required and not any("paddle" in name for name in required)
    assert "Apache License" in (info / "licenses" / "LICENSE").read_text()
    assert "PaddlePaddle" in (info / "licenses" / "NOTICE").read_text()


def wheel_file(scratch):
    return environments.wheel()


def sdist_file(scratch):
    build = [BIN / "uv", "build", "--quiet", "--sdist", "--python", sys.executable]
    subprocess.run([*build, "--out-dir", scratch / "dist", ROOT], check=True)
    (built,) = scratch.glob("dist/*.tar.gz")
    return built


def git_url(scratch):
    return f"git+{environments.repository(scratch / 'repository').as_uri()}"


@pytest.fixture(scope="module")
def beside():
    """The packages of an environment with Paddle, which spares each install a copy of it."""
    environments.lend_bytecode(environments.baseline())
    return environments.packages(environments.baseline())


@pytest.mark.parametrize("source", [wheel_file, sdist_file, git_url])
def test_an_install_is_complete_and_finds_the_slips(source, beside, tmp_path):
    python = environments.create(tmp_path / "env", str(source(tmp_path)))
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    (site / "paddle.pth").write_text(f"{beside}\n")
    assert files_in(site / "paddle-stubs") == files_in(environments.INSTALLED_STUBS)

    project = shutil.copytree(demo.EXAMPLES, tmp_path / "project")
    doctor = subprocess.check_output([python.with_name("paddle-stubs"), "doctor"], cwd=project, text=True)
    assert f"is installed in {site.resolve() / 'paddle-stubs'}" in doctor
    reported = {(error.file, error.line) for error in checkers.errors("pyrefly", project, python=python)}
    assert reported == expected_places(project)
