import os
import re
import subprocess

import pytest

from harness.environments import BIN, ROOT


@pytest.fixture(scope="session")
def blocks():
    """The fenced blocks of one language on a page of the manual."""
    return lambda page, language: re.findall(
        rf"^```{language}\n(.*?)^```$", (ROOT / "docs" / page).read_text("utf-8"), re.M | re.S
    )


@pytest.fixture
def shell(tmp_path):
    """Runs lines in `tmp_path` until one fails, with the development tools on the path, and gives all output."""

    def run(script, status=0, **variables):
        kept = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
        variables = kept | {"PATH": f"{BIN}{os.pathsep}{kept['PATH']}"} | variables
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=variables, timeout=900, check=False, **streams)
        assert done.returncode == status, done.stdout
        return done.stdout

    return run
