"""The file that `paddle-stubs profile` writes, and what it does about one that is there."""

import os
import subprocess

import pytest

from harness import checkers
from harness.environments import BIN, INSTALLED_STUBS, ROOT
from paddle_stubs import atomic
from paddle_stubs.cli import main
from paddle_stubs.profile.file import NAME, PROFILES

# As release 3.3.1.1 writes it. Teams have committed this, so it is never edited here.
STORED = b"""\
# The profile of paddle-stubs for this project, which type checkers read.
# Commit this file. `paddle-stubs profile NAME` rewrites it.
from paddle_stubs.profiles.gradual import *  # noqa: F403
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / NAME


@pytest.fixture
def profile(capsys):
    def run(*arguments, status=0):
        assert main(["profile", *map(str, arguments)]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return out + err

    return run


def test_the_installed_command_writes_one_file_which_it_and_doctor_then_name(bare):
    before = bare.snapshot()
    for command in ("profile", "doctor"):
        assert f"standard profile applies, as the default: {bare.cwd} has no {NAME}" in bare.run(command).stdout
    assert bare.run("profile", "gradual").returncode == 0
    assert {path.name: path.read_bytes() for path in bare.cwd.iterdir()} == {NAME: STORED}
    for command in ("profile", "doctor"):
        assert f"gradual profile applies, as chosen in {bare.cwd / NAME}" in bare.run(command).stdout
    assert bare.snapshot() == before


def test_the_command_offers_the_profiles_that_the_wheel_has():
    assert {stub.stem for stub in INSTALLED_STUBS.parent.glob("paddle_stubs/profiles/[!_]*.pyi")} == set(PROFILES)


@pytest.mark.parametrize(("name", "lines"), [("gradual", []), ("standard", [3]), ("strict", [3, 4])])
def test_the_real_stubs_follow_the_file(file, profile, name, lines):
    program = "import paddle\ndef f(dtype: str) -> None:\n    paddle.ones([1], dtype)\n    paddle.nn.ReLU().weights\n"
    file.with_name("m.py").write_text(program)
    profile(name)
    assert [error.line for error in checkers.errors("ty", file.parent)] == lines


def test_the_manual_shows_the_file_as_it_is():
    assert STORED in (ROOT / "docs" / "profiles.md").read_bytes()


def test_an_unknown_profile_lists_the_known_ones(bare):
    done = bare.run("profile", "lax")
    assert done.returncode == 2 and all(name in done.stderr.splitlines()[-1] for name in ["lax", *PROFILES])
    assert list(bare.cwd.iterdir()) == []


@pytest.mark.parametrize(
    "content",
    [
        STORED,
        STORED.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + STORED,
        STORED.rstrip(),
        STORED.replace(b"\nfrom", b"  \n\n\nfrom") + b"\n",
        STORED.replace(b"which type", b"which\n# type"),
        STORED.replace(b"  # noqa: F403", b""),
        b"from paddle_stubs.profiles.gradual import *\n",
    ],
)
def test_a_file_as_editors_and_formatters_leave_it_is_not_changed(file, profile, content):
    file.write_bytes(content)
    assert profile().startswith(f"The gradual profile applies, as chosen in {file}.\n")
    assert "already" in profile("gradual")
    assert file.read_bytes() == content
    profile("strict")
    assert file.read_bytes() == STORED.replace(b"gradual", b"strict")


@pytest.mark.parametrize(
    "content",
    [
        STORED + b"# until the models are annotated\n",
        STORED + b"Extra = int\n",
        STORED.replace(b"F403", b"F403, F401"),
        b'"""Ours."""\n' + STORED,
        STORED + b"<<<<<<< HEAD\n",
        STORED.decode().encode("utf-16"),
        b"",
    ],
)
def test_a_changed_file_is_kept_unless_forced(file, profile, content):
    file.write_bytes(content)
    message = profile("strict", status=1)
    assert str(file) in message and "--force" in message
    assert file.read_bytes() == content
    profile("gradual", "--force")
    assert file.read_bytes() == STORED


def test_a_link_is_a_change_and_its_target_is_never_written(file, profile):
    shared = file.with_name("shared.txt")
    shared.write_bytes(STORED)
    file.symlink_to(shared)
    assert "changes of your own" in profile() and "--force" in profile("strict", status=1)
    profile("strict", "--force")
    assert shared.read_bytes() == STORED and b"strict" in file.read_bytes()


@pytest.mark.parametrize(("content", "cause"), [(STORED.replace(b"gradual", b"lax"), "'lax'"), (b"(", "no profile")])
def test_a_file_that_chooses_no_profile_is_a_problem_with_a_remedy(bare, content, cause):
    (bare.cwd / NAME).write_bytes(content)
    done = bare.run("profile")
    assert done.returncode == 1 and cause in done.stderr
    bare.paste(*bare.problems())
    assert "standard profile applies, as chosen" in bare.run("profile").stdout


def test_a_failed_write_leaves_the_old_file_and_nothing_else(file, profile, monkeypatch):
    def full(*arguments):
        raise OSError(28, os.strerror(28))

    file.write_bytes(STORED)
    monkeypatch.setattr(atomic.Path, "replace", full)
    assert "No space left" in profile("strict", status=1)
    assert {path.name: path.read_bytes() for path in file.parent.iterdir()} == {NAME: STORED}


@pytest.mark.parametrize("apart", [False, True])
def test_a_killed_run_leaves_nothing_in_the_project(bare, apart):
    """With the temporary folder on a file system `apart`, that holds once the command has run again."""
    script = f"""
import errno, os, signal, sys
from paddle_stubs.cli import main
def hook(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith(".pyi"):
        if {apart} and os.path.dirname(arguments[0]) != os.getcwd():
            raise OSError(errno.EXDEV, "another file system")
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(hook)
main(["profile", "strict"])
"""
    assert bare.execute(bare.python, "-c", script, TMPDIR=str(bare.folder)).returncode == -9
    assert len(list(bare.cwd.iterdir())) == apart
    assert bare.run("profile", "strict").returncode == 0
    assert [path.name for path in bare.cwd.iterdir()] == [NAME]


def test_a_folder_in_the_files_place_or_a_missing_project_is_named(file, profile):
    file.mkdir()
    for arguments in ([], ["strict"], ["strict", "--force"]):
        assert "Is a directory" in profile(*arguments, status=1)
    assert "nowhere is not a folder" in profile("strict", "--project", "nowhere", status=1)


def test_two_files_are_refused(file, profile):
    (file.parent / "src").mkdir()
    for path in (file, file.parent / "src" / NAME):
        path.write_bytes(STORED)
    assert "both choose" in profile(status=1) and "both choose" in profile("strict", "--force", status=1)


@pytest.mark.parametrize(
    ("files", "start", "folder"),
    [
        (["a/b/x.py"], "a/b", "a/b"),
        (["a/.git/HEAD", "a/b/c/x.py"], "a/b/c", "a"),
        ([".git/HEAD", "a/setup.py", "a/b/x.py"], "a/b", "a"),
        (["a/b/__init__.py", "a/b/c/__init__.py"], "a/b/c", "a"),
        (["pyproject.toml", f"a/{NAME}", "a/b/x.py"], "a/b", "a"),
        (["pyproject.toml", f"src/{NAME}", "tests/x.py"], "tests", "src"),
        (["pyproject.toml", "src/kernel.cc"], "src", "."),
        (["home/.git/HEAD", "home/a/x.py"], "home/a", "home/a"),
    ],
)
def test_the_file_goes_to_the_project_that_the_folder_belongs_to(tmp_path, monkeypatch, profile, files, start, folder):
    for name in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(STORED if name.endswith(NAME) else b"")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / start)
    profile("strict")
    assert list(tmp_path.rglob(NAME)) == [tmp_path / folder / NAME]
    assert "strict profile applies" in profile()


def test_the_file_passes_ruff_and_is_still_ours_after_its_fixes(file, profile):
    profile("gradual")
    ruff = [BIN / "ruff", "--isolated", "--quiet"]
    subprocess.run([*ruff, "check", "--select=ALL", "--ignore=CPY", "--line-length=79"], check=True)
    subprocess.run([*ruff, "format", "--check"], check=True)
    subprocess.run([*ruff, "check", "--select=RUF100", "--fix"], check=True)
    profile("strict")
