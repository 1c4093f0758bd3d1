"""The stubs themselves pass the strictest settings of mypy and pyright, with no ignore comment or waiver to spare."""

import json
import re
from pathlib import Path

import pytest

from generator.emit import waivers
from generator.emit.output import generated_files
from generator.read.sources import module_of
from harness import checkers
from harness.environments import INSTALLED_STUBS, baseline, copy_stubs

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
    copy_stubs(tmp_path)
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(PYRIGHT))
    (tmp_path / CANARY).write_text(
        "def untyped(x): ...\nfine: int  # type: ignore[misc]  # pyright: ignore[reportGeneralTypeIssues]\n"
    )
    # Where the stubs are installed, pyright would lay them over the copy.
    errors = checkers.errors(checker, tmp_path, *FLAGS[checker], python=baseline())
    assert {error.line for error in errors if error.file == CANARY} == {1, 2}, "the strict settings are not in force"
    if problems := [f"{error}\n  {remedy(error, tmp_path)}" for error in errors if error.file != CANARY]:
        pytest.fail("\n".join(problems), pytrace=False)


def remedy(error, folder):
    if not error.file.startswith("paddle/"):
        return "mend the profile"
    declared = waivers.declarations(module_of(Path("paddle"), Path(error.file)), (folder / error.file).read_text())
    name = next((name for name, node in reversed(declared.items()) if error.line in lines_of(node)), None)
    if error.code in ("unused-ignore", "reportUnnecessaryTypeIgnoreComment"):
        return f'remove "{name}" from waivers.toml, or the comment from its override or hand-written stub'
    return f'mend it, or else add "{name}" to [{error.code}] in waivers.toml'


def lines_of(node):
    return range(min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]), node.end_lineno + 1)


def test_every_waiver_names_a_generated_declaration():
    stubs = generated_files(INSTALLED_STUBS)
    declared = {name for path, text in stubs.items() for name in waivers.declarations(module_of(Path(), path), text)}
    assert sorted(waivers.waived().keys() - declared) == [], "remove these from waivers.toml"


def test_no_stub_switches_a_check_off_for_its_whole_file():
    whole_file = re.compile(r"^# (mypy|pyright|type): ", re.M)
    assert [str(stub) for stub in INSTALLED_STUBS.rglob("*.pyi") if whole_file.search(stub.read_text())] == []
