"""Swap one argument at a time in calls that run, and hold the stubs to the outcome in both directions."""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from gates.arguments import declared, measure, misses, programs
from gates.arguments.declared import Declared
from generator import verdicts
from generator.verdicts import Entry
from harness import baseline, pages, worker

BASELINE = Path(__file__).with_name("baseline.toml")
PAGE = pages.DOCS / "maintainers" / "arguments.md"
SHARE = 0.08


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m gates.arguments", description=__doc__)
    parser.add_argument("names", nargs="*", help="measure these functions, classes or modules, by their stubs' paths")
    parser.add_argument("--all", action="store_true", help="measure everything, not a share of the table")
    parser.add_argument("--seed", type=int, default=0, help="which share to measure")
    parser.add_argument("--write", action="store_true", help="write the table: all of it, unless some are named")
    parser.add_argument("--page", action="store_true", help="write the figures into the manual")
    return parser.parse_args()


def _named(names: Sequence[str], stubs: Declared) -> set[str]:
    found = {name: {f for f in stubs.functions if f"{f}.".startswith(f"{name}.")} for name in names}
    if unknown := [name for name, functions in found.items() if not functions]:
        raise LookupError(f"no stub defines {', '.join(unknown)}; give a path such as paddle.tensor.math.clip")
    return set().union(*found.values())


def _programs_of(functions: set[str], table: Mapping[str, Entry], with_new: bool) -> dict[str, str]:
    """The programs in which they were measured; `with_new`, also the samples and the examples that are named so."""
    listed = {program for function in functions for program in table.get(function, Entry()).programs}
    names = {function.removesuffix(".__init__").rpartition(".")[2] for function in functions}

    def is_new(program: str) -> bool:
        return programs.is_sample(program) or program.partition(" ")[0].rstrip(",").rpartition(".")[2] in names

    return {name: source for name, source in programs.load().items() if name in listed or (with_new and is_new(name))}


def _run(args: argparse.Namespace) -> list[str]:
    stubs, table = declared.load(), verdicts.read()
    if args.names or not (args.all or args.write):
        share = random.Random(args.seed).sample(sorted(table), round(len(table) * SHARE))
        chosen = _named(args.names, stubs) if args.names else set(share)
        measured = measure.measure(_programs_of(chosen, table, with_new=bool(args.names)), stubs, chosen)
    else:
        chosen, measured = set(table), measure.measure(programs.load(), stubs)
    print(f"measured {len(measured):,} functions; the table has {len(table):,}")
    if args.write:
        verdicts.write({name: entry for name, entry in table.items() if name not in chosen} | measured)
        print(f"wrote {verdicts.TABLE.name}: run `make stubs`")
        return []
    print(figures := misses.figures(table, stubs))
    if args.page:
        pages.write(PAGE, "make arguments: swaps", figures)
    return [
        *misses.changes({name: table[name] for name in chosen & table.keys()}, measured),
        *baseline.differences(misses.misses(table, stubs), BASELINE),
    ]


def main() -> int:
    try:
        problems = _run(_arguments())
    except (LookupError, ValueError, worker.WorkerError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for problem in problems:
        print(problem)
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
