"""hatchling, with one setting: `--config-settings=paddle=3.1` builds the wheel for that line of Paddle instead.

pre-commit always installs the root of a repository, so this is how its hooks get the stubs of an older line.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hatchling import build
from hatchling.build import (  # noqa: F401
    build_editable,
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
)


@contextmanager
def _in_release(settings: dict[str, Any] | None) -> Iterator[None]:
    root, rows = Path.cwd(), Path("tools/paddle_stubs/releases.txt").read_text("utf-8").splitlines()
    lines = [row.split()[0].rpartition(".")[0] for row in rows]
    line = (settings or {}).get("paddle", lines[0])
    if line not in lines:
        raise SystemExit(f"error: no stubs for Paddle {line}: the lines are {', '.join(lines)}")
    os.chdir(root if line == lines[0] else root / "releases" / line)
    try:
        yield
    finally:
        os.chdir(root)


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    with _in_release(config_settings):
        return build.get_requires_for_build_wheel()


def build_wheel(
    wheel_directory: str, config_settings: dict[str, Any] | None = None, metadata_directory: str | None = None
) -> str:
    folder = os.path.abspath(wheel_directory)
    with _in_release(config_settings):
        return build.build_wheel(folder)
