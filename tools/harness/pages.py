"""Let a command write what it measures into a page of the manual, between two marks that name it.

<!-- make coverage: totals -->
| ... |
<!-- end -->
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from harness.environments import ROOT
from harness.releases import current

DOCS = ROOT / "docs"
END = "<!-- end -->"


def write(page: Path, region: str, text: str) -> None:
    """Put `text` in the place of what stands between `<!-- region -->` and the next `<!-- end -->`."""
    if not current().is_newest:  # the manual's figures are those of the newest release
        return
    start, old = f"<!-- {region} -->", page.read_text("utf-8")
    found = list(re.finditer(rf"{re.escape(start)}\n((?:(?!<!--).)*){END}", old, re.S))
    if len(found) != 1:
        raise ValueError(f"{page} needs exactly one line `{start}`, with `{END}` as the next mark")
    page.write_text(f"{old[: found[0].start(1)]}{text.strip()}\n{old[found[0].end(1) :]}", "utf-8")


def table(header: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1) -> str:
    """A Markdown table. The first `labels` columns are text, and the others are figures, aligned right."""
    lines = [f"| {' | '.join(_cell(cell) for cell in row)} |" for row in [header, *rows]]
    lines.insert(1, "|" + "---|" * labels + "---:|" * (len(header) - labels))
    return "\n".join(lines)


def _cell(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else " ".join(str(value).split()).replace("|", r"\|")
