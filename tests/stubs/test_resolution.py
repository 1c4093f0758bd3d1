"""Which files the checkers read for Paddle's modules once the stubs are installed."""

import re
import subprocess

import pytest

from harness import checkers, environments
from harness.environments import INSTALLED_STUBS

PADDLE = INSTALLED_STUBS.with_name("paddle")


def modules_in(folder, suffix):
    paths = (file.relative_to(folder).with_suffix("").parts for file in folder.rglob(f"*{suffix}"))
    names = {
        ".".join(["paddle", *parts]).removesuffix(".__init__") for parts in paths if all(map(str.isidentifier, parts))
    }
    return sorted(names)


def test_no_stub_leads_mypy_into_paddles_sources(tmp_path):
    stubbed = modules_in(INSTALLED_STUBS, ".pyi")
    assert {"paddle", "paddle.nn.functional", "paddle.distributed.fleet", "paddle.incubate"} <= set(stubbed)
    (tmp_path / "program.py").write_text("".join(f"import {module}\n" for module in stubbed))
    command = [*checkers.command("mypy"), "--verbose", "--no-incremental", "--semantic-analysis-only"]
    log = subprocess.run(command, cwd=tmp_path, env=checkers.prepare(tmp_path), capture_output=True, text=True).stderr
    read = {module: path for path, module in re.findall(r"Parsing (.+) \((paddle\b.*)\)$", log, re.M)}
    assert read.keys() >= set(stubbed)
    assert [path for path in read.values() if not path.startswith(str(INSTALLED_STUBS))] == []


def failing(checker, imports, folder, python):
    folder.mkdir()
    (folder / "program.py").write_text("\n".join(imports))
    # mypy still has to find a module that it is told not to read.
    flags = ["--follow-imports=skip"] if checker == "mypy" else []
    found = checkers.errors(checker, folder, *flags, python=python)
    return {imports[error.line - 1] for error in found if error.file == "program.py"}


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_every_import_that_resolves_without_the_stubs_still_does(checker, tmp_path):
    modules = sorted({*modules_in(PADDLE, ".py"), *modules_in(PADDLE, ".pyi")})
    assert len(modules) > 1000
    absent = "import paddle.no_such_module"
    imports = [absent, *(f"import {module}" for module in modules)]
    for number, (package, _, name) in enumerate(module.rpartition(".") for module in modules if "." in module):
        imports.append(f"from {package} import {name} as module_{number}")
    with_stubs = failing(checker, imports, tmp_path / "with", environments.BIN / "python")
    assert absent in with_stubs
    assert with_stubs == failing(checker, sorted(with_stubs), tmp_path / "without", environments.baseline())
