"""Measure `check-model` on paddle.vision.models and paddleseg, as they are and with planted slips.

It fails if a sound model gets a finding, or if fewer than 95% of the slips are found at their line. A full run
writes its table into the manual.
"""

from __future__ import annotations

import argparse
import sys

from gates.models import measure, subjects
from harness import pages, worker

SLIPS_EACH = 4
SHARE = 0.95


def main() -> int:
    parser = argparse.ArgumentParser(prog="make models", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the models whose MODULE:NAME this matches")
    parser.add_argument("--slips", type=int, default=SLIPS_EACH, help="how many to plant in each model")
    parser.add_argument("--list", action="store_true", help="print every finding, not only the wrong ones")
    args = parser.parse_args()
    verdicts = worker.call(measure.measure, subjects.install(), args.pattern, args.slips)
    if not verdicts:
        parser.error(f"no model matches {args.pattern}")
    for verdict in verdicts:
        if not verdict.right or verdict.label == "does not export" or (args.list and verdict.said):
            print(
                f"{'right' if verdict.right else 'WRONG'}: {verdict.name} ({verdict.label}): {verdict.said or 'quiet'}"
            )
    groups = {
        "Sound models with no finding": [each for each in verdicts if each.label == "sound"],
        "Models that fail in plain Paddle, reported": [each for each in verdicts if each.label == "does not export"],
        "Slips found at the right line": [each for each in verdicts if each.label not in ("sound", "does not export")],
    }
    modules = {
        "paddle.vision.models": "paddle.vision.models",
        "paddleseg.models": subjects.PADDLESEG.replace("==", " "),
    }
    rows = []
    for title, group in groups.items():
        marks = [[each.right for each in group if each.module == module] for module in modules]
        rows.append([title, *(f"{sum(rights)} of {len(rights)}" for rights in marks)])
    print(table := pages.table(["", *modules.values()], rows))
    if not args.pattern and args.slips == SLIPS_EACH:
        pages.write(pages.DOCS / "check-model.md", "make models", table)
    sound, _, slips = ([each.right for each in group] for group in groups.values())
    return 0 if all(sound) and sum(slips) >= SHARE * len(slips) else 1


if __name__ == "__main__":
    sys.exit(main())
