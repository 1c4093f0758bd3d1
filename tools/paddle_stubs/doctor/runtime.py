"""Whether the environment has one Paddle or none, and whether these stubs are for it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from packaging.version import Version

from paddle_stubs import releases
from paddle_stubs.docs.lookup import ImportFailure, ask_paddle
from paddle_stubs.doctor.findings import Finding, ok, problem
from paddle_stubs.doctor.requirements import unmet
from paddle_stubs.installation import CPU_BUILD, STUBS, Distribution, Installation
from paddle_stubs.releases import Release
from paddle_stubs.remedies import Installer, Remedy


def examine(installation: Installation, installer: Installer) -> Iterator[Finding]:
    folder, version = installation.paddle_folder, installation.paddle_version
    ours = releases.of_stubs(installation.stubs.version if installation.stubs else None)
    if folder is None:
        for found in installation.paddles:
            yield problem(f"{found} is registered, but its files are gone", _remove(installer, found))
        if not installation.paddles:
            yield ok(f"Paddle is not installed, and checking needs none: these stubs describe Paddle {ours.described}")
        return
    owners = [found for found in installation.paddles if found.site == folder.parent]
    owner = owners[0] if owners else None
    if len(owners) > 1:
        names = " and ".join(map(str, owners))
        yield problem(f"{names} have overwritten each other in {folder}", _remove(installer, *owners))
    elif owner and not owner.name.startswith(CPU_BUILD) and version is None:
        remedy = installer.uninstall(owner.name).then(installer.install(f"{CPU_BUILD}=={ours.described}"))
        yield problem(f"{folder} belongs to {owner}, which is not PaddlePaddle", remedy)
    else:
        yield ok(f"{owner or 'Paddle, from no distribution,'} is installed in {folder}")
        yield _match(owner.version if owner else version, owner, ours, installer)
        yield _imports(owner, installer)


def _imports(owner: Distribution | None, installer: Installer) -> Finding:
    try:
        ask_paddle([])
    except ImportFailure as failure:
        wanted = [str(required) for required, _ in unmet(owner)] if owner else []
        if re.search(r"No module named '(setuptools|distutils)", failure.cause):  # which Paddle does not always declare
            wanted = ["setuptools"]
        advice = Remedy(advice="Checking needs no Paddle that runs, but `docs`, `check-model` and your programs do.")
        return problem(f"`import paddle` fails: {failure.cause}", installer.install(*wanted) if wanted else advice)
    return ok("`import paddle` works")


def _remove(installer: Installer, *builds: Distribution) -> Remedy:
    removal = installer.uninstall(*dict.fromkeys(build.name for build in builds))
    return removal.then(Remedy(advice="To run Paddle, install the one build that you want afterwards."))


def _match(version: str | None, owner: Distribution | None, ours: Release, installer: Installer) -> Finding:
    parsed = releases.parse(version)
    fitting = releases.fitting(parsed) if parsed else None
    if parsed and fitting == ours:
        is_described = Version(parsed.base_version) == Version(ours.described)
        relation = "match" if is_described else f"describe Paddle {ours.described} and support"
        return ok(f"these stubs {relation} Paddle {parsed.base_version}")
    supported = " and ".join(ours.paddles)
    if parsed is None:
        text = f"this build of Paddle names no release ({version or 'no version'}); supported: {supported}"
    elif parsed > Version(ours.described):
        text = f"Paddle {version} is newer than these stubs, which support {supported}: its new names would be errors"
    else:
        text = (
            f"Paddle {version} is older than these stubs, which support {supported}: they pass code that it cannot run"
        )
    other_stubs = [_other_stubs(ours, fitting, installer)] if fitting else []
    return problem(text, *other_stubs, _other_paddle(owner, ours, installer), installer.uninstall(STUBS))


def _other_stubs(ours: Release, fitting: Release, installer: Installer) -> Remedy:
    origin = installer.origin and installer.origin.sibling(ours.subdirectory, fitting.subdirectory)
    if origin and not origin.is_gone:
        return installer.install(origin.address)
    return Remedy(advice=f"The stubs for it install from ./{fitting.subdirectory} in a clone of {STUBS}.")


def _other_paddle(owner: Distribution | None, ours: Release, installer: Installer) -> Remedy:
    """Only the CPU build is sure to be on PyPI, and it must never replace the build for a device."""
    if owner and owner.name == CPU_BUILD:
        return installer.install(f"{CPU_BUILD}=={ours.described}")
    return Remedy(
        advice=f"Paddle's installation guide says where to get {ours.described} for your device. "
        "You can also check in an environment that has the stubs and no Paddle."
    )
