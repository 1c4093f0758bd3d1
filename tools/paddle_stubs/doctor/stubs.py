"""Whether the stubs are installed whole and alone, with all that they import."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path

from paddle_stubs.docs import trailer
from paddle_stubs.doctor.findings import Finding, ok, problem
from paddle_stubs.doctor.requirements import unmet
from paddle_stubs.installation import STUBS, Distribution, Installation
from paddle_stubs.remedies import Installer, Remedy, own_command

_SWITCHES = ("paddle_stubs_profile", "paddle_stubs/profiles")  # which the stubs import


def examine(installation: Installation, installer: Installer) -> Iterator[Finding]:
    stubs = installation.stubs
    if stubs is None:
        yield problem(f"{STUBS} is not installed in this environment", installer.reinstall_stubs())
    else:
        yield from (_editable if stubs.editable else _copy)(stubs, installation, installer)
        yield from _requirements(stubs, installer)
    yield from _rivals(installation, installer)


def _editable(stubs: Distribution, installation: Installation, installer: Installer) -> Iterator[Finding]:
    if stubs.stub_folder in installation.stub_folders:
        yield ok(f"{stubs} is an editable install of {stubs.stub_folder}, into which `{STUBS} docs` does not write")
    else:
        yield problem(f"{stubs} is an editable install, in which checkers find no stubs", installer.reinstall_stubs())


def _copy(stubs: Distribution, installation: Installation, installer: Installer) -> Iterator[Finding]:
    folder = stubs.stub_folder
    recorded = stubs.hashes(STUBS) or dict.fromkeys([folder / "py.typed", *folder.rglob("*.pyi")], "")
    for switches in _SWITCHES:
        recorded |= {file: digest for file, digest in stubs.hashes(switches).items() if file.suffix == ".pyi"}
    contents = {file: _read(file) for file in recorded}
    damaged = [file for file, content in contents.items() if not _is_intact(content, recorded[file])]
    if damaged:
        example = damaged[0].relative_to(stubs.site).as_posix()
        text = f"{stubs} has missing or changed files: {len(damaged)}, such as {example}"
        yield problem(text, installer.reinstall_stubs())
        return
    yield ok(f"{stubs} is installed in {folder}")
    stamps = [stamp for content in contents.values() if content and (stamp := trailer.stamp_of(content))]
    yield _docs(stamps, installation.paddle_version)


def _read(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None


def _is_intact(content: bytes | None, recorded: str) -> bool:
    if content is None:
        return False
    try:
        original = trailer.original_of(content)
    except trailer.DamagedError:
        return False
    algorithm, _, digest = recorded.partition("=")
    if algorithm not in hashlib.algorithms_guaranteed:
        return True
    return base64.urlsafe_b64encode(hashlib.new(algorithm, original).digest()).rstrip(b"=").decode() == digest


def _docs(stamps: list[trailer.Stamp], paddle_version: str | None) -> Finding:
    if not stamps:
        needs = "" if paddle_version else ", once Paddle is installed"
        return ok(f"hover shows short summaries; `{STUBS} docs` adds Paddle's full docs{needs}")
    remedies = [*([own_command("docs")] if paddle_version else []), own_command("docs", "--undo")]
    if len(set(stamps)) > 1 or len(stamps) != stamps[0].files:
        return problem(f"a run of `{STUBS} docs` did not finish", *remedies)
    if paddle_version not in (None, stamps[0].paddle_version):
        return problem(f"the stubs hold the docs of Paddle {stamps[0].paddle_version}, not {paddle_version}", *remedies)
    return ok(f"the stubs hold the docs of Paddle {stamps[0].paddle_version}")


def _requirements(stubs: Distribution, installer: Installer) -> Iterator[Finding]:
    """A checker says nothing of an import that fails within a stub, and takes its names for Any."""
    for wanted, version in unmet(stubs):
        state = f"{version} is installed" if version else "it is not installed"
        effect = ": wrong dtypes, shapes and operands can pass" if wanted.name == "numpy" else ""
        yield problem(f"{STUBS} needs {wanted}, and {state}{effect}", installer.install(str(wanted)))


def _rivals(installation: Installation, installer: Installer) -> Iterator[Finding]:
    owned = {found.stub_folder for found in [*installation.rival_stubs, installation.stubs] if found}
    strays = [folder for folder in installation.stub_folders if folder not in owned]
    for rival in installation.rival_stubs:
        remedy = installer.uninstall(rival.name).then(installer.reinstall_stubs())
        yield problem(f"{rival} also provides {rival.stub_folder}", remedy)
    for folder in strays:
        remedy = Remedy(advice=f"Move it away, or take {folder.parent} off the search path.")
        yield problem(f"{folder} belongs to no distribution, and checkers may prefer it", remedy)
    if not installation.rival_stubs and not strays:
        yield ok(f"no other package provides {STUBS}")
