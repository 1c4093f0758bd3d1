"""A committed list of a gate's exact misses, in groups that each have a reason.

    [[known]]
    reason = "The result depends on the data."
    entries = ["paddle.load"]

A gate fails when it finds a miss that is not listed, and when a listed one has gone. An entry may be marked
with the releases that it holds for; see paddle_stubs/marks.py. Every gate keeps its lists in this format.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterable
from pathlib import Path

from harness.releases import holding


class BaselineError(ValueError):
    """A baseline is not well formed."""


def read(file: Path) -> dict[str, str]:
    """Each entry with its reason."""
    reasons: dict[str, str] = {}
    try:
        document = tomllib.loads(file.read_text("utf-8"))
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise BaselineError(f"cannot read {file}: {error}") from None
    if other := document.keys() - {"known"}:
        raise BaselineError(f"{file}: only [[known]] groups belong here, not {', '.join(sorted(other))}")
    for group in document.get("known", []):
        if set(group) != {"reason", "entries"} or not group["reason"].strip() or not group["entries"]:
            raise BaselineError(f"{file}: a [[known]] needs a `reason` and some `entries`, and nothing else: {group}")
        for entry in holding(group["entries"]):
            if entry in reasons:
                raise BaselineError(f"{file}: {entry} is listed twice")
            reasons[entry] = group["reason"]
    return reasons


def differences(found: Iterable[str], file: Path) -> list[str]:
    """One line for each miss that `file` lacks, and for each of its entries that was not found."""
    misses, known = set(found), read(file).keys()
    return [
        *(f"new, not in {file.name}: {entry}" for entry in sorted(misses - known)),
        *(f"gone, remove it from {file.name}: {entry}" for entry in sorted(known - misses)),
    ]
