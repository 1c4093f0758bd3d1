"""A remedy names the installer and the address that the stubs were installed with, and works when pasted."""

import json
import subprocess

import pytest

from paddle_stubs.origin import Origin
from paddle_stubs.remedies import quote

AWKWARD = "my 模型's $HOME & co"


def install(env, installer, address):
    (env.uv_pip if installer == "uv" else env.pip)("install", address)


def git(repository, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=repository, check=True, capture_output=True)


def commit(repository):
    for step in (["init"], ["add", "--all"], ["commit", "--message=test"], ["branch", "stable"]):
        git(repository, *step)
    return f"git+{repository.as_uri()}@stable"


def a_wheel(env):
    (env.folder / AWKWARD).mkdir()
    return env.build_stubs(into=env.folder / AWKWARD)


def a_folder(env):
    return env.source_of_stubs(env.folder / AWKWARD)


def a_branch_and_subdirectory(env):
    return f"{commit(env.source_of_stubs(env.folder / 'repository' / 'sub').parent)}#subdirectory=sub"


@pytest.mark.parametrize("installer", ["pip", "uv"])
@pytest.mark.parametrize("source", [a_wheel, a_folder, a_branch_and_subdirectory])
def test_damaged_stubs_come_back_from_where_they_came(environment, tmp_path, installer, source):
    env = environment(tmp_path / "a folder")
    install(env, installer, source(env))
    installed = env.snapshot()
    if source is a_branch_and_subdirectory:  # the branch moves on
        for step in (["checkout", "stable"], ["rm", "-r", "sub"], ["commit", "--message=gone"]):
            git(env.folder / "repository", *step)
    with (env.stubs / "ops.pyi").open("a") as stub:  # in place, which reaches uv's cache
        stub.write("x: int\n")
    (problem,) = env.problems()
    assert ("fix  uv pip install" if installer == "uv" else "-m pip install") in problem
    env.paste(problem)
    assert env.snapshot() == installed


def test_without_uv_and_pip_the_remedy_first_gets_pip(bare):
    (bare.stubs / "ops.pyi").unlink()
    (problem,) = bare.problems(PATH="")
    assert f"fix  {bare.python} -m ensurepip\n   then  {bare.python} -m pip install" in problem


@pytest.mark.parametrize(("lost", "cause"), [("*.whl", "which is gone"), ("**/direct_url.json", "not recorded")])
def test_no_command_is_offered_that_cannot_work(bare, lost, cause):
    for file in [*bare.folder.glob(lost), bare.stubs / "ops.pyi"]:
        file.unlink()
    (problem,) = bare.problems()
    assert cause in problem and " fix " not in problem


def test_a_remedy_that_the_stream_cannot_spell_says_so(environment, tmp_path):
    env = environment(tmp_path / "模型")
    env.install_stubs()
    (env.stubs / "ops.pyi").unlink()
    assert "set PYTHONIOENCODING=utf-8" in env.run("doctor", PYTHONIOENCODING="cp1252").stdout
    env.paste(*env.problems(PYTHONIOENCODING="utf-8"))
    assert env.problems() == []


@pytest.fixture
def clone(empty):
    """A source tree with stubs for an older Paddle too."""
    root = empty.source_of_stubs(empty.folder / "clone")
    empty.source_of_stubs(root / "releases" / "3.1", "3.1.1.0")
    return root


@pytest.mark.parametrize("address", [str, commit])
def test_stubs_that_fit_are_offered_before_another_paddle(empty, clone, address):
    empty.uv_pip("install", address(clone))
    for paddle, stubs in [("3.1.0", "3.1.1.0"), ("3.3.1", "3.3.1.0")]:
        empty.install_paddle(paddle)
        empty.paste(*empty.problems())
        assert empty.run("--version").stdout == f"paddle-stubs {stubs}\n"
        assert f"Paddle {paddle}\n" in empty.run("doctor").stdout


def test_stubs_that_fit_are_named_where_a_wheel_gives_no_address(empty, clone):
    empty.install_stubs()
    empty.install_paddle("3.1.1")
    (problem,) = empty.problems()
    assert problem.index("./releases/3.1 in a clone") < problem.index("paddlepaddle==3.3.1")


@pytest.mark.parametrize(
    ("record", "address"),
    [
        ({"url": "https://example.invalid/a.whl", "archive_info": {}}, "https://example.invalid/a.whl"),
        ({"url": "file:///a.zip", "archive_info": {}, "subdirectory": "b"}, "file:///a.zip#subdirectory=b"),
        (
            {"url": "ssh://git@example.invalid/a.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+ssh://git@example.invalid/a.git@abc",
        ),
    ],
)
def test_other_addresses(record, address):
    assert Origin.read(json.dumps(record)).address == address


@pytest.mark.parametrize("record", [None, "", "[]", "{", '{"url": "x", "vcs_info": 1}'])
def test_a_record_that_makes_no_sense_gives_no_origin(record):
    assert Origin.read(record) is None


def test_quoting_for_cmd_and_powershell():
    words = [r"C:\Program Files\Python\python.exe", "-m", "pip", "install", "numpy>=1.21", r"D:\a & b", "a==1"]
    expected = r'C:\"Program Files"\Python\python.exe -m pip install "numpy>=1.21" "D:\a & b" a==1'
    assert quote(words, windows=True) == expected
