import pytest

from gates.examples import examples
from gates.examples.api import Api
from harness import cache


@pytest.fixture(autouse=True, scope="module")
def _own_cache(tmp_path_factory):
    """Apart from the cache of the gates, which may be running."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache, "FOLDER", tmp_path_factory.getbasetemp() / "cache")
        yield


@pytest.fixture(scope="session")
def example():
    """Make the example of an API from lines of code."""

    def make(*lines, api="paddle.thing"):
        (made,) = examples.extract([Api((api,), True, "\n".join(f">>> {line}" for line in lines))])
        return made

    return make
