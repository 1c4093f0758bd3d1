"""Whether the type checkers in this environment, or else on the PATH, are new enough for the stubs."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Iterator

from packaging.version import Version

from paddle_stubs.doctor.findings import Finding, ok, problem
from paddle_stubs.doctor.requirements import installed
from paddle_stubs.remedies import Installer, Remedy

# Found by bisection on the probe in tests/editors/oldest_checkers.py, which the release before each gets wrong.
OLDEST = {"mypy": "1.16.0", "pyright": "1.1.395", "pyrefly": "0.63.1", "ty": "0.0.64"}
_SECONDS = 20


def examine(installer: Installer) -> Iterator[Finding]:
    for name, oldest in OLDEST.items():
        version, place, remedy = installed(name), "", installer.install(f"{name}>={oldest}")
        if version is None and (program := shutil.which(name)):
            version, place = _version_of(program), f" at {program}"
            remedy = Remedy(advice="Upgrade it with the tool that installed it.")
        if version and version < Version(oldest):
            yield problem(f"{name} {version}{place} is too old for these stubs, which need {oldest} or later", remedy)
        elif version:
            yield ok(f"{name} {version}{place} is new enough")


def _version_of(program: str) -> Version | None:
    try:
        done = subprocess.run([program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(rb"^\w+ (\d+\.\d+(\.\d+)?)", done.stdout, re.MULTILINE)
    return Version(found[1].decode()) if found else None
