"""The known differences between the stubs and the runtime, each with its reason."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from gates.stubtest.comparison import Finding
from harness import baseline

FILE = Path(__file__).with_name("allowlist.toml")


@dataclass(frozen=True)
class Entry:
    """Excuses one kind of finding for one name, so that any other fault of that name still shows."""

    name: str
    message: str

    def covers(self, finding: Finding) -> bool:
        return finding.name == self.name and self.message in finding.message


def read(file: Path = FILE) -> list[Entry]:
    entries = [Entry(*entry.partition(": ")[::2]) for entry in baseline.read(file)]
    if vague := [entry.name for entry in entries if not entry.message.strip()]:
        raise baseline.BaselineError(f'{file}: {vague[0]} needs a part of its message, as in "NAME: is not a type"')
    return entries


def problems(findings: Collection[Finding], entries: Collection[Entry]) -> list[str]:
    """The findings that no entry covers, then the entries that cover none."""
    return [
        *(str(finding) for finding in findings if not any(entry.covers(finding) for entry in entries)),
        *(f"unused allowlist entry: {e.name} ({e.message})" for e in entries if not any(map(e.covers, findings))),
    ]
