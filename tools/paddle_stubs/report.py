"""What the checking commands report, and how it is shown: as text, as JSON, or as annotations for GitHub Actions."""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_GITHUB_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = {**_GITHUB_MESSAGE, **str.maketrans({":": "%3A", ",": "%2C"})}


class Finding(NamedTuple):
    """A fault at a place in a file. All count from 1: columns by characters, and in a notebook lines by cell."""

    path: str
    line: int
    column: int
    code: str
    message: str
    cell: int | None = None
    guess: bool = False  # in code that no export is known to reach


class Problem(NamedTuple):
    """Why something could not be checked, or not in full."""

    path: str
    line: int | None
    message: str
    cell: int | None = None


def add_format_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=("text", "json", "github"), default="text", help="output format (default: text)"
    )


def publish(
    output_format: str,
    findings: Sequence[Finding],
    *,
    errors: Sequence[Problem] = (),
    notes: Sequence[Problem] = (),
    summary: str = "",
    extra: Mapping[str, object] | None = None,
) -> int:
    """Show a command's outcome, and give its exit status: 2 with errors, else 1 with findings, else 0.

    Findings go to standard output; errors, notes and the summary to standard error. JSON holds the findings, the
    errors, the notes and `extra`, and has no summary.
    """
    problems = [*(("error", error) for error in errors), *(("note", note) for note in notes)]
    for kind, problem in problems:
        print(one_line(f"{_place(problem)}: {kind}: {problem.message}"), file=sys.stderr)
    if output_format == "json":
        groups: dict[str, Sequence[Finding | Problem]] = {"findings": findings, "errors": errors, "notes": notes}
        document = {name: [_as_json(entry) for entry in group] for name, group in groups.items()}
        write(json.dumps({**document, **(extra or {})}, indent=2) + "\n")
    elif output_format == "github":
        lines = [_as_annotation("warning" if finding.guess else "error", finding) for finding in findings]
        lines += [_as_annotation("error" if kind == "error" else "warning", problem) for kind, problem in problems]
        write("".join(f"{line}\n" for line in lines))
    else:
        write("".join(one_line(f"{_place(each)}: {each.code} {_message(each)}") + "\n" for each in findings))
    if summary and output_format != "json":
        print(summary, file=sys.stderr)
    return 2 if errors else 1 if findings else 0


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def one_line(text: str) -> str:
    """`text` with its control characters spelt out, so that a name can neither start a line nor drive the terminal."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def write(text: str) -> None:
    """Write to standard output, whatever its encoding and whether or not anybody still reads it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path or name that the console's encoding lacks
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _place(entry: Finding | Problem) -> str:
    parts = [entry.path, entry.cell and f"cell {entry.cell}", entry.line, isinstance(entry, Finding) and entry.column]
    return ":".join(str(part) for part in parts if part)


def _message(entry: Finding | Problem) -> str:
    return f"(guess) {entry.message}" if isinstance(entry, Finding) and entry.guess else entry.message


def _as_json(entry: Finding | Problem) -> dict[str, object]:
    return {key: value for key, value in entry._asdict().items() if key not in ("cell", "guess") or value}


def _as_annotation(level: str, entry: Finding | Problem) -> str:
    properties: dict[str, object] = {"file": entry.path}
    if not entry.cell:  # GitHub counts the lines of a notebook's JSON, so there the message alone gives the place
        properties["line"] = entry.line
        properties["col"] = isinstance(entry, Finding) and entry.column
    properties["title"] = isinstance(entry, Finding) and entry.code
    listed = ",".join(f"{key}={str(value).translate(_GITHUB_PROPERTY)}" for key, value in properties.items() if value)
    return f"::{level} {listed}::" + f"{_place(entry)}: {_message(entry)}".translate(_GITHUB_MESSAGE)
