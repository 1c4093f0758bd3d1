"""An older release's folder builds into its whole stubs, by every way that people install."""

import os
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

from generator.emit import overlay
from harness import environments
from harness.environments import BIN, INSTALLED_STUBS, ROOT
from harness.releases import current

pytestmark = pytest.mark.skipif(current().is_newest, reason="tests/package holds the newest release")


def content(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith(("/RECORD", "/WHEEL"))}


def test_the_installed_stubs_are_the_generated_ones():
    installed = {file.relative_to(INSTALLED_STUBS): file.read_text("utf-8") for file in INSTALLED_STUBS.rglob("*.pyi")}
    assert installed == overlay.whole(current())
    assert (INSTALLED_STUBS / "py.typed").read_text() == "partial\n"


def test_the_sdist_builds_the_same_wheel(tmp_path):
    build = [BIN / "uv", "build", "--quiet", "--python", sys.executable, "--out-dir", tmp_path]
    subprocess.run([*build, ROOT / current().subdirectory], check=True)  # an sdist, and a wheel from that
    (rebuilt,) = tmp_path.glob("*.whl")
    assert content(rebuilt) == content(environments.wheel())


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return environments.repository(tmp_path_factory.mktemp("clone") / "repository")


@pytest.mark.parametrize("by_git", [False, True])
@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_an_install_without_paddle(installer, by_git, repository, python39, tmp_path):
    folder = current().subdirectory
    address = f"git+{repository.as_uri()}#subdirectory={folder}" if by_git else f"./{folder}"
    subprocess.run(
        [BIN / "uv", "venv", "--quiet", "--seed", "--python", python39 or sys.executable, tmp_path], check=True
    )
    python = tmp_path / "bin" / "python"
    command = [python, "-m", "pip", "install"] if installer == "pip" else [BIN / "uv", "pip", "install", "-p", python]
    subprocess.run([*command, "--quiet", "--no-deps", address], cwd=repository, check=True)
    site = environments.packages(python)
    wanted = {name: text for name, text in content(environments.wheel()).items() if ".dist-info/" not in name}
    assert {name: (site / name).read_bytes() for name in wanted} == wanted
    said = subprocess.check_output([python.with_name("paddle-stubs"), "--version"], text=True)
    assert said.startswith(f"paddle-stubs {current().described}.")


def test_the_hooks_of_this_line_bring_its_stubs(repository, tmp_path):
    line, project = current().line, tmp_path / "project"
    # With the same dependencies the two hooks share one environment.
    (needs,) = re.findall(rf"additional_dependencies: .*={line}, .*", (ROOT / ".pre-commit-hooks.yaml").read_text())
    hooks = f"[{{id: check-static-{line}, {needs}}}, {{id: mypy-{line}}}]"
    project.mkdir()
    (project / ".pre-commit-config.yaml").write_text(f"repos: [{{repo: '{repository}', rev: HEAD, hooks: {hooks}}}]")
    converted = "@paddle.jit.to_static(full_graph=True)\ndef f(x):\n    return x.tolist()\n"
    (project / "a.py").write_text(f"import paddle\npaddle.compat.nn\n{converted}")  # which came with Paddle 3.3
    variables = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "hooks"), "PIP_COMPILE": "0"}
    script = f"git init --quiet; git add --all; {shlex.quote(str(BIN / 'pre-commit'))} run"
    said = subprocess.run(script, shell=True, cwd=project, env=variables, capture_output=True, text=True).stdout
    assert "a.py:2: error" in said and "a.py:5:14: eager-only" in said, said
    (found,) = tmp_path.glob("hooks/*/py_env*/lib/*/site-packages/paddle_stubs-*")
    assert found.name.startswith(f"paddle_stubs-{current().described}.")
