"""Enter a new release of Paddle in the table of releases and in the project file: the first step of `make follow`."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from packaging.version import Version

from harness.environments import ROOT
from paddle_stubs.releases import TABLE


def follow(paddle: str, table: Path, project: Path) -> None:
    if not re.fullmatch(r"\d+\.\d+\.\d+", paddle):
        raise ValueError(f"{paddle} is no final release such as 3.4.0")
    known = table.read_text("utf-8").split()
    if paddle in known:  # as when the command is run again after some mends
        return
    lines: dict[tuple[int, ...], list[str]] = {}
    for each in sorted([*known, paddle], key=Version):
        lines.setdefault(Version(each).release[:2], []).append(each)
    rows = list(reversed(lines.values()))
    newest = rows[0][-1]
    # All releases share the last number, so it never starts again.
    text = re.sub(
        r'(?m)^version = ".*\.(\d+)"$',
        lambda old: f'version = "{newest}.{int(old[1]) + 1}"',
        project.read_text("utf-8"),
    )
    project.write_text(re.sub(r'"paddlepaddle==[\d.]+"', f'"paddlepaddle=={newest}"', text), "utf-8")
    table.write_text("".join(f"{' '.join(row)}\n" for row in rows), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m generator.follow", description=__doc__)
    parser.add_argument("paddle", help="its version, such as 3.4.0")
    try:
        follow(parser.parse_args().paddle, TABLE, ROOT / "pyproject.toml")
    except ValueError as error:
        parser.error(str(error))
