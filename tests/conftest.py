import pytest
from numpy._core._multiarray_umath import __cpu_features__


def pytest_configure(config):
    config.addinivalue_line("markers", "processor(feature): skip without this feature, as NumPy names it")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("processor"):
        if not __cpu_features__[mark.args[0]]:
            pytest.skip(f"Paddle's kernel needs a processor with {mark.args[0]}, and would kill the process")
