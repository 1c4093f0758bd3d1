"""Which version of a library the environment has, and what a distribution needs but lacks."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import metadata

from packaging.requirements import Requirement
from packaging.version import Version

from paddle_stubs import releases
from paddle_stubs.installation import Distribution, search_path


def installed(name: str) -> Version | None:
    found = next(iter(metadata.distributions(name=name, path=list(map(str, search_path())))), None)
    return releases.parse(found.version) if found else None


def unmet(distribution: Distribution) -> Iterator[tuple[Requirement, Version | None]]:
    """Each requirement, without its marker, and the version that is installed instead."""
    for required in map(Requirement, distribution.requirements):
        if required.marker and not required.marker.evaluate({"extra": ""}):
            continue
        version, required.marker = installed(required.name), None
        if version is None or not required.specifier.contains(version, prereleases=True):
            yield required, version
