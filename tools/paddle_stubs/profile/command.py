"""The command line of `paddle-stubs profile`."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from paddle_stubs import atomic, report
from paddle_stubs.errors import CommandError
from paddle_stubs.profile import checkers, file, status
from paddle_stubs.profile.project import Project
from paddle_stubs.remedies import explain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", choices=file.PROFILES, help="without one, say which applies and why")
    parser.add_argument("--force", action="store_true", help=f"replace a {file.NAME} that you have changed")
    parser.add_argument(
        "--project", type=Path, metavar="FOLDER", help="the project's root (default: the nearest, from here upwards)"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "profiles:\n" + "\n".join(f"  {name:<9} {summary}" for name, summary in file.PROFILES.items())


def run(args: argparse.Namespace) -> int:
    if args.project and not args.project.is_dir():
        raise CommandError(f"{args.project} is not a folder")
    here = Path.cwd().resolve()
    project = Project(args.project.resolve()) if args.project else Project.around(here)
    lines = [_choose(project, args.name, force=args.force)] if args.name else []
    found = status.of(project)
    if found.remedy:
        raise CommandError(explain(found.text, found.remedy))
    lines = lines or [f"{found.text[0].upper()}{found.text[1:]}."]
    if project.profile_files() and here != project.root:
        lines.append(f"Start checkers in {project.root}: from elsewhere, not all of them find the file.")
    report.write("".join(f"{report.one_line(line)}\n" for line in [*lines, *found.notes]))
    return 0


def _choose(project: Project, profile: str, *, force: bool) -> str:
    existing = project.profile_files()
    if len(existing) > 1:
        raise CommandError(f"{existing[0]} and {existing[1]} both choose a profile. Delete one, and run this again")
    path = existing[0] if existing else checkers.best_folder(project) / file.NAME
    try:
        atomic.sweep(path.parent, deep=False)
        if existing and not force:
            choice = file.read(path)
            if choice.is_changed:
                raise CommandError(f"{path} has changes of your own, so it was left as it is. --force replaces it")
            if choice.profile == profile:
                return f"{path} already chooses the {profile} profile."
        atomic.write(path, file.content(profile), scratch=Path(tempfile.gettempdir()))
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}. Nothing was changed") from error
    return f"Wrote {path}, which chooses the {profile} profile. Commit it."
