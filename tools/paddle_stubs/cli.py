"""Parse the command line and hand it to a subcommand."""

from __future__ import annotations

import argparse
import importlib
import io
import sys
from collections.abc import Sequence

from paddle_stubs.errors import CommandError

# Name -> (module, summary). A module offers `add_arguments(parser)` and `run(args) -> int`,
# and is imported only when it is asked for, which keeps `doctor` quick.
COMMANDS: dict[str, tuple[str, str]] = {
    "doctor": ("paddle_stubs.doctor.command", "Check that these stubs fit the installed Paddle."),
    "docs": ("paddle_stubs.docs.command", "Copy Paddle's full docs into the installed stubs, for hover in any editor."),
    "profile": ("paddle_stubs.profile.command", "Choose how strict the types are in this project."),
    "check-static": ("paddle_stubs.static.command", "Find code that breaks under to_static(full_graph=True)."),
    "check-model": ("paddle_stubs.model.command", "Run a model to find faults of shape, training and export."),
}
_LIBRARIES = ("packaging", "pathspec", "psutil", "tomli")  # which an install with --no-deps leaves out


def _version() -> str:
    from importlib import metadata

    try:
        return metadata.version("paddle-stubs")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path that the stream's encoding cannot spell
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(arguments)
    except ModuleNotFoundError as error:
        if error.name not in _LIBRARIES:
            raise
        print(f"paddle-stubs {arguments[0]}: {_missing(error.name)}", file=sys.stderr)
        return 2


def _missing(library: str) -> str:
    from paddle_stubs.installation import survey
    from paddle_stubs.remedies import Installer, explain

    return explain(f"this command needs {library}, which is not installed", Installer(survey()).install(library))


def _run(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="paddle-stubs", description="Tools that come with the stubs for PaddlePaddle."
    )
    version = "" if arguments[:1] and arguments[0] in COMMANDS else _version()  # looking it up takes 50 ms
    parser.add_argument("--version", action="version", version=f"paddle-stubs {version}")
    subparsers = parser.add_subparsers(dest="subcommand", metavar="COMMAND", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:
            module = importlib.import_module(module_name)
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    try:
        status: int = args.run(args)
    except CommandError as error:
        print(f"paddle-stubs {args.subcommand}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"paddle-stubs {args.subcommand}: interrupted", file=sys.stderr)
        return 130
    return status
