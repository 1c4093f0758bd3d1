"""Swap one argument at a time in calls that run, and hold the stubs to the outcome in both directions."""

from __future__ import annotations

import argparse
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from gates.arguments import declared, measure, misses, programs, shares
from gates.arguments.declared import Declared
from generator.inputs import kinds
from harness import baseline, pages, worker

BASELINE = Path(__file__).with_name("baseline.toml")
PAGE = pages.DOCS / "maintainers" / "arguments.md"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m gates.arguments", description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("names", nargs="*", default=[], help="functions, classes or modules, by their stubs' paths")
    which.add_argument("--all", action="store_true", help="every function, and write the figures into the manual")
    which.add_argument("--share", type=int, choices=range(shares.COUNT), help="this share, not that of the commit")
    return parser.parse_args()


def _named(names: Sequence[str], stubs: Declared) -> Callable[[str], bool]:
    if unknown := [name for name in names if not any(f"{f}.".startswith(f"{name}.") for f in stubs.functions)]:
        raise LookupError(f"no stub defines {', '.join(unknown)}; give a path such as paddle.tensor.math.clip")
    return lambda label: any(f"paddle.{label}.".startswith(f"{name}.") for name in names)


def _run(args: argparse.Namespace) -> list[str]:
    stubs = declared.load()
    if args.names or args.all:
        is_chosen = _named(args.names or ["paddle"], stubs)
    else:
        share = shares.of_this_commit() if args.share is None else args.share
        print(f"share {share} of {shares.COUNT}; `--share {share}` measures it again")
        is_chosen = shares.test(share)
    chosen = {function for function in stubs.functions if is_chosen(kinds.label(function))}
    measured = measure.measure(programs.load(), stubs, chosen)
    figures = misses.figures(measured, stubs)
    print(f"measured {len(measured):,} functions\n{figures}")
    if args.all:
        pages.write(PAGE, "make arguments: swaps", figures)
    unjudged = misses.unjudged(baseline.read(BASELINE), measured, is_chosen)
    return baseline.differences([*misses.misses(measured, stubs), *unjudged], BASELINE)


def main() -> int:
    try:
        problems = _run(_arguments())
    except (LookupError, ValueError, worker.WorkerError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for problem in problems:
        print(problem)
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
