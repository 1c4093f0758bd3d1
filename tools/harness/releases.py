"""Which release of Paddle this environment holds, and the marks that say for which releases something is true.

A mark is a version specifier on lines of Paddle, such as `<3.1` or `>=3.0,!=3.2`. An entry of a baseline or a skip list
may end in one, after a semicolon: `"paddle.load; <3.1"`. An entry without a mark holds for all.
"""

from __future__ import annotations

import functools
import importlib.metadata
import re
from collections.abc import Iterable

from packaging.specifiers import SpecifierSet

from paddle_stubs.releases import RELEASES, Release

NEWEST = RELEASES[0]

_MARKED = re.compile(r"(.*); ([<>=!][<>=!,.\d]+)", re.S)


@functools.cache
def current() -> Release:
    """A Paddle of a line that has no stubs yet is held to the newest."""
    versions = [found.version for found in importlib.metadata.distributions(name="paddlepaddle")]
    return next((each for each in RELEASES for version in versions if version.startswith(f"{each.line}.")), NEWEST)


def holds(mark: str) -> bool:
    """Whether a mark takes in the current release. One that takes in none could never be found stale."""
    lines = list(SpecifierSet(mark).filter(release.line for release in RELEASES))
    if not lines:
        raise ValueError(f"the mark {mark} holds for no release that has stubs")
    return current().line in lines


def holding(entries: Iterable[str]) -> list[str]:
    """The entries that hold for the current release, without their marks."""
    split = ((found[1], found[2]) if (found := _MARKED.fullmatch(entry)) else (entry, "") for entry in entries)
    return [entry for entry, mark in split if holds(mark)]
