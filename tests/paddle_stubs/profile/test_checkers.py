"""Each checker and language server obeys the file where the command puts it, given the settings that it asks for.

Where a module is found does not depend on what it holds, so these stubs are tiny, with one made-up switch.
"""

import re
import shutil
import subprocess
import sys

import pytest

from harness import checkers
from harness.environments import BIN
from harness.language_server import CURSOR, SERVERS, editor
from paddle_stubs.profile.file import NAME

SITE = {
    "paddle-stubs/__init__.pyi": "from paddle_stubs_profile import Option\ndef f(mode: Option) -> Option: ...\n",
    "paddle_stubs/__init__.py": "",
    "paddle_stubs/py.typed": "",
    "paddle_stubs/profiles/__init__.pyi": "",
    "paddle_stubs/profiles/gradual.pyi": "Option = str\n",
    "paddle_stubs/profiles/standard.pyi": "Option = int\n",
    "paddle_stubs/profiles/strict.pyi": "Option = bytes\n",
    "paddle_stubs_profile/__init__.pyi": "from paddle_stubs.profiles.standard import *\n",
    "paddle_stubs_profile/py.typed": "",
}
PROGRAM = "import paddle\npaddle.f('gradual')\npaddle.f(0)\npaddle.f(b'strict')\n"
ACCEPTED = {2: "gradual", 3: "standard", 4: "strict"}
PYPROJECT = '[project]\nname = "project"\nversion = "1"\n'
FLAT = {"pyproject.toml": PYPROJECT, "pkg/__init__.py": "", "pkg/m.py": PROGRAM}
SRC = {"pyproject.toml": PYPROJECT, "src/pkg/__init__.py": "", "src/pkg/m.py": PROGRAM, "tests/t.py": PROGRAM}
PYREFLY = {"pyrefly.toml": ""}


class Project:
    def __init__(self, env, python, cache):
        self.env, self.root, self.python, self.cache = env, env.cwd, python, cache

    def lay_out(self, files):
        write(self.root, files)

    def choose(self, profile="gradual"):
        done = self.env.run("profile", profile)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def follow(self, advice):
        """Make the settings that the command asked for, after which it asks for none."""
        settings = re.findall(r"needs `(.+? = .+?)` (?:under (\[.+?\]) )?in (\S+)", advice)
        assert settings
        for line, section, name in settings:
            old = (self.root / name).read_text() if (self.root / name).exists() else ""
            old = re.sub(rf"^{line.split()[0]} =.*\n", "", old, flags=re.M)
            (self.root / name).write_text(f"{old}{'' if section in old else section}\n{line}\n")
        assert " needs " not in self.env.run("profile").stdout

    def seen_by(self, checker, *paths, start="."):
        """The profile that a checker applies."""
        command = checkers.tuned(checkers.command(checker, self.python, paths=paths))
        variables = {**self.env.variables, "MYPY_CACHE_DIR": str(self.cache)}
        done = subprocess.run(command, cwd=self.root / start, env=variables, capture_output=True, text=True)
        rows = list(checkers._PARSERS[checker](done.stdout))
        assert [row for row in rows if row[0].endswith(NAME)] == []
        (line,) = ACCEPTED.keys() - {row[1] for row in rows if row[4]}
        return ACCEPTED[line]

    def completes_as_gradual(self, server):
        with editor(server, self.root, self.python) as session:
            return "casefold" in session.completions(f"import paddle\npaddle.f('a').{CURSOR}\n")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checked")
    subprocess.run([BIN / "uv", "venv", "--quiet", "--python", sys.executable, folder], check=True)
    write(*folder.glob("lib/*/site-packages"), SITE)
    return folder / "bin" / "python"


@pytest.fixture
def project(bare, python):
    return Project(bare, python, cache=python.parents[1] / "mypy-cache")


@pytest.mark.parametrize("files", [{"m.py": PROGRAM}, SRC], ids=["no packaging", "src"])
def test_all_four_obey_from_the_root_with_no_setting(project, files):
    project.lay_out(files | PYREFLY)
    project.choose()
    assert {project.seen_by(checker) for checker in checkers.CHECKERS} == {"gradual"}


@pytest.mark.parametrize(("files", "folder"), [(FLAT, "pkg"), (SRC, "src/pkg")], ids=["flat", "src"])
def test_with_the_settings_all_obey_for_one_file_in_a_subfolder_and_in_editors(project, files, folder):
    project.lay_out(files | PYREFLY)
    advice = project.choose()
    assert project.seen_by("pyrefly", f"{folder}/m.py") == "standard"
    project.follow(advice)
    assert {project.seen_by(checker, "m.py", start=folder) for checker in checkers.CHECKERS} == {"gradual"}
    assert [server for server in SERVERS if not project.completes_as_gradual(server)] == []


def test_pyrefly_needs_no_setting_when_the_environment_lies_in_the_project(project):
    shutil.copytree(project.python.parents[1], project.env.folder / "checked", symlinks=True)
    project.root = project.env.cwd = project.env.folder
    project.python = project.root / "checked" / "bin" / "python"
    project.lay_out(FLAT | PYREFLY)
    assert " needs " not in project.choose()
    assert project.seen_by("pyrefly", "pkg/m.py") == "gradual" and project.completes_as_gradual("pyrefly")


def test_without_pyrefly_a_src_layout_has_the_file_in_its_root_and_strict_checkers_pass_it(project):
    strict = {"mypy.ini": "[mypy]\nstrict = true\n", "pyrightconfig.json": '{"typeCheckingMode": "strict"}'}
    project.lay_out(SRC | strict)
    assert " needs " not in project.choose()
    assert (project.root / NAME).exists()
    assert {project.seen_by(checker, "tests/t.py", NAME) for checker in ("mypy", "pyright", "ty")} == {"gradual"}


def test_mypy_below_the_root_needs_the_setting_that_the_manual_gives(project):
    project.lay_out(SRC)
    project.choose()
    assert project.seen_by("mypy", "t.py", start="tests") == "standard"
    project.lay_out({"pyproject.toml": f'{PYPROJECT}[tool.mypy]\nmypy_path = "$MYPY_CONFIG_FILE_DIR"\n'})
    assert project.seen_by("mypy", "t.py", start="tests") == "gradual"


@pytest.mark.parametrize(
    ("checker", "files", "paths"),
    [
        ("mypy", SRC | PYREFLY | {"mypy.ini": "[mypy]\n"}, ["tests"]),
        ("mypy", SRC | PYREFLY | {"pyproject.toml": f"{PYPROJECT}[tool.mypy]\n"}, ["tests"]),
        ("pyrefly", FLAT | {"src/kernel.cc": "", "pyproject.toml": f"{PYPROJECT}[tool.pyrefly]\n"}, []),
        ("pyrefly", {"__init__.py": "", "m.py": PROGRAM} | PYREFLY, []),
        ("ty", SRC | {"ty.toml": '[environment]\nroot = ["src"]\n'}, []),
    ],
)
def test_a_checker_that_would_miss_the_file_is_told_what_it_needs(project, checker, files, paths):
    project.lay_out(files)
    advice = project.choose()
    assert f"{checker} needs" in advice and f"note  {checker} needs" in project.env.run("doctor").stdout
    assert project.seen_by(checker, *paths) == "standard"
    project.follow(advice)
    assert project.seen_by(checker, *paths) == "gradual"


def test_mypy_in_a_root_that_is_a_package(project):
    project.lay_out({"__init__.py": "", "m.py": PROGRAM, "mypy.ini": "[mypy]\n"})
    flags = re.search(r"`mypy \.` needs `(.+?)`", project.choose())[1].split()
    assert project.seen_by("mypy", *flags, ".") == "gradual"


def test_a_warm_mypy_cache_follows_every_switch(project):
    project.lay_out(FLAT)
    assert project.seen_by("mypy", "pkg") == "standard"
    for profile in ("gradual", "strict"):
        project.choose(profile)
        assert project.seen_by("mypy", "pkg") == profile
    (project.root / NAME).unlink()
    assert project.seen_by("mypy", "pkg") == "standard"
