"""The skip lists: findings that are no fault of the stubs, by API and error code, each group with its reason."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gates.examples.findings import Finding
from gates.examples.misses import FOLDER
from harness import baseline
from harness.checkers import CHECKERS

ACCEPT = FOLDER / "accept-skips.toml"
WITNESS = FOLDER / "witness-skips.toml"

Key = tuple[str, str]  # an API, and "checker:code"


@dataclass(frozen=True)
class Verdict:
    unexpected: list[Finding]
    stale: list[Key]

    @property
    def passed(self) -> bool:
        return not self.unexpected and not self.stale


def load(file: Path) -> set[Key]:
    keys: set[Key] = set()
    for entry in baseline.read(file):
        api, _, codes = entry.partition(": ")
        if any(code.partition(":")[0] not in CHECKERS for code in codes.split(" ")):
            raise baseline.BaselineError(f'{file}: write "{entry}" like "paddle.abs: mypy:arg-type ty:invalid-key"')
        keys.update((api, code) for code in codes.split(" "))
    return keys


def judge(
    findings: Sequence[Finding], skipped: Collection[Key], checkers: Collection[str], apis: Collection[str] | None
) -> Verdict:
    """An entry is stale if it matches nothing though its checker and its API were in the run; None is every API."""
    seen = {finding.key for finding in findings}
    in_run = ((api, code) for api, code in skipped if code.split(":")[0] in checkers and (apis is None or api in apis))
    return Verdict([finding for finding in findings if finding.key not in skipped], sorted(set(in_run) - seen))


def entries(keys: Iterable[Key]) -> str:
    """The keys as lines of a skip list."""
    codes = defaultdict(list)
    for api, code in sorted(set(keys)):
        codes[api].append(code)
    return "\n".join(f'    "{api}: {" ".join(found)}",' for api, found in codes.items())
