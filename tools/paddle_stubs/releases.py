"""The releases of Paddle that have stubs, and where in the repository those are installed from."""

from __future__ import annotations

from dataclasses import dataclass

from packaging.version import InvalidVersion, Version


@dataclass(frozen=True)
class Release:
    paddles: tuple[str, ...]  # oldest first; the stubs describe the last, and are versioned as it plus one number
    subdirectory: str

    @property
    def described(self) -> str:
        return self.paddles[-1]


RELEASES = (Release(("3.3.0", "3.3.1"), subdirectory=""),)  # newest first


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
