"""Hold the messages about common slips against the list of those that do not name their culprit."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from gates.messages import slips
from harness import baseline, environments, pages, worker

PAGE = pages.DOCS / "maintainers" / "messages.md"
LONGEST = 2  # times what mypy prints with Paddle's own types


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gates.messages", description=__doc__)
    parser.add_argument(
        "--table", action="store_true", help="also ask pyright about Paddle's own types; write the table"
    )
    options = parser.parse_args()
    culprits = slips.culprits()
    own = slips.judge(culprits, environments.baseline(), slips.JUDGES if options.table else ["mypy"])
    ours = slips.judge(culprits, Path(sys.executable), slips.JUDGES)
    problems = [f"runs, so it is no slip: {statement}" for statement in worker.call(slips.running, list(culprits))]
    misses = [f"{checker}: {statement}" for checker, statements in ours.unnamed.items() for statement in statements]
    problems += baseline.differences(misses, Path(__file__).with_name("unnamed.toml"))
    if ours.printed > LONGEST * own.printed:
        problems.append(f"mypy prints {ours.printed:,} characters, more than {LONGEST} times {own.printed:,}")
    if options.table:
        rows = [
            (types, *(len(culprits) - len(found.unnamed[checker]) for checker in slips.JUDGES), found.printed)
            for types, found in (("Paddle's own types", own), ("paddle-stubs", ours))
        ]
        table = pages.table(
            [f"of {len(culprits)} mistakes", "named by mypy", "named by pyright", "characters from mypy"], rows
        )
        pages.write(PAGE, "make messages ARGS=--table", table)
        print(table)
    print(*problems, f"Messages: {len(problems)} problems", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
