"""The recipes of docs/teams.md, run against a local repository of this project. No environment here has Paddle."""

import re
import shutil
import subprocess
import sys
import tomllib

import pytest
import yaml

from harness import checkers
from harness.environments import ROOT
from harness.expectations import expected_lines
from paddle_stubs.releases import RELEASES

GIT = "git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false"
# The last three pass if NumPy is missing, and the one before them if Pillow is.
SLIPS = """\
import paddle
from paddle.vision import transforms

x = paddle.nn.Linear(3, 4)(paddle.ones([2, 3]))
x.reshpe([4, 2])  # error
transforms.hflip("cat.png")  # error
x.astype("fp16")  # error
y = x + "a"  # error
paddle.zeros("a")  # error
"""
WRONG = {("slips.py", line) for line in expected_lines(SLIPS)}
NET = "import paddle\n\n\nclass Net(paddle.nn.Layer):\n    def forward(self, x):\n        return x\n"
NAMESAKES = {
    "bin/train": "#!/usr/bin/env python\nlen(1)  # error\n",
    "bin/serve": "#!/usr/bin/env python\nlen(1)  # error\n",
    "exp-1/config.py": "SIZE = 1\n",
    "exp-1/train.py": "from config import SIZE\n\nlen(SIZE)  # error\n",
    "exp-2/config.py": "SIZE = [1]\n",
    "exp-2/train.py": "from config import SIZE\n\nlen(SIZE)\n",
    "exp-3/__init__.py": "",
    "exp-3/config.py": "SIZE = 3\n",
    "exp-3/run.py": "from config import SIZE\n\nlen(SIZE)  # error\n",
    "lib/first.py": "SIZE = 1\n",
    "lib/second.py": "from lib.first import SIZE\n\nlen(SIZE)  # error\n",
}
UNCONVERTIBLE = """\
import paddle


@paddle.jit.to_static(full_graph=True)
def f(x: paddle.Tensor) -> paddle.Tensor:
    if x.sum() > 0:
        y = x
    return y
"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """Made from the working tree, which need not be committed."""
    folder = tmp_path_factory.mktemp("repository")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for name in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"] + ["tools/wheels"]:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    script = f"{GIT} init --quiet && {GIT} add --all && {GIT} commit --quiet --message=test && {GIT} tag v1"
    subprocess.run(script, shell=True, cwd=folder, check=True)
    return folder


@pytest.fixture
def recipe(blocks, repository):
    def find(language, start):
        (block,) = [block for block in blocks("teams.md", language) if block.startswith(start)]
        return block.replace("URL", repository.as_uri()).replace("COMMIT", "v1")

    return find


def reported(output):
    return {("slips.py", int(line)) for line in re.findall(r"slips\.py:(\d+):", output)}


def test_the_pins_are_those_that_the_stubs_are_tested_with():
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]
    pins = [*groups["tools"], *groups["adopting"]]
    for name in ("docs/teams.md", "docs/adopting.md", ".pre-commit-hooks.yaml"):
        named = re.findall(r"[\w-]+==[\d.]+\d", (ROOT / name).read_text("utf-8"))
        assert named and [pin for pin in named if pin not in pins] == []


def test_ci_from_a_requirements_file(tmp_path, recipe, shell):
    (tmp_path / "requirements-typing.txt").write_text(recipe("text", "paddle-stubs @"))
    (tmp_path / "slips.py").write_text(SLIPS)
    output = shell(recipe("sh", "uv venv"), status=1)
    assert "Paddle is not installed, and checking needs none" in output
    assert f"Found {len(WRONG)} diagnostics" in output  # and none in the environment
    assert reported(output) == WRONG
    for checker in ("pyright", "pyrefly"):  # mypy has its turn as a hook
        found = checkers.errors(checker, tmp_path, python=tmp_path / ".venv-typing" / "bin" / "python")
        assert {(error.file, error.line) for error in found} == WRONG


def test_ci_from_a_dependency_group(tmp_path, recipe, shell):
    project = '[project]\nname = "a"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["iniconfig"]\n'
    (tmp_path / "pyproject.toml").write_text(project)  # a small library stands in for Paddle
    (tmp_path / "slips.py").write_text(SLIPS)
    shell(recipe("sh", "uv add"), UV_PYTHON=sys.executable)
    assert reported(shell(recipe("sh", "uv sync"), status=1)) == WRONG
    assert list(tmp_path.glob(".venv/lib/*/site-packages/iniconfig")) == []


def test_the_hooks_stop_a_faulty_commit_and_pass_a_sound_one(tmp_path, recipe, shell, tmp_path_factory):
    # With the same dependencies the two hooks share one environment, which halves this test's time.
    shared = re.search("additional_dependencies: .*", (ROOT / ".pre-commit-hooks.yaml").read_text())[0]
    settings = recipe("yaml", "repos").replace("check-static\n", f"check-static\n        {shared}\n")
    (tmp_path / ".pre-commit-config.yaml").write_text(settings)
    (tmp_path / "slips.py").write_text(SLIPS)
    (tmp_path / "my model.py").write_text(UNCONVERTIBLE)
    variables = {"PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("hooks")), "PIP_COMPILE": "0"}
    shell(f"{GIT} init --quiet; pre-commit install; {GIT} add --all", **variables)
    output = shell(f"{GIT} commit --message=faulty", status=1, **variables)
    assert "my model.py:8:12: unbound-name" in output
    assert reported(output) == WRONG

    (tmp_path / "slips.py").write_text("import paddle\nimport not_installed\n\npaddle.ones([1])\n")
    (tmp_path / "my model.py").write_text(UNCONVERTIBLE.replace("return y", "return x"))
    (tmp_path / "export.py").write_text("import paddle\nfrom net import Net\n\npaddle.jit.save(Net(), 'out')\n")
    (tmp_path / "net.py").write_text(NET)
    assert shell(f"{GIT} add --all; {GIT} commit --message=sound", **variables).count("Passed") == 2

    # The model is staged without its export, beside files that are the same module to mypy.
    (tmp_path / "net.py").write_text(NET.replace("return x", "return x.tolist()"))
    for name, text in NAMESAKES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    output = shell(f"chmod +x bin/*; {GIT} add --all; {GIT} commit --message=faulty", status=1, **variables)
    assert "net.py:6:18: eager-only" in output
    wrong = {name for name, text in NAMESAKES.items() if "# error" in text}
    assert set(re.findall(r"^(\S+):\d+: error", output, re.M)) == wrong


def test_each_line_of_paddle_has_its_hooks():
    """tests/releases runs them."""
    hooks = {hook["id"]: hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
    for plain in (hooks.pop("check-static"), hooks.pop("mypy")):
        for line in (release.line for release in RELEASES):
            needs = [f"--config-settings=paddle={line}", *plain.get("additional_dependencies", [])]
            entry = plain["entry"] + f" --paddle={line}" * (plain["id"] == "mypy")
            name = f"{plain['id']}-{line}"
            assert hooks.pop(name) == plain | {"id": name, "entry": entry, "additional_dependencies": needs}
    assert hooks == {}


def test_a_hook_stops_if_its_dependencies_were_replaced_by_other_stubs(shell):
    assert "--config-settings=paddle=3.0" in shell("python -m paddle_stubs.mypy_hook --paddle=3.0 a.py", status=2)


def test_an_editable_install_works_and_docs_names_it(tmp_path, repository, shell):
    (tmp_path / "slips.py").write_text(SLIPS)
    (tmp_path / "model.py").write_text(UNCONVERTIBLE)
    shell(f"uv venv; uv pip install --python .venv --editable {repository}", UV_PYTHON=sys.executable)
    assert "is an editable install" in shell(".venv/bin/paddle-stubs doctor")
    assert "is an editable install" in shell(".venv/bin/paddle-stubs docs", status=1)
    assert "unbound-name" in shell(".venv/bin/paddle-stubs check-static model.py", status=1)
    assert reported(shell("ty check --python .venv slips.py", status=1)) == WRONG
