"""`make benchmark`: what checking costs with these stubs, as ratios to Paddle's own types in the same run."""

from __future__ import annotations

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import cases, report
from benchmarks.measure import Bench
from harness import environments, pages
from harness.checkers import CHECKERS, CheckerError

_PAGE = pages.DOCS / "maintainers" / "speed.md"


def _measure(checker: str, names: list[str], rounds: int | None, ours: Path, paddles: Path) -> list[report.Row]:
    rows: list[report.Row] = []
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        benches = Bench(checker, ours, Path(first), clean=True), Bench(checker, paddles, Path(second), clean=False)
        for name, case in cases.CASES.items():
            if name in names and checker in case.rounds:
                print(f"{checker}: {name}", file=sys.stderr)
                rows += cases.compare(case, *benches, rounds or case.rounds[checker])
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"Exits with 1 if a ratio misses its target. A whole run rewrites {_PAGE.name}."
    )
    parser.add_argument("--checker", action="append", choices=CHECKERS, help="only this one; may be repeated")
    parser.add_argument("--case", action="append", choices=cases.CASES, help="only this one; may be repeated")
    parser.add_argument("--rounds", type=int, help="how often each case runs, in place of its own number")
    args = parser.parse_args()
    if args.rounds is not None and args.rounds < 1:
        parser.error("--rounds must be at least 1")
    ours, paddles = environments.with_stubs("benchmark", *environments.RUNTIME), environments.baseline()
    rows: list[report.Row] = []
    try:
        for checker in args.checker or CHECKERS:
            rows += _measure(checker, args.case or list(cases.CASES), args.rounds, ours, paddles)
    except CheckerError as error:
        print(error, file=sys.stderr)
        return 2
    if not rows:
        parser.error("none of these cases applies to these checkers")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}."
    text = f"{machine}\n\n{report.markdown(rows)}"
    print(text)
    if not (args.checker or args.case):
        pages.write(_PAGE, "make benchmark", text)
    misses = list(report.misses(rows))
    for miss in misses:
        print(f"missed: {miss}", file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
