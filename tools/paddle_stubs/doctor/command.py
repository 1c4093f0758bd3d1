"""The command line of `paddle-stubs doctor`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from paddle_stubs import report
from paddle_stubs.doctor import checkers, runtime, stubs
from paddle_stubs.doctor.findings import Finding, ok, problem
from paddle_stubs.installation import survey
from paddle_stubs.profile import status
from paddle_stubs.profile.project import Project
from paddle_stubs.remedies import Installer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 1 if it finds a problem. It changes nothing, and imports Paddle in a child process."


def run(args: argparse.Namespace) -> int:
    installation = survey()
    installer = Installer(installation)
    findings = [*runtime.examine(installation, installer), *stubs.examine(installation, installer)]
    findings += [*checkers.examine(installer), _profile()]
    problems = sum(finding.is_problem for finding in findings)
    lines = [
        f"Python {sys.version.split()[0]} at {sys.executable}",
        *(line for finding in findings for line in finding.lines()),
        f"{report.count(problems, 'problem') if problems else 'No problems'} found.",
    ]
    if problems and not _can_show("".join(lines)):
        lines.append(
            "This output spells some characters as escapes. To paste from it, set PYTHONIOENCODING=utf-8 first."
        )
    report.write("".join(f"{report.one_line(line)}\n" for line in lines))
    return 1 if problems else 0


def _profile() -> Finding:
    found = status.of(Project.around(Path.cwd().resolve()))
    return problem(found.text, found.remedy) if found.remedy else ok(found.text, *found.notes)


def _can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
