"""Count the lines of published projects on which Paddle's types cause an error.

With no argument, this measures every column for the usual projects and writes the table into the manual.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from gates.projects import charges
from gates.projects.charges import Project
from harness import checkers, environments, pages

PROJECTS = (
    "paddleseg==2.8.0:paddleseg",
    "paddlesci==1.4.0:ppsci",
    "paddleformers==1.2.0:paddleformers",
    "paddlex==3.7.2:paddlex",
    "paddlenlp==2.8.1:paddlenlp:transformers/[a-e]*/*.py",
)
PAGE = pages.DOCS / "maintainers" / "real-projects.md"
FORM = "NAME==VERSION:PACKAGE[:GLOB]"
OWN = "Paddle's own types"
STANDARD = "standard"  # what a project has that chooses no profile


class ProjectError(ValueError):
    """A project cannot be had as it was named."""


def unpacked(name: str) -> Project:
    requirement, package, *within = name.split(":", 2) if ":" in name else [name, ""]
    if "==" not in requirement or not package or within == [""]:
        raise ProjectError(f"{name}: expected {FORM}")
    target = environments.ENVS / "projects" / requirement
    if not (target / package).is_dir():
        install = ["pip", "install", "--quiet", "--python", sys.executable, "--no-deps", "--only-binary=:all:"]
        if subprocess.run([environments.BIN / "uv", *install, "--target", target, requirement], check=False).returncode:
            raise ProjectError(f"cannot install a wheel of {requirement}")
    project = Project(target / package, *within)
    if not project.users():
        raise ProjectError(f"{name}: no file {package}/{project.within} of that release imports Paddle")
    return project


def _measure(options: argparse.Namespace) -> str:
    projects = {name: unpacked(name) for name in options.projects}
    columns = [*([OWN] if options.baseline else []), *options.profile] or [OWN, "gradual", STANDARD]
    python = environments.with_stubs("with-stubs", *environments.RUNTIME)  # the baseline, plus the stubs

    def errors(project: Project, column: str | None) -> list[checkers.Diagnostic]:
        if column in (None, OWN):
            return charges.without_stubs(project, options.checker, hidden=column is None)
        return charges.with_stubs(project, options.checker, python, None if column == STANDARD else column)

    rows: dict[str, list[int]] = {}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:  # a run can take gigabytes
        for name, project in projects.items():
            hidden, *runs = pool.map(errors, [project] * (len(columns) + 1), [None, *columns])
            charged = [charges.charged(run, hidden) for run in runs]
            for column, found in zip(columns, charged, strict=True):
                for error in found if options.list else ():
                    print(str(error).splitlines()[0])
                print(f"{name}, {column}: {len(found)} lines charged", flush=True)
            rows[f"`{name}`"] = [project.lines(), *map(len, charged)]
    rows["all"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    return pages.table(["project", "lines that use Paddle", *columns], [(name, *row) for name, row in rows.items()])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m gates.projects", description=__doc__)
    parser.add_argument("projects", nargs="*", default=PROJECTS, metavar=FORM)
    parser.add_argument("--checker", default="pyright", choices=checkers.CHECKERS)
    parser.add_argument("--profile", action="append", default=[], help="only this profile; may be repeated")
    parser.add_argument("--baseline", action="store_true", help="only Paddle's own types, beside any --profile")
    parser.add_argument("--list", action="store_true", help="print the error on each charged line")
    options = parser.parse_args()
    try:
        table = _measure(options)
    except (ProjectError, checkers.CheckerError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(f"\n{table}")
    if (options.projects, options.checker, options.profile, options.baseline) == (PROJECTS, "pyright", [], False):
        pages.write(PAGE, "make projects", table)
    return 0


if __name__ == "__main__":
    sys.exit(main())
