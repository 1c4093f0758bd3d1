"""The steps of `paddle-stubs docs`. Everything is worked out before the first file is replaced."""

from __future__ import annotations

import argparse
from pathlib import Path

from paddle_stubs import atomic, releases, report
from paddle_stubs.docs import files, trailer
from paddle_stubs.docs.lookup import find_docstrings
from paddle_stubs.docs.stub import Stub
from paddle_stubs.errors import CommandError
from paddle_stubs.installation import CPU_BUILD, STUBS, Installation, survey
from paddle_stubs.remedies import Installer, explain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--undo", action="store_true", help="put the stubs back as they were installed")
    parser.epilog = "Types stay as they are. Run it again after you upgrade or reinstall Paddle or these stubs."


def run(args: argparse.Namespace) -> int:
    installation = survey()
    folder, paths = files.installed_stubs(installation)
    current, originals = _read(installation, paths)
    if args.undo:
        changed = _write(folder, current, originals)
        restored = report.count(changed, "stub")
        print(f"Restored {restored} in {folder}." if changed else f"The stubs in {folder} hold no copied docs.")
        return 0
    files.require_writable(paths)  # before the slow part
    documented, names = _document(installation, folder, originals)
    if _write(folder, current, {**originals, **documented}):
        print(f"Copied the docs of {names} names from Paddle {installation.paddle_version} into {folder}.")
        print(f"Restart your editor's language server to see them. `{STUBS} docs --undo` takes them out again.")
    else:
        print(f"The stubs in {folder} already hold the docs of Paddle {installation.paddle_version}.")
    return 0


def _read(installation: Installation, paths: list[Path]) -> tuple[dict[Path, bytes], dict[Path, bytes]]:
    """Each stub as it is now, and as it was installed."""
    current, originals = {}, {}
    for path in paths:
        try:
            current[path] = path.read_bytes()
            originals[path] = trailer.original_of(current[path])
        except OSError as error:
            raise files.damaged(installation, f"{path} cannot be read ({error.strerror})") from error
        except trailer.DamagedError as error:
            raise files.damaged(installation, f"{path} was edited after its docs were copied") from error
    return current, originals


def _no_paddle(installation: Installation) -> CommandError:
    fault = "PaddlePaddle is not installed in this environment, and the docs are copied from it"
    if installation.paddles or installation.paddle_folder:  # something is in the way
        return CommandError(f"{fault}. `{STUBS} doctor` says what to do")
    release = releases.of_stubs(installation.stubs.version if installation.stubs else None)
    return CommandError(explain(fault, Installer(installation).install(f"{CPU_BUILD}=={release.described}")))


def _document(installation: Installation, folder: Path, originals: dict[Path, bytes]) -> tuple[dict[Path, bytes], int]:
    """The new content of each stub for which Paddle has docs, and the number of names that got them."""
    if installation.paddle_folder is None or installation.paddle_version is None:
        raise _no_paddle(installation)
    stubs = {}
    for path, content in originals.items():
        try:
            stubs[path] = Stub(path.relative_to(folder), content)
        except (SyntaxError, ValueError) as error:
            raise files.damaged(installation, f"{path} is not a valid stub ({error})") from error
    found = find_docstrings(list(stubs.values()), installation.paddle_folder)
    stamp = trailer.Stamp(installation.paddle_version, len(found))
    documented = {
        path: trailer.attach(stub.with_docstrings(found[stub.module]), originals[path], stamp)
        for path, stub in stubs.items()
        if stub.module in found
    }
    return documented, sum(map(len, found.values()))


def _write(folder: Path, current: dict[Path, bytes], wanted: dict[Path, bytes]) -> int:
    changes = {path: content for path, content in wanted.items() if content != current[path]}
    files.require_writable(changes)
    try:
        atomic.sweep(folder)
        for path, content in changes.items():
            atomic.write(path, content)
    except OSError as error:
        raise CommandError(
            f"cannot write in {folder}: {error.strerror}. Every stub is still whole; fix the cause and run this again"
        ) from error
    return len(changes)
