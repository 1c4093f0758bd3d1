from collections.abc import Iterator
from pathlib import Path

import pytest

import paddle


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Paddle writes logs and checkpoints into the current folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def static_graph() -> Iterator[None]:
    """Static mode, with default programs of the test's own."""
    paddle.enable_static()
    try:
        with paddle.static.program_guard(paddle.static.Program(), paddle.static.Program()):
            yield
    finally:
        paddle.disable_static()
