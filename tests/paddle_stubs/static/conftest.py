import pytest

from harness.environments import INSTALLED_STUBS
from paddle_stubs.static.stubs import Stubs


@pytest.fixture(scope="session")
def stubs():
    return Stubs(INSTALLED_STUBS)
