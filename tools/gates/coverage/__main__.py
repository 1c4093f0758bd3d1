"""Hold the public names that are not fully typed against the list of those that are known."""

from __future__ import annotations

import argparse
import gc
import sys
from pathlib import Path

from mypy.errors import CompileError

from gates.coverage import gaps
from harness import baseline, environments, pages
from harness.public_names import public_names
from harness.worker import WorkerError

PAGE = pages.DOCS / "maintainers" / "coverage.md"


def _table(measured: dict[str, gaps.Coverage]) -> str:
    rows = [(types, c.total, f"{c.share:.1%}", len(c.untyped), len(c.missing)) for types, c in measured.items()]
    return pages.table(["", "public names", "fully typed", "partly typed", "missing"], rows)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gates.coverage", description=__doc__)
    parser.add_argument("--baseline", action="store_true", help="also measure Paddle's own types, and write the table")
    options = parser.parse_args()
    gc.disable()  # it would scan mypy's trees again and again, and find no garbage
    pythons = {"paddle-stubs": Path(sys.executable)}
    if options.baseline:
        pythons["Paddle's own types"] = environments.baseline()
    try:
        measured = {types: gaps.measure(public_names(), python) for types, python in pythons.items()}
    except (WorkerError, CompileError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(_table(measured))
    if options.baseline:
        pages.write(PAGE, "make coverage ARGS=--baseline", _table(measured))
    problems = baseline.differences(measured["paddle-stubs"].entries(), gaps.KNOWN)
    print(*problems, f"Coverage: {len(problems)} problems", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
