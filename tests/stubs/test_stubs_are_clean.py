"""The stubs themselves pass the strictest settings of mypy and pyright, with no ignore comment or waiver to spare."""

import json
import shutil
from pathlib import Path

import pytest

from generator.emit import waivers
from generator.emit.output import generated_files
from generator.read.sources import module_of
from harness import checkers
from harness.environments import INSTALLED_STUBS, baseline

PYRIGHT = {
    "typeCheckingMode": "strict",
    "enableTypeIgnoreComments": False,  # `# type: ignore` is for mypy, and may be of no use to pyright
    "reportUnnecessaryTypeIgnoreComment": "error",
    "reportPrivateUsage": False,  # Paddle's modules import private names from one another, and so do their stubs
}
FLAGS = {"mypy": ["--strict", "--enable-error-code=ignore-without-code"], "pyright": []}
CANARY = "paddle/_canary.pyi"


@pytest.mark.parametrize("checker", FLAGS)
def test_strict(checker, tmp_path):
    shutil.copytree(INSTALLED_STUBS, tmp_path / "paddle")  # no checker reports on an installed package
    for package in ("paddle_stubs/profiles", "paddle_stubs_profile"):
        shutil.copytree(INSTALLED_STUBS.parent / package, tmp_path / package)
    (tmp_path / "paddle_stubs" / "__init__.py").touch()
    for stub in generated_files(tmp_path / "paddle"):  # without the waivers, so that one to spare shows
        file = tmp_path / "paddle" / stub
        file.write_text(
            "\n".join("" if line.startswith(waivers.PREFIXES) else line for line in file.read_text().split("\n"))
        )
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(PYRIGHT))
    (tmp_path / CANARY).write_text(
        "def untyped(x): ...\nfine: int  # type: ignore[misc]  # pyright: ignore[reportGeneralTypeIssues]\n"
    )
    # Where the stubs are installed, pyright would lay them over the copy.
    errors = checkers.errors(checker, tmp_path, *FLAGS[checker], python=baseline())
    assert {error.line for error in errors if error.file == CANARY} == {1, 2}, "the strict settings are not in force"
    found = {
        (module_of(Path("paddle"), Path(error.file)), error.code): error for error in errors if error.file != CANARY
    }
    waived = {(module, code) for module, codes in waivers.waived().items() for code in codes}
    waived = {(module, code) for module, code in waived if code.startswith("report") == (checker == "pyright")}
    problems = [str(error) for key, error in found.items() if key not in waived]
    problems += [f"{module} needs no waiver of {code}" for module, code in sorted(waived - found.keys())]
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)
