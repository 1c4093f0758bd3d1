"""`paddle-stubs doctor`: say whether Paddle and these stubs fit together, and what to do if they do not."""

from __future__ import annotations

import argparse
import base64
import hashlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from paddle_stubs.docs import trailer
from paddle_stubs.installation import PIP, STUBS, Distribution, Installation, survey

SUPPORTED = ("3.3.0", "3.3.1")  # oldest first; the stubs describe the last
_REINSTALL = f"{PIP} install --force-reinstall {STUBS}"


@dataclass(frozen=True)
class Finding:
    text: str
    remedy: str | None = None  # only a problem has one


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 1 if it finds a problem. It changes nothing, and does not import Paddle."


def run(args: argparse.Namespace) -> int:
    installation = survey()
    findings = [*_paddle(installation), *_stubs(installation), *_rivals(installation)]
    print(f"Python {sys.version.split()[0]} at {sys.executable}")
    for finding in findings:
        print(f"problem  {finding.text}\n    fix  {finding.remedy}" if finding.remedy else f"ok       {finding.text}")
    problems = sum(finding.remedy is not None for finding in findings)
    print(f"{problems or 'No'} problem{'' if problems == 1 else 's'} found.")
    return 1 if problems else 0


def _paddle(installation: Installation) -> Iterator[Finding]:
    folder, version = installation.paddle_folder, installation.paddle_version
    install = f"{PIP} install paddlepaddle=={SUPPORTED[-1]} (or the build for your device, such as paddlepaddle-gpu)"
    if folder is None:
        for found in installation.paddles:
            yield Finding(f"{found} is registered, but its files are gone", f"{PIP} uninstall {found.name}")
        yield Finding("Paddle is not installed in this environment", install)
        return
    owners = [found for found in installation.paddles if found.site == folder.parent]
    if len(owners) > 1:
        names = " ".join(dict.fromkeys(found.name for found in owners))
        yield Finding(
            f"{' and '.join(map(str, owners))} have overwritten each other in {folder}",
            f"{PIP} uninstall {names}, then install only one",
        )
    elif owners and not owners[0].name.startswith("paddlepaddle") and version is None:
        yield Finding(
            f"{folder} belongs to {owners[0]}, which is not PaddlePaddle",
            f"{PIP} uninstall {owners[0].name}, then {install}",
        )
        return
    else:
        yield Finding(f"{owners[0] if owners else 'Paddle, from no distribution,'} is installed in {folder}")
    owner = owners[0] if len(owners) == 1 else None
    yield _match(owner.version if owner else version, owner.name if owner else "paddlepaddle")


def _match(version: str | None, name: str) -> Finding:
    """Builds of one release, such as 3.3.1.post126 and 3.3.1+cu126, match as it does. Its previews do not."""
    supported = " and ".join(SUPPORTED)
    move = f"{PIP} install {name}=={SUPPORTED[-1]}"
    parsed = re.fullmatch(r"(\d+\.\d+\.\d+)(.*)", version or "")
    if parsed is None or parsed[1] == "0.0.0":
        return Finding(
            f"this build of Paddle names no release ({version or 'no version'}); supported: {supported}", move
        )
    release, suffix = parsed.groups()
    if release in SUPPORTED and re.fullmatch(r"(\.post\d+)?(\+.*)?", suffix):
        relation = "match" if release == SUPPORTED[-1] else f"describe Paddle {SUPPORTED[-1]} and support"
        return Finding(f"these stubs {relation} Paddle {release}")
    if _numbers(release) > _numbers(SUPPORTED[-1]):
        return Finding(
            f"Paddle {version} is newer than these stubs, which support {supported}: its new names would be errors",
            f"{PIP} install --upgrade {STUBS}; if there is no release for it, {move} or {PIP} uninstall {STUBS}",
        )
    return Finding(
        f"Paddle {version} is older than these stubs, which support {supported}: they pass code that it cannot run",
        f"{move}, or {PIP} uninstall {STUBS}",
    )


def _numbers(release: str) -> list[int]:
    return [int(part) for part in release.split(".")]


def _stubs(installation: Installation) -> Iterator[Finding]:
    stubs = installation.stubs
    if stubs is None:
        yield Finding(f"{STUBS} is not installed in this environment", f"{PIP} install {STUBS}")
        return
    if stubs.editable:
        yield Finding(
            f"{stubs} is an editable install, in which checkers do not reliably find stubs",
            "install it again without --editable",
        )
        return
    folder = stubs.site / STUBS
    recorded = stubs.hashes(STUBS) or dict.fromkeys([folder / "py.typed", *folder.rglob("*.pyi")], "")
    contents = {file: _read(file) for file in recorded}
    damaged = [file for file, content in contents.items() if not _is_intact(content, recorded[file])]
    if damaged:
        example = damaged[0].relative_to(stubs.site).as_posix()
        yield Finding(f"{stubs} has missing or changed files: {len(damaged)}, such as {example}", _REINSTALL)
        return
    yield Finding(f"{stubs} is installed in {folder}")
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
    remedy = f"{STUBS} docs, or {STUBS} docs --undo"
    if not stamps:
        return Finding(f"hover shows short summaries; `{STUBS} docs` adds Paddle's full docs")
    if len(set(stamps)) > 1 or len(stamps) != stamps[0].files:
        return Finding(f"a run of `{STUBS} docs` did not finish", remedy)
    if paddle_version not in (None, stamps[0].paddle_version):
        return Finding(f"the stubs hold the docs of Paddle {stamps[0].paddle_version}, not {paddle_version}", remedy)
    return Finding(f"the stubs hold the docs of Paddle {stamps[0].paddle_version}")


def _rivals(installation: Installation) -> Iterator[Finding]:
    providers: list[Distribution] = [*installation.rival_stubs, *filter(None, [installation.stubs])]
    owned = {found.site / STUBS for found in providers}
    strays = [folder for folder in installation.stub_folders if folder not in owned]
    for rival in installation.rival_stubs:
        yield Finding(
            f"{rival} also provides {rival.site / STUBS}",
            f"{PIP} uninstall {rival.name}, then {_REINSTALL}",
        )
    for folder in strays:
        yield Finding(f"{folder} belongs to no distribution, and checkers may prefer it", "take it off the search path")
    if not installation.rival_stubs and not strays:
        yield Finding(f"no other package provides {STUBS}")
