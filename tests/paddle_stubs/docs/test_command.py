import ast
import json
import shutil
import signal
from pathlib import Path

import pytest


def succeed(done):
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refuse(done):
    assert done.returncode == 1
    assert all(line.startswith("   ") for line in done.stderr.splitlines()[1:]), done.stderr
    return done.stderr


def test_docs_come_from_live_objects_sources_and_the_table_of_native_ops(env):
    assert "7 names" in succeed(env.run("docs"))
    text = {path: content for path, (content, _) in env.snapshot().items()}
    assert "Doc of add." in text["ops.pyi"] and "Doc of matmul, attached at run time." in text["ops.pyi"]
    assert "Doc of add." in text["tensor/_ops.pyi"]
    assert "Doc of Tensor." in text["tensor/tensor.pyi"] and "Doc of shape." in text["tensor/tensor.pyi"]
    assert "Doc of launch." in text["launch.pyi"]
    assert "Doc of gelu." in text["native.pyi"]
    assert [path for path in text if "Our summary." in text[path]] == ["native.pyi"]
    assert list(env.cwd.iterdir()) == []


def test_a_second_run_touches_nothing(env):
    succeed(env.run("docs"))
    before = env.snapshot(), (env.stubs / "ops.pyi").stat().st_ino
    assert "already" in succeed(env.run("docs"))
    assert (env.snapshot(), (env.stubs / "ops.pyi").stat().st_ino) == before


def test_undo_restores_every_byte_and_mode_even_without_paddle(env):
    (env.stubs / "ops.pyi").chmod(0o444)
    installed = env.snapshot()
    succeed(env.run("docs"))
    assert env.snapshot() != installed
    env.uv_pip("uninstall", "paddlepaddle")
    assert "Restored 5 stubs" in succeed(env.run("docs", "--undo"))
    assert env.snapshot() == installed
    assert "no copied docs" in succeed(env.run("docs", "--undo"))


@pytest.mark.parametrize("link", ["hardlink", "symlink"])
def test_the_installers_cache_is_not_written_through_links(env, link):
    env.install_stubs(f"--link-mode={link}")
    stub = env.stubs / "ops.pyi"
    (cached,) = [file for file in (env.folder / "cache").glob("archive*/*/paddle-stubs/ops.pyi") if file.samefile(stub)]
    before = cached.read_text()
    succeed(env.run("docs"))
    assert "Doc of add." in stub.read_text()
    assert cached.read_text() == before


@pytest.mark.parametrize("undo", [[], ["--undo"]])
def test_one_read_only_folder_stops_the_run_before_any_change(env, undo):
    if undo:
        succeed(env.run("docs"))
    before = env.snapshot()
    (env.stubs / "tensor").chmod(0o555)
    message = refuse(env.run("docs", *undo))
    (env.stubs / "tensor").chmod(0o755)
    assert f"{env.stubs / 'tensor'} is read-only" in message and "virtual environment" in message
    assert env.snapshot() == before


@pytest.fixture
def checkout(env):
    """A source checkout whose stubs and command are no longer installed as copies."""
    folder = env.source_of_stubs(env.folder / "checkout")
    shutil.move(env.stubs, folder)
    shutil.copytree(env.shared / "command" / "paddle_stubs", folder / "paddle_stubs")
    before = env.snapshot(folder / "paddle-stubs")
    yield folder
    assert env.snapshot(folder / "paddle-stubs") == before


def test_a_checkout_on_the_path_is_refused(env, checkout):
    shutil.rmtree(env.site / "paddle_stubs-3.3.1.0.dist-info")
    message = refuse(env.run("docs", path=checkout))
    assert "source checkout" in message
    assert "paddle-stubs is not installed" in env.run("doctor", path=checkout).stdout
    env.paste(message)
    succeed(env.run("docs"))


def test_a_checkout_that_holds_its_own_metadata_is_refused(env, checkout):
    metadata = env.site / "paddle_stubs-3.3.1.0.dist-info"
    (metadata / "RECORD").unlink()
    metadata.rename(checkout / "paddle_stubs.egg-info")
    assert "source checkout" in refuse(env.run("docs", path=checkout))


def test_an_editable_install_is_refused(env, checkout):
    (env.site / "_paddle_stubs.pth").write_text(f"{checkout}\n")
    origin = {"url": checkout.as_uri(), "dir_info": {"editable": True}}
    (env.site / "paddle_stubs-3.3.1.0.dist-info" / "direct_url.json").write_text(json.dumps(origin))
    message = refuse(env.run("docs"))
    assert "editable install" in message
    assert env.problems() == []
    (env.site / "_paddle_stubs.pth").unlink()
    assert "editable install, in which checkers find no stubs" in env.problems()[0]
    env.paste(message)
    succeed(env.run("docs"))


def test_a_link_to_a_checkout_is_refused(env, checkout):
    env.stubs.symlink_to(checkout / "paddle-stubs")
    assert f"is a link to {checkout}" in refuse(env.run("docs"))


@pytest.mark.parametrize(
    ("action", "status", "message"),
    [
        ("raise KeyboardInterrupt", 130, "interrupted"),
        ("raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))", 1, "No space left on device"),
        ("os.kill(os.getpid(), signal.SIGKILL)", -signal.SIGKILL, ""),
    ],
)
@pytest.mark.parametrize("then", [0, 1], ids=["finish", "undo"])
def test_an_interrupted_run_leaves_whole_files_and_can_be_finished_or_undone(env, action, status, message, then):
    installed = env.snapshot()
    done = env.run_docs_until(action)
    assert done.returncode == status and message in done.stderr
    halfway = env.snapshot()
    assert sum(halfway[path] != installed[path] for path in installed) == 2
    assert all(ast.parse(halfway[path][0]).body for path in installed)
    assert (halfway.keys() == installed.keys()) == (status > 0)
    (problem,) = env.problems()
    assert "did not finish" in problem

    env.paste(problem, choice=then)
    assert env.run("doctor").returncode == 0
    assert env.snapshot().keys() == installed.keys()
    assert (env.snapshot() == installed) == bool(then)


def test_an_upgrade_of_the_stubs_is_never_undone(env):
    succeed(env.run("docs"))
    env.install_stubs(version="3.3.1.1", ops="def add(x: float, y: float) -> float: ...\n")
    upgraded = env.snapshot()
    succeed(env.run("docs", "--undo"))
    assert env.snapshot() == upgraded
    succeed(env.run("docs"))
    assert (env.stubs / "ops.pyi").read_text().startswith('def add(x: float, y: float) -> float:\n    """\n    Doc of')


def test_the_docs_of_another_paddle_replace_the_old_ones(env):
    installed = env.snapshot()
    succeed(env.run("docs"))
    env.install_paddle("3.3.0", ops='def add(x, y):\n    """Other words."""\ndef matmul(x, y): ...\n', launch="")
    succeed(env.run("docs"))
    text = (env.stubs / "ops.pyi").read_text()
    assert "Other words." in text and "Our summary." in text and "Doc of" not in text
    assert env.snapshot()["launch.pyi"] == installed["launch.pyi"]


def test_pip_uninstall_leaves_nothing_behind(env):
    succeed(env.run("docs"))
    env.pip("uninstall", "--yes", "paddle-stubs")
    assert sorted(path.name for path in env.site.glob("*paddle*")) == ["paddle", "paddlepaddle-3.3.1.dist-info"]


def test_missing_paddle_is_named_with_its_remedy(bare):
    bare.build_paddle(into=bare.index)
    message = refuse(bare.run("docs"))
    assert "PaddlePaddle is not installed" in message
    bare.paste(message)
    succeed(bare.run("docs"))


def test_a_paddle_that_fails_to_import_is_quoted(bare):
    bare.install_paddle(__init__="raise ImportError('libcuda.so.1: cannot open shared object file')")
    before = bare.snapshot()
    assert "libcuda.so.1" in refuse(bare.run("docs"))
    assert bare.snapshot() == before


@pytest.mark.parametrize("damage", ["missing", "invalid", "edited trailer"])
def test_a_damaged_stub_is_named_and_nothing_changes(env, damage):
    succeed(env.run("docs"))
    stub = env.stubs / "ops.pyi"
    if damage == "missing":
        stub.unlink()
    else:
        stub.write_text("def add(" if damage == "invalid" else stub.read_text()[:-12] + "\n")
    before = env.snapshot()
    message = refuse(env.run("docs"))
    assert str(stub) in message
    assert env.snapshot() == before
    assert "missing or changed" in env.problems()[0]
    env.paste(message)
    succeed(env.run("docs"))


def test_a_stub_that_release_3310_documented_is_still_understood(env):
    installed = env.snapshot()
    (env.stubs / "ops.pyi").unlink()
    shutil.copy(Path(__file__).with_name("documented_by_3.3.1.0.txt"), env.stubs / "ops.pyi")
    assert "the stubs hold the docs of Paddle 3.3.1\n" in succeed(env.run("doctor"))
    assert "Restored 1 stub " in succeed(env.run("docs", "--undo"))
    assert (env.stubs / "ops.pyi").read_text() == installed["ops.pyi"][0]
