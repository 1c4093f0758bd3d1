"""Regenerate the stubs from the installed Paddle."""

from __future__ import annotations

import argparse
import gc
import sys
from pathlib import Path

from generator import changes, rules, surface
from generator.api import Api
from generator.emit import output, overlay
from generator.errors import GeneratorError
from generator.explain import Explanation
from generator.inputs import INPUTS
from generator.read.names import Names
from generator.read.runtime import Runtime
from harness import environments, releases
from harness.environments import ROOT


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m generator", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing; print a diff and fail if the stubs drift")
    mode.add_argument(
        "--preview",
        type=Path,
        metavar="FOLDER",
        help="write into FOLDER instead, and report what the installed Paddle changes and what no longer matches",
    )
    mode.add_argument("--explain", metavar="NAME", help="write nothing; print a declaration and what shaped it")
    parser.add_argument("--stubs", type=Path, default=ROOT / "paddle-stubs", help="the stub tree")
    parser.add_argument("--overrides", type=Path, default=INPUTS / "overrides", help="the override tree")
    args = parser.parse_args()
    for folder in (args.stubs, args.overrides):
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    if args.preview and args.preview.resolve() == args.stubs.resolve():
        parser.error("--preview needs a folder other than the stub tree")
    return args


def _build(stubs: Path, overrides: Path, explanation: Explanation | None) -> Api:
    api = Api(Names(Runtime(environments.newer_paddles()), stubs.resolve(), overrides.resolve()))
    if explanation:
        api.observe = explanation.observe
    surface.collect(api)
    rules.apply(api)
    if releases.current().is_newest:
        api.problems += api.stale
    return api


def _generate(args: argparse.Namespace) -> None:
    release, explanation = releases.current(), Explanation(args.explain) if args.explain else None
    api = _build(args.stubs, args.overrides, explanation)
    if explanation:
        print(explanation.report(api))
        return
    if api.problems and not args.preview:
        raise GeneratorError("\n  ".join([f"these do not fit Paddle {api.names.runtime.version}:", *api.problems]))
    files = output.formatted_files(api)
    if args.preview:
        output.write(args.preview, output.generated_files(args.preview), files)
        released = output.generated_files(args.stubs) if release.is_newest else overlay.whole(release)
        core = output.core_files(api)
        print(changes.report(api, {path: text for path, text in released.items() if path not in core}, files))
        return
    if release.is_newest:
        folder, committed, command = args.stubs, output.generated_files(args.stubs), "make stubs"
    else:
        folder, committed, command = ROOT / release.subdirectory, overlay.committed(release), "make releases"
        files = overlay.folder_files(release, files | output.core_files(api))
    if not args.check:
        print(f"{len(files)} generated files, {output.write(folder, committed, files)} changed")
    elif files != committed:
        sys.stdout.writelines(output.diff(committed, files))
        raise GeneratorError(f"the committed stubs differ from the generated ones: run `{command}`")


def main() -> int:
    args = _arguments()
    gc.disable()  # it would scan millions of syntax nodes again and again, and find no garbage
    try:
        _generate(args)
    except GeneratorError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
