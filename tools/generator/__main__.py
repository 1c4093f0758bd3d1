"""Regenerate the stubs from the installed Paddle."""

from __future__ import annotations

import argparse
import gc
import sys
from pathlib import Path

from generator import output, rules, surface
from generator.errors import GeneratorError
from generator.names import Names
from generator.runtime import Runtime
from harness.environments import ROOT


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m generator", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; print a diff and fail if the stubs drift")
    parser.add_argument("--lenient", action="store_true")
    parser.add_argument("--stubs", type=Path, default=ROOT / "paddle-stubs", help="the stub tree")
    parser.add_argument("--overrides", type=Path, default=Path(__file__).parent / "overrides", help="the override tree")
    args = parser.parse_args()
    gc.disable()  # it would scan millions of syntax nodes again and again, and find no garbage
    try:
        api = surface.collect(Names(Runtime(), args.stubs, args.overrides))
        rules.apply(api)
        if args.lenient:
            print("\n".join(api.problems))
        elif api.problems:
            raise GeneratorError("\n  ".join([f"these do not fit Paddle {api.names.runtime.version}:", *api.problems]))
        files = output.formatted_files(api)
        if args.check:
            drift = list(output.diff(output.generated_files(args.stubs), files))
            sys.stdout.writelines(drift)
            if drift:
                raise GeneratorError("the committed stubs differ from the generated ones: run `make stubs`")
        else:
            print(f"{len(files)} generated stubs, {output.write(args.stubs, files)} changed")
    except GeneratorError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
