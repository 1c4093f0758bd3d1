"""The command line of `paddle-stubs check-static`."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from paddle_stubs import report
from paddle_stubs.errors import CommandError
from paddle_stubs.report import Problem, count
from paddle_stubs.static import files, settings
from paddle_stubs.static.check import check_files
from paddle_stubs.static.rules import rule_classes
from paddle_stubs.static.stubs import Stubs, StubsError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a Python file, a notebook, or a folder to search")
    parser.add_argument(
        "--all-forwards", action="store_true", help="also check every `forward` method, for models exported elsewhere"
    )
    parser.add_argument("--exclude", action="append", metavar="PATTERN", help="leave out paths, as .gitignore would")
    for flag, effect in (("--select", "report only these codes"), ("--ignore", "do not report these codes")):
        parser.add_argument(flag, action="extend", type=_listed, metavar="CODE,...", help=effect)
    report.add_format_option(parser)
    parser.epilog = (
        "Exits with 0 when clean, 1 on findings, and 2 on bad use or a file that cannot be checked. "
        "The comment `# paddle-stubs: ignore[CODE]` silences a code on its line. "
        "`exclude`, `select` and `ignore` can also be set under [tool.paddle-stubs] in pyproject.toml."
    )


def _listed(text: str) -> list[str]:
    return [code.strip() for code in text.split(",")]


def run(args: argparse.Namespace) -> int:
    try:
        return _check(args)
    except (CommandError, StubsError) as error:
        mend = "; reinstall paddle-stubs" if isinstance(error, StubsError) else ""
        print(report.one_line(f"paddle-stubs check-static: {error}{mend}"), file=sys.stderr)
        return 2


def _check(args: argparse.Namespace) -> int:
    codes = {rule.code for rule in rule_classes()}
    settings.check_known([*(args.select or ()), *(args.ignore or ())], codes, "unknown code")
    common = Path(os.path.commonpath([os.path.abspath(path) for path in args.paths]))
    stored = settings.load(common if common.is_dir() else common.parent, codes)
    stored_choice = set(codes if stored.select is None else stored.select) - set(stored.ignore)
    chosen = set(args.select or stored_choice) - set(args.ignore or ())
    excluded = files.Patterns().plus(stored.folder, stored.exclude).plus(Path.cwd(), args.exclude)
    paths, errors, notes = files.find(args.paths, excluded)
    outcome = check_files(paths, Stubs.installed(), all_forwards=args.all_forwards)
    findings, doubts = (
        [finding for finding in group if finding.code in chosen and not excluded.match(finding.path)]
        for group in (outcome.findings, outcome.doubts)
    )
    errors += [error for error in outcome.errors if not excluded.match(error.path)]
    notes += outcome.notes
    for path, line, _, code, message, cell in doubts:
        notes.append(Problem(path, line, f"{code}, if a condition that cannot be decided leads here: {message}", cell))
    summary = f"{count(len(findings), 'finding')} in {count(outcome.files, 'file')}"
    summary += f"; {count(len(errors), 'path')} could not be checked" if errors else ""
    if outcome.notes:
        summary += f"; {count(len(outcome.notes), 'place')} could not be followed"
    elif outcome.files and not outcome.entry_points:
        summary += "; nothing here is converted with full_graph=True (--all-forwards checks every `forward`)"
    extra = {"files": outcome.files, "entry_points": outcome.entry_points}
    return report.publish(args.format, findings, errors=errors, notes=notes, summary=summary, extra=extra)
