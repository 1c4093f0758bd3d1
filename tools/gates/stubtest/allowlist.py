"""The known differences between the stubs and the runtime, each with its reason."""

from __future__ import annotations

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from gates.stubtest.comparison import Finding
from harness.releases import holding

FILE = Path(__file__).with_name("allowlist.toml")


class AllowlistError(ValueError):
    """The allowlist is not well formed."""


@dataclass(frozen=True)
class Entry:
    """Excuses one kind of finding for one name, so that any other fault of that name still shows."""

    name: str
    message: str

    def covers(self, finding: Finding) -> bool:
        return finding.name == self.name and self.message in finding.message


def read(file: Path = FILE) -> list[Entry]:
    try:
        groups = tomllib.loads(file.read_text(encoding="utf-8")).get("allow", [])
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise AllowlistError(f"cannot read {file}: {error}") from None
    for number, group in enumerate(groups, 1):
        if set(group) != {"reason", "message", "names"} or not all(group.values()):
            raise AllowlistError(f"{file}: group {number} must have a reason, a message and names, and no other key")
    return [Entry(name, group["message"]) for group in groups for name in holding(group["names"])]


def problems(findings: Collection[Finding], entries: Collection[Entry]) -> list[str]:
    """The findings that no entry covers, then the entries that cover none."""
    return [
        *(str(finding) for finding in findings if not any(entry.covers(finding) for entry in entries)),
        *(f"unused allowlist entry: {e.name} ({e.message})" for e in entries if not any(map(e.covers, findings))),
    ]
