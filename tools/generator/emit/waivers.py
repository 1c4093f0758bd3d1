"""Checks that a generated stub has to switch off, because it mirrors something that Paddle's classes really do."""

from __future__ import annotations

import tomllib
from functools import cache

from generator.inputs import INPUTS

TABLE = INPUTS / "waivers.toml"
PREFIXES = ("# mypy: disable-error-code=", "# pyright: report")


@cache
def waived() -> dict[str, dict[str, str]]:
    """For each module, the waived codes with their reasons."""
    found: dict[str, dict[str, str]] = {}
    for code, waiver in tomllib.loads(TABLE.read_text(encoding="utf-8")).items():
        for module in waiver["modules"]:
            found.setdefault(module, {})[code] = waiver["reason"]
    return found


def directives(module: str) -> list[str]:
    codes = waived().get(module, {})
    for_mypy = ", ".join(code for code in codes if not code.startswith("report"))
    return [
        *(f"# {reason}" for reason in dict.fromkeys(codes.values())),
        *([f'# mypy: disable-error-code="{for_mypy}"'] if for_mypy else []),
        *(f"# pyright: {code}=false" for code in codes if code.startswith("report")),
    ]
