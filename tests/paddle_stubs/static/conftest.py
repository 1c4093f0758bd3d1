import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from harness.environments import INSTALLED_STUBS
from paddle_stubs.cli import main
from paddle_stubs.static.stubs import Stubs


@pytest.fixture(scope="session")
def stubs():
    return Stubs(INSTALLED_STUBS)


@pytest.fixture(scope="session")
def run_on_paddle(tmp_path_factory):
    """What run_cases.py makes of the paths."""

    def run(paths):
        here, folder = Path(__file__).parent, tmp_path_factory.mktemp("runs")
        command = [sys.executable, "-B", here / "run_cases.py", folder / "outcome.json", *paths]
        environment = os.environ | {"PYTHONPATH": str(here.parents[2] / "tools"), "OMP_NUM_THREADS": "1"}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=900)
        assert done.returncode == 0, done.stderr[-2000:]
        return json.loads((folder / "outcome.json").read_text())

    return run


@pytest.fixture
def check(tmp_path, monkeypatch, capsys, stubs):
    """Write the files, run the command on the arguments, and give its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Stubs, "installed", lambda: stubs)  # read once for all tests

    def run(files, *arguments):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["check-static", *(arguments or files)])
        return status, *capsys.readouterr()

    return run
