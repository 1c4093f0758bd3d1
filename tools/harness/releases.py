"""Which release of Paddle this environment holds, and which marks hold for it. See paddle_stubs/marks.py."""

from __future__ import annotations

import functools
import importlib.metadata
from collections.abc import Iterable

from paddle_stubs import marks
from paddle_stubs.releases import RELEASES, Release

NEWEST = RELEASES[0]


@functools.cache
def current() -> Release:
    """A Paddle of a line that has no stubs yet is held to the newest."""
    versions = [found.version for found in importlib.metadata.distributions(name="paddlepaddle")]
    return next((each for each in RELEASES for version in versions if version.startswith(f"{each.line}.")), NEWEST)


def holds(mark: str) -> bool:
    """Whether a mark takes in the current release. One that takes in none could never be found stale."""
    if not any(marks.holds(mark, release.line) for release in RELEASES):
        raise ValueError(f"the mark {mark} holds for no release that has stubs")
    return marks.holds(mark, current().line)


def holding(entries: Iterable[str]) -> list[str]:
    """The entries that hold for the current release, without their marks."""
    return [entry for entry, mark in map(marks.split, entries) if holds(mark)]
