"""`make benchmark`: what checking costs with these stubs, as ratios to Paddle's own types in the same run."""

from __future__ import annotations

import argparse
import os
import platform
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks import measure, report, workloads
from harness import environments
from harness.checkers import CHECKERS, CheckerError
from harness.language_server import SERVERS

# The quick checkers need more rounds for a steady figure, and can afford them.
_ROUNDS = {"mypy": 2, "pyright": 2, "pyrefly": 5, "ty": 5}
_CASES = [report.COLD, report.WARM, report.FIRST_COMPLETION, report.NEXT_COMPLETION, *report.SIZES.values()]


def _round(checker: str, python: Path, *, clean: bool) -> Iterator[tuple[str, measure.Cost]]:
    """Every case once, starting from an empty folder. Only mypy keeps a cache there."""
    script = workloads.TRAINING_SCRIPT
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        yield report.COLD, measure.check(checker, python, folder, script, clean=clean)
        if checker == "mypy":
            yield report.WARM, measure.check(checker, python, folder, f"{script}net.eval()\n", clean=clean)
        for size, case in report.SIZES.items():
            yield case, measure.check(checker, python, folder, workloads.expressions(size), clean=clean)
    if checker in SERVERS:
        with tempfile.TemporaryDirectory() as scratch:
            first, following = measure.complete(checker, python, Path(scratch), script)
        yield report.FIRST_COMPLETION, first
        yield report.NEXT_COMPLETION, following


def _compare(checker: str, rounds: int, ours: Path, paddles: Path) -> report.Results:
    costs: dict[tuple[str, Path], list[measure.Cost]] = defaultdict(list)
    for number in range(rounds):
        print(f"{checker}: round {number + 1} of {rounds}", file=sys.stderr)
        for python in (ours, paddles):
            for case, cost in _round(checker, python, clean=python == ours):
                costs[case, python].append(cost)
    return {
        (case, checker): report.Comparison(report.best(costs[case, ours]), report.best(costs[case, paddles]))
        for case, _ in costs
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Exits with 1 if a ratio misses its target.")
    parser.add_argument("--checker", action="append", choices=CHECKERS, help="only this one; may be repeated")
    parser.add_argument("--rounds", type=int, help="how often each case runs; the least cost counts")
    args = parser.parse_args()
    if args.rounds is not None and args.rounds < 1:
        parser.error("--rounds must be at least 1")
    ours, paddles = environments.with_stubs("benchmark", *environments.RUNTIME), environments.baseline()
    results: dict[tuple[str, str], report.Comparison] = {}
    try:
        for checker in args.checker or CHECKERS:
            results |= _compare(checker, args.rounds or _ROUNDS[checker], ours, paddles)
    except CheckerError as error:
        print(error, file=sys.stderr)
        return 2
    results = dict(sorted(results.items(), key=lambda item: _CASES.index(item[0][0])))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}.")
    print("Each cell is: these stubs / Paddle's own types = **ratio** (target).\n")
    print(report.markdown(results))
    misses = list(report.misses(results))
    for miss in misses:
        print(f"missed: {miss}", file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
