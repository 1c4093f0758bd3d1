"""The command line of `paddle-stubs check-static`."""

from __future__ import annotations

import argparse
import io
import json
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paddle_stubs.static.check import Outcome


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a Python file, or a folder to search for .py files")
    parser.add_argument(
        "--all-forwards", action="store_true", help="also check every `forward` method, for models exported elsewhere"
    )
    parser.add_argument("--format", choices=("text", "json"), default="text", help="output format (default: text)")
    parser.epilog = (
        "Exits with 0 when clean, 1 on findings, and 2 on bad use or a file that cannot be checked. "
        "The comment `# paddle-stubs: ignore[CODE]` silences a code on its line."
    )


def run(args: argparse.Namespace) -> int:
    from paddle_stubs.static.check import check_paths
    from paddle_stubs.static.stubs import Stubs, StubsError

    try:
        outcome = check_paths(args.paths, Stubs.installed(), all_forwards=args.all_forwards)
    except StubsError as error:
        print(f"paddle-stubs check-static: {error}; reinstall paddle-stubs", file=sys.stderr)
        return 2
    for path, line, message in outcome.errors:
        print(f"{path}{f':{line}' if line else ''}: error: {message}", file=sys.stderr)
    _write(_as_json(outcome) if args.format == "json" else _as_text(outcome))
    if args.format == "text":
        print(_summary(outcome), file=sys.stderr)
    return 2 if outcome.errors else 1 if outcome.findings else 0


def _as_text(outcome: Outcome) -> str:
    return "".join(f"{path}:{line}:{column}: {code} {text}\n" for path, line, column, code, text in outcome.findings)


def _as_json(outcome: Outcome) -> str:
    document = {
        "findings": [finding._asdict() for finding in outcome.findings],
        "errors": [error._asdict() for error in outcome.errors],
        "files": outcome.files,
        "entry_points": outcome.entry_points,
    }
    return json.dumps(document, indent=2) + "\n"


def _summary(outcome: Outcome) -> str:
    def count(number: int, noun: str) -> str:
        return f"{number} {noun}{'' if number == 1 else 's'}"

    summary = f"{count(len(outcome.findings), 'finding')} in {count(outcome.files, 'file')}"
    if outcome.errors:
        summary += f"; {count(len(outcome.errors), 'path')} could not be checked"
    if outcome.files and not outcome.entry_points:
        summary += "; nothing here is converted with full_graph=True (--all-forwards checks every `forward`)"
    return summary


def _write(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path or name that the console's encoding lacks
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
