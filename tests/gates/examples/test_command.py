"""The command, on the installed stubs and a few of Paddle's examples."""

import pytest

from gates.examples import misses, skips
from gates.examples.__main__ import main


@pytest.fixture
def skip_list(tmp_path, monkeypatch):
    file = tmp_path / "skips.toml"
    file.touch()
    monkeypatch.setattr(skips, "ACCEPT", file)
    monkeypatch.setattr(skips, "WITNESS", file)
    return file


def test_a_finding_fails_until_it_is_listed(skip_list, capsys):
    command = ["accept", "paddle.jit.ignore_module", "--checker", "ty"]
    entry = '"paddle.jit.ignore_module: ty:import-not-found",'
    assert main(command) == 1
    assert entry in capsys.readouterr().out
    skip_list.write_text(f'[[known]]\nreason = "not installed"\nentries = [{entry}]')
    assert main(command) == 0


def test_a_stale_entry_fails(skip_list, capsys):
    skip_list.write_text('[[known]]\nreason = "once"\nentries = ["paddle.topk: ty:invalid-argument-type"]')
    assert main(["accept", "--skipped", "--checker", "ty"]) == 1
    assert 'Stale, to be removed from skips.toml:\n    "paddle.topk: ty:' in capsys.readouterr().out


def test_witness_does_not_pass_on_nothing(skip_list, capsys):
    assert main(["witness", "paddle.hub.load", "--checker", "mypy"]) == 1
    assert "at least one example must run" in capsys.readouterr().out


def test_an_unknown_api_is_bad_use(capsys):
    assert main(["accept", "paddle.topkk"]) == 2
    assert capsys.readouterr().err == "error: no public API with an example is named paddle.topkk\n"


def test_an_example_that_does_not_run_must_be_listed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(misses, "NOT_RUNNING", tmp_path / "none.toml")
    misses.NOT_RUNNING.touch()
    assert main(["witness", "paddle.jit.ignore_module", "--checker", "mypy"]) == 1
    shown = capsys.readouterr().out
    assert "paddle.jit.ignore_module did not run: ModuleNotFoundError" in shown
    assert "new, not in none.toml: paddle.jit.ignore_module" in shown
