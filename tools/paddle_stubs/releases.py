"""The releases of Paddle that have stubs, and where in the repository those are installed from."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from packaging.version import InvalidVersion, Version


@dataclass(frozen=True)
class Release:
    paddles: tuple[str, ...]  # oldest first; the stubs describe the last, and are versioned as it plus one number
    is_newest: bool

    @property
    def described(self) -> str:
        return self.paddles[-1]

    @property
    def line(self) -> str:
        return self.described.rpartition(".")[0]

    @property
    def subdirectory(self) -> str:
        return "" if self.is_newest else f"releases/{self.line}"


TABLE = Path(__file__).with_name("releases.txt")  # a row for each line of Paddle, the newest first
RELEASES = tuple(Release(tuple(row.split()), not n) for n, row in enumerate(TABLE.read_text("utf-8").splitlines()))


def parse(version: str | None) -> Version | None:
    """None for what names no release, such as the 0.0.0 of a build from source."""
    try:
        parsed = Version(version or "")
    except InvalidVersion:
        return None
    return parsed if any(parsed.release) else None


def fitting(paddle: Version) -> Release | None:
    """The stubs for a Paddle. Builds such as 3.3.1.post126 and 3.3.1+cu126 fit as their release; previews do not."""
    if paddle.is_prerelease:
        return None
    return next((each for each in RELEASES if Version(paddle.base_version) in map(Version, each.paddles)), None)


def of_stubs(version: str | None) -> Release:
    """The row that stubs of this version belong to. The newest stands in where that is not known."""
    described = (version or "").split(".")[:3]
    return next((each for each in RELEASES if each.described.split(".") == described), RELEASES[0])
