"""Count the lines of published projects on which Paddle's types cause an error.

A project is checked twice: as it is, and with `paddle` hidden, so that all that comes from it is Any. The lines that
have an error in the first run alone are charged to the types. Nothing in a project is imported or run.
"""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import checkers, environments

PROJECTS = ("paddleseg==2.8.0:paddleseg", "paddlesci==1.4.0:ppsci")
_HIDDEN = "hidden_paddle"
_IMPORT = re.compile(r"^(\s*(?:import|from) )paddle\b", re.MULTILINE)
_BINDS_PADDLE = re.compile(r"^(\s*import )paddle(?:\.[\w.]+)?[ \t]*(#.*)?$", re.MULTILINE)


def charged(package: Path, checker: str, python: Path = Path(sys.executable)) -> list[checkers.Diagnostic]:
    """One error for each line that is charged to the types."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copytree(package, root / package.name)
        as_it_is = checkers.errors(checker, root, python=python)
        users = set()
        for file in root.rglob("*.py"):
            if _IMPORT.search(source := file.read_text("utf-8", errors="replace")):
                users.add(file.relative_to(root).as_posix())
                source = _BINDS_PADDLE.sub(rf"\1{_HIDDEN} as paddle", source)
                file.write_text(_IMPORT.sub(rf"\1{_HIDDEN}", source), "utf-8")
        anyway = {(e.file, e.line) for e in checkers.errors(checker, root, python=python) if _HIDDEN not in e.message}
    by_line = {(error.file, error.line): error for error in as_it_is if error.file in users}
    return [error for line, error in by_line.items() if line not in anyway]


def _unpacked(project: str) -> Path:
    requirement, _, package = project.partition(":")
    target = environments.ROOT / ".envs" / "projects" / requirement
    if package and not (target / package).is_dir():
        install = ["pip", "install", "--quiet", "--python", sys.executable, "--no-deps", "--only-binary=:all:"]
        if subprocess.run([environments.BIN / "uv", *install, "--target", target, requirement], check=False).returncode:
            raise SystemExit(f"cannot install a wheel of {requirement}")
    if not package or not (target / package).is_dir():
        raise SystemExit(f"{project}: expected NAME==VERSION:PACKAGE, where PACKAGE is a folder of that release")
    return target / package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*", default=PROJECTS, metavar="NAME==VERSION:PACKAGE")
    parser.add_argument("--checker", default="pyright", choices=checkers.CHECKERS)
    parser.add_argument("--baseline", action="store_true", help="use Paddle's own types instead of the stubs")
    parser.add_argument("--list", action="store_true", help="print the error on each charged line")
    args = parser.parse_args()
    packages = {project: _unpacked(project) for project in args.projects}
    python = environments.baseline() if args.baseline else Path(sys.executable)
    for project, package in packages.items():
        errors = charged(package, args.checker, python)
        for error in errors if args.list else ():
            print(str(error).splitlines()[0])
        print(f"{project}: {len(errors)} lines charged to the types")


if __name__ == "__main__":
    main()
