"""Hold the messages about mistakes against the list of those that are too long, or do not name their culprit."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from gates.messages import overloaded, slips
from harness import baseline, environments, pages, worker

PAGE = pages.DOCS / "maintainers" / "messages.md"
LONGEST = 2  # times what mypy prints with Paddle's own types


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gates.messages", description=__doc__)
    parser.add_argument(
        "--table", action="store_true", help="also ask pyright about Paddle's own types; write the table"
    )
    options = parser.parse_args()
    common, generated = slips.culprits(), list(overloaded.mistakes())
    own = slips.judge(common, generated, environments.baseline(), slips.JUDGES if options.table else ["mypy"])
    ours = slips.judge(common, generated, Path(sys.executable), slips.JUDGES)
    running = worker.call(slips.running, [*common, *generated])
    problems = [f"runs, so it is no mistake: {statement}" for statement in running if statement in common]
    misses = [f"{checker}: {statement}" for checker, statements in ours.unnamed.items() for statement in statements]
    groups = {"common mistakes": list(common)} | {
        group: [statement for statement in generated if word in statement and statement not in running]
        for group, word in overloaded.GROUPS.items()
    }
    lengths = []
    for group, statements in groups.items():
        theirs, printed = (sum(found.printed[statement] for statement in statements) for found in (own, ours))
        worst = max(statements, key=ours.printed.__getitem__)
        lengths.append((group, len(statements), theirs, printed, f"`{worst}`: {ours.printed[worst]:,}"))
        if printed > LONGEST * theirs:
            misses.append(f"mypy prints {printed / theirs:.1f} times as much for {group}")
    problems += baseline.differences(misses, Path(__file__).with_name("misses.toml"))
    if options.table:
        rows = [
            (types, *(len(common) - len(found.unnamed[checker]) for checker in slips.JUDGES))
            for types, found in (("Paddle's own types", own), ("paddle-stubs", ours))
        ]
        named = pages.table([f"of {len(common)} common mistakes", "named by mypy", "named by pyright"], rows)
        heads = ["mistakes", "number", "characters from mypy, Paddle's own types", "paddle-stubs", "our longest"]
        pages.write(PAGE, "make messages ARGS=--table", f"{named}\n\n{pages.table(heads, lengths)}")
    print(*(f"{group}: {printed / theirs:.2f} times as long" for group, _, theirs, printed, _ in lengths), sep="\n")
    print(*problems, f"Messages: {len(problems)} problems", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
