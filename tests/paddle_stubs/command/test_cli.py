import ast
import sys
import zipfile

import pytest

from harness.environments import wheel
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


def test_the_command_has_the_syntax_of_python_39_and_imports_only_the_standard_library():
    with zipfile.ZipFile(wheel()) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    nodes = [node for name, text in sources.items() for node in ast.walk(ast.parse(text, name, feature_version=(3, 9)))]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"paddle_stubs"}
