"""`make demo`: run examples/train.py, then have mypy and pyright check it and the copy with mistakes."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import checkers
from harness.environments import ROOT
from harness.expectations import expected_places

EXAMPLES = ROOT / "examples"
PROGRAM = "train.py"
SLIPS = "train_with_mistakes.py"


def _check(checker: str, folder: Path) -> bool:
    found = checkers.errors(checker, folder)
    first = {(error.file, error.line): error for error in reversed(found)}
    for name in (PROGRAM, SLIPS):
        print(f"\n$ {checker} examples/{name}")
        shown = [str(first[place]).splitlines()[0] for place in sorted(first) if place[0] == name]
        print("\n".join(shown) or "no errors")
    marked = expected_places(folder, checker)
    others = len(first.keys() - marked)
    print(f"\n{checker} reported {len(marked & first.keys())} of {len(marked)} mistakes, and {others} other lines.")
    return first.keys() == marked


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(EXAMPLES, Path(scratch, "examples"))
        print(f"$ python examples/{PROGRAM}", flush=True)
        run = subprocess.run([sys.executable, PROGRAM], cwd=folder, stderr=subprocess.PIPE, text=True, check=False)
        if run.returncode:
            print(run.stderr, file=sys.stderr)
            return 1
        verdicts = [_check(checker, folder) for checker in ("mypy", "pyright")]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
