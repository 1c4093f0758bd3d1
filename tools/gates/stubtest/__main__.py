"""Hold every stub against the installed Paddle: `make stubtest`."""

from __future__ import annotations

import argparse
import contextlib
import gc
import importlib.util
import sys
import tempfile
import warnings
from pathlib import Path

from gates.stubtest import allowlist, comparison, false_alarms, stub_trees
from harness import baseline
from harness.environments import INSTALLED_STUBS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gates.stubtest", description=__doc__)
    parser.add_argument("--stubs", type=Path, default=INSTALLED_STUBS, help="default: the installed paddle-stubs")
    parser.add_argument("--allowlist", type=Path, default=allowlist.FILE, help="default: allowlist.toml beside this")
    arguments = parser.parse_args()

    if importlib.util.find_spec("paddle") is None:
        parser.error("Paddle is not installed: run `make install`")
    files = stub_trees.modules(arguments.stubs.resolve())
    if "paddle" not in files:
        parser.error(f"{arguments.stubs} holds no stubs of Paddle: run `make install`")
    gc.disable()  # it would scan mypy's trees and Paddle's modules again and again, and find no garbage
    warnings.simplefilter("ignore")  # Paddle warns of much that is merely looked at
    try:
        entries = allowlist.read(arguments.allowlist)
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            findings, dropped = comparison.findings(stub_trees.load(files), files)
    except (baseline.BaselineError, stub_trees.BrokenStubsError) as error:
        parser.error(str(error))

    problems = allowlist.problems(findings, entries) + baseline.differences(dropped, false_alarms.COUNTS)
    print(*problems, f"{len(files)} modules, {len(entries)} allowed differences, {len(problems)} problems", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
