"""The command line of `paddle-stubs check-static`."""

from __future__ import annotations

import argparse
import sys

from paddle_stubs import report, settings
from paddle_stubs.errors import CommandError
from paddle_stubs.report import Problem, count
from paddle_stubs.static import files
from paddle_stubs.static.check import check_files
from paddle_stubs.static.stubs import Stubs, StubsError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a Python file, a notebook, or a folder to search")
    parser.add_argument(
        "--all-forwards", action="store_true", help="also check every `forward` method, for models exported elsewhere"
    )
    parser.add_argument(
        "--with-importers", action="store_true", help="also check the scripts below this folder that use the files"
    )
    parser.add_argument("--exclude", action="append", metavar="PATTERN", help="leave out paths, as .gitignore would")
    settings.add_options(parser)
    report.add_format_option(parser)
    parser.epilog = (
        "Exits with 0 when clean, 1 on findings, and 2 on bad use or a file that cannot be checked. "
        "The comment `# paddle-stubs: ignore[CODE]` silences a code on its line. "
        "`exclude`, `select` and `ignore` can also be set under [tool.paddle-stubs] in pyproject.toml."
    )


def run(args: argparse.Namespace) -> int:
    try:
        return _check(args)
    except (CommandError, StubsError) as error:
        mend = "; reinstall paddle-stubs" if isinstance(error, StubsError) else ""
        print(report.one_line(f"paddle-stubs check-static: {error}{mend}"), file=sys.stderr)
        return 2


def _check(args: argparse.Namespace) -> int:
    chosen = settings.Settings("check-static", args.select, args.ignore, args.exclude)
    paths, errors, notes = files.find(args.paths, chosen)
    importers = files.importers(paths, chosen) if args.with_importers else []
    outcome = check_files(paths, Stubs.installed(), all_forwards=args.all_forwards, importers=importers)
    findings, doubts = (list(filter(chosen.keeps, group)) for group in (outcome.findings, outcome.doubts))
    errors += [error for error in outcome.errors if not chosen.excludes(error.path)]
    notes += outcome.notes
    for path in [path for path in paths if not chosen.at(path).codes][:1]:
        notes.append(Problem(path, None, "`select` and `ignore` leave no rule on here, so nothing can be reported"))
    for each in doubts:
        text = f"{each.code}, if a condition that cannot be decided leads here: {'(guess) ' * each.guess}{each.message}"
        notes.append(Problem(each.path, each.line, text, each.cell))
    summary = f"{count(len(findings), 'finding')} in {count(outcome.files, 'file')}"
    if guesses := sum(finding.guess for finding in findings):
        summary += f"; {guesses} marked (guess), in code that no export is known to reach"
    summary += f"; {count(len(errors), 'path')} could not be checked" if errors else ""
    summary += f"; {count(len(outcome.notes), 'place')} could not be followed" if outcome.notes else ""
    if not outcome.entry_points:
        summary += "; no model was followed, so nothing was checked"
    if outcome.files and not (outcome.entry_points or outcome.notes):
        summary += ": nothing here is exported or converted with full_graph=True"
        summary += ", or has a `forward`" if args.all_forwards else " (--all-forwards checks every `forward`)"
    extra = {"files": outcome.files, "entry_points": outcome.entry_points}
    return report.publish(args.format, findings, errors=errors, notes=notes, summary=summary, extra=extra)
