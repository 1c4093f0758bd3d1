"""The exact lists of what Witness and Slips miss.

An entry that depends on the checker holds for both, unless it ends in the name of one: `paddle.load in paddle.save
(mypy)`. What follows ` in ` is the API whose example shows the miss.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from gates.examples.findings import Finding
from harness import baseline

FOLDER = Path(__file__).parent / "baselines"
NOT_RUNNING = FOLDER / "not-running.toml"
SLIPS = FOLDER / "slips.toml"
UNWITNESSED = FOLDER / "unwitnessed.toml"
VAGUE = FOLDER / "vague.toml"

WITNESSES = ("mypy", "pyright")  # the checkers whose printed types we can read


def differences(
    findings: Sequence[Finding], file: Path, checkers: Collection[str], apis: Collection[str] | None
) -> list[str]:
    """What to add to `file` and to remove. An entry stands if its checker or API was not tried; None is every API."""
    missing: dict[str, set[str]] = defaultdict(set)
    for entry in baseline.read(file):
        only = next((checker for checker in WITNESSES if entry.endswith(f" ({checker})")), None)
        place = entry.removesuffix(f" ({only})")
        tried = checkers if apis is None or place.rpartition(" in ")[2] in apis else ()
        missing[place] |= set([only] if only else WITNESSES).difference(tried)
    for finding in findings:
        missing[finding.place].add(finding.checker)
    entries = (place if len(by) > 1 else f"{place} ({by.pop()})" for place, by in missing.items() if by)
    return baseline.differences(entries, file)
