import ast
import shutil
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement

from harness.environments import INSTALLED_STUBS, ROOT, wheel
from paddle_stubs.cli import COMMANDS


def test_version_as_a_script_and_as_a_module(bare):
    assert bare.run("--version").stdout == "paddle-stubs 3.3.1.0\n"
    assert bare.execute(bare.python, "-m", "paddle_stubs", "--version").stdout == "paddle-stubs 3.3.1.0\n"


def test_every_subcommand_has_help(bare):
    overview = bare.run("--help").stdout
    for name in COMMANDS:
        assert name in overview
        assert bare.run(name, "--help").stdout.startswith(f"usage: paddle-stubs {name}")


@pytest.mark.parametrize(
    ("arguments", "cause"), [([], "COMMAND"), (["doctr"], "doctr"), (["docs", "--redo"], "--redo")]
)
def test_bad_usage_names_its_cause(bare, arguments, cause):
    done = bare.run(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr.splitlines()[-1]


def test_the_command_has_the_syntax_of_python_39_and_imports_only_what_it_declares():
    with zipfile.ZipFile(wheel()) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    nodes = [node for name, text in sources.items() for node in ast.walk(ast.parse(text, name, feature_version=(3, 9)))]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {Requirement(each).name for each in project["dependencies"]}
    inspected = {"paddle"}  # by check-model, in a process of its own
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names - declared - inspected == {
        "paddle_stubs"
    }


def test_these_environments_run_python_39_and_so_do_the_checking_commands(bare, python39):
    if not python39:
        pytest.skip("no Python 3.9 was found, so the commands ran on this one; `uv python install 3.9` gets one")
    assert bare.run("doctor").stdout.startswith("Python 3.9.")
    head = "import paddle\n@paddle.jit.to_static(full_graph=True)\ndef f(x: paddle.Tensor):\n"
    (bare.cwd / "model.py").write_text(f"{head}    if x.sum() > 0:\n        y = x\n    return y\n")
    shutil.rmtree(bare.stubs)
    bare.stubs.symlink_to(INSTALLED_STUBS)
    done = bare.run("check-static", "model.py")
    assert (done.returncode, done.stdout.split(":")[:2]) == (1, ["model.py", "6"])
    done = bare.run("check-model", "model.py:f", "--input", "float32[2]")
    assert done.returncode == 2 and "Paddle cannot be imported" in done.stderr


def test_a_library_that_was_left_out_is_named_with_its_remedy(bare):
    (bare.site / "libraries.pth").unlink()
    bare.build("packaging", "99", {"packaging/__init__.py": ""}, into=bare.index)
    done = bare.run("doctor")
    assert done.returncode == 2 and "needs packaging" in done.stderr
    bare.paste(done.stderr)
    assert (bare.site / "packaging").is_dir()


def test_a_chinese_path_survives_a_cp1252_stream(environment, tmp_path):
    env = environment(tmp_path / "模型")
    env.install_stubs()
    env.install_paddle()
    for arguments in (["doctor"], ["docs"], ["profile", "strict"]):
        done = env.run(*arguments, PYTHONIOENCODING="cp1252")
        assert (done.returncode, done.stderr) == (0, "")
        assert r"\u6a21\u578b" in done.stdout
