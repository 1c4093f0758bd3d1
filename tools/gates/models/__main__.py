"""Measure `check-model` on published models, as they are and with planted faults.

It fails if a published model is misjudged, or if too few faults of some group are found at their line. A full run
writes its table into the manual.
"""

from __future__ import annotations

import argparse
import os
import sys

from gates.models import measure, slips, subjects
from harness import pages, worker
from paddle_stubs.model import launch

SLIPS_EACH = 4
# A row of the table -> its labels, and the share that has to be right.
GROUPS = {
    "Sound models with no finding": ([measure.SOUND], 1),
    "Models that fail in plain Paddle, reported": ([measure.BROKEN], 1),
    "Planted mistakes of shape and dtype, found at the right line": (slips.RAISING, 0.95),
    "Planted mixing of samples": (["samples-mix"], 0.9),
    "Planted dropout": (["eval-dropout"], 0.9),
    "Planted cuts of the gradient": (["gradient-cut"], 0.9),
    "Planted in-place ops that the export loses": ([slips.LOST], 1),
}
MODULES = {
    subjects.VISION: subjects.VISION,
    subjects.SEGMENTERS: subjects.PADDLESEG.replace("==", " "),
    subjects.CLASSIFIERS: subjects.PADDLECLAS.replace("==", " "),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="make models", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the models whose MODULE:NAME this matches")
    parser.add_argument(
        "--slips", type=int, default=SLIPS_EACH, help="of shape and dtype in each model; 0 plants nothing"
    )
    parser.add_argument("--list", action="store_true", help="print every finding, not only the wrong ones")
    args = parser.parse_args()
    os.environ.update(launch.speed_settings())
    verdicts = worker.call(measure.measure, subjects.install(), args.pattern, args.slips)
    if not verdicts:
        parser.error(f"no model matches {args.pattern}")
    for verdict in verdicts:
        if not verdict.right or verdict.label == measure.BROKEN or (args.list and verdict.said):
            print(
                f"{'right' if verdict.right else 'WRONG'}: {verdict.name} ({verdict.label}): {verdict.said or 'quiet'}"
            )
    rows, passed = [], True
    for title, (labels, share) in GROUPS.items():
        marks = [[each.right for each in verdicts if each.label in labels and each.module == name] for name in MODULES]
        rows.append([title, *(f"{sum(rights)} of {len(rights)}" if rights else "" for rights in marks)])
        passed &= sum(map(sum, marks)) >= share * sum(map(len, marks))
    print(table := pages.table(["", *MODULES.values()], rows))
    if not args.pattern and args.slips == SLIPS_EACH:
        pages.write(pages.DOCS / "check-model.md", "make models", table)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
