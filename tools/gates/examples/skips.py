"""The skip lists: findings that are no fault of the stubs, by API and error code, each group with its reason."""

from __future__ import annotations

import json
import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gates.examples.findings import Finding
from gates.examples.misses import FOLDER
from harness.checkers import CHECKERS
from harness.releases import holding

ACCEPT = FOLDER / "accept-skips.toml"
WITNESS = FOLDER / "witness-skips.toml"

Key = tuple[str, str]  # an API, and "checker:code"


class SkipListError(ValueError):
    """A skip list is malformed."""


@dataclass(frozen=True)
class Verdict:
    unexpected: list[Finding]
    stale: list[Key]

    @property
    def passed(self) -> bool:
        return not self.unexpected and not self.stale


def load(file: Path) -> set[Key]:
    try:
        document = tomllib.loads(file.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise SkipListError(f"{file}: {error}") from error
    keys: set[Key] = set()
    for name, group in document.items():
        if not isinstance(group, dict) or not group.pop("reason", None) or not group:
            raise SkipListError(f"{file}: [{name}] needs a reason and at least one API")
        for api, codes in group.items():
            if not isinstance(codes, list) or not codes or any(str(c).split(":")[0] not in CHECKERS for c in codes):
                raise SkipListError(f'{file}: [{name}] {api} needs a list like ["mypy:arg-type"]')
            keys.update((name, code) for name in holding([api]) for code in codes)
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
    return "\n".join(f'"{api}" = {json.dumps(found)}' for api, found in codes.items())
