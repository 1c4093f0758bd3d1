import gc
import os
import subprocess
from pathlib import Path

import pytest
from numpy._core._multiarray_umath import __cpu_features__

from harness.environments import BIN


def pytest_configure(config):
    config.addinivalue_line("markers", "processor(feature): skip without this feature, as NumPy names it")


def pytest_collection_finish():
    """Or the collector scans Paddle's modules and the tests' syntax trees again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("processor"):
        if not __cpu_features__[mark.args[0]]:
            pytest.skip(f"Paddle's kernel needs a processor with {mark.args[0]}, and would kill the process")


@pytest.fixture(scope="session")
def python39():
    """None if neither uv nor pyenv knows of one."""
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    for request in [*pyenv.glob("versions/3.9.*/bin/python"), "3.9"]:
        command = [BIN / "uv", "python", "find", "--no-project", "--system", request]
        if found := subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip():
            return found
    return None
