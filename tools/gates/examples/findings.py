"""A disagreement between the types and an example."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass

from gates.examples.examples import Example


@dataclass(frozen=True)
class Finding:
    example: Example
    checker: str
    code: str
    line: str
    message: str
    place: str = ""  # what a list of misses knows it by

    @property
    def key(self) -> tuple[str, str]:
        """What a skip list knows it by."""
        return self.example.api, f"{self.checker}:{self.code}"

    def __str__(self) -> str:
        details = f"> {textwrap.shorten(self.line, 240)}\n{self.message}"
        return f"{self.example} [{self.key[1]}]\n{textwrap.indent(details, '    ')}"
