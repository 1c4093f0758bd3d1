"""Virtual environments beside the development one: without our package, or with other versions."""

from __future__ import annotations

import contextlib
import fcntl
import functools
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import releases
from paddle_stubs.releases import RELEASES, Release

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.executable).parent
INSTALLED_STUBS = Path(sysconfig.get_path("purelib")) / "paddle-stubs"
ENVS = ROOT / ".envs"
OWN = ENVS / releases.current().line  # for what depends on the release that this environment holds


def requirements(group: str, release: Release) -> tuple[str, ...]:
    """A dependency group of the project, with that release of Paddle."""
    return "--group", f"{ROOT / 'pyproject.toml'}:{group}", f"paddlepaddle=={release.described}"


RUNTIME = requirements("beside-paddle", releases.current())


def create(folder: Path, *requirements: str) -> Path:
    """Install `requirements` into the environment at `folder`, made if need be, and give its interpreter."""
    python = folder / "bin" / "python"
    with locked(folder):
        if not python.exists():
            subprocess.run([BIN / "uv", "venv", "--quiet", "--python", sys.executable, folder], check=True)
        # Or pyrefly's server looks further up, and resolves the imports of installed files in the checkout.
        (folder / "pyrefly.toml").touch()
        subprocess.run([BIN / "uv", "pip", "install", "--quiet", "--python", python, *requirements], check=True)
    return python


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other gates and tests that are making `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f"{path.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def packages(python: Path) -> Path:
    """The site-packages of an environment."""
    (folder,) = python.parents[1].glob("lib/python*/site-packages")
    return folder


@functools.cache
def baseline() -> Path:
    """The interpreter of an environment that has the pinned Paddle and what our package needs, but not the package."""
    return create(OWN / "baseline", *RUNTIME, "--requirements", str(ROOT / "pyproject.toml"))


def of_release(release: Release) -> Path:
    """The folder of the environment in which the generator and the gates work on a release."""
    return ROOT / ".venv" if release.is_newest else ENVS / release.line / "venv"


def newer_paddles() -> list[Path]:
    """The sources of the releases that are newer than this environment's, nearest first."""
    newer = RELEASES[: RELEASES.index(releases.current())]
    return [packages(of_release(release) / "bin" / "python") / "paddle" for release in reversed(newer)]


def copy_stubs(folder: Path) -> None:
    """Put the stubs and their profiles into `folder` as a project's own, since no checker reports on a package."""
    shutil.copytree(INSTALLED_STUBS, folder / "paddle")
    for package in ("paddle_stubs/profiles", "paddle_stubs_profile"):
        shutil.copytree(INSTALLED_STUBS.parent / package, folder / package)
    (folder / "paddle_stubs" / "__init__.py").touch()


def wheel() -> Path:
    """The wheel that `make install` built."""
    built = sorted((OWN / "dist").glob("*.whl"))
    if not built:
        raise FileNotFoundError("no wheel has been built: run `make install`")
    return built[-1]


def with_stubs(name: str, *requirements: str) -> Path:
    """The interpreter of an environment that has `requirements` and the built wheel."""
    with _once_per_build(OWN / f"{name}.installed") as is_due:
        if is_due:
            create(OWN / name, *requirements, "--reinstall-package=paddle-stubs", str(wheel()))
    return OWN / name / "bin" / "python"


def documented() -> Path:
    """The interpreter of an environment with Paddle and the stubs, in which `paddle-stubs docs` has run."""
    python = with_stubs("documented", *RUNTIME)
    with _once_per_build(OWN / "documented.copied") as is_due, tempfile.TemporaryDirectory() as scratch:
        if is_due:
            lend_bytecode(python)
            subprocess.run([python.with_name("paddle-stubs"), "docs"], cwd=scratch, check=True)
    return python


@contextlib.contextmanager
def _once_per_build(stamp: Path) -> Iterator[bool]:
    """Whether a step is still to be done for this wheel. Doing it again would disturb the tests that use its result."""
    build = str(wheel().stat().st_mtime_ns)
    with locked(stamp):
        yield not stamp.exists() or stamp.read_text() != build
        stamp.write_text(build)


def lend_bytecode(python: Path) -> None:
    """Spare another environment compiling Paddle. Python ignores bytecode that does not fit its source."""
    ours, theirs = INSTALLED_STUBS.parent, packages(python)
    for package in ("paddle", "numpy", "setuptools"):
        for folder in (ours / package).rglob("__pycache__"):
            with contextlib.suppress(shutil.Error):  # a temporary file of a process that is writing there
                shutil.copytree(folder, theirs / folder.relative_to(ours), dirs_exist_ok=True)


def repository(folder: Path) -> Path:
    """A repository made from the working tree, which need not be committed, or be a repository at all."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".envs"))
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init", "--quiet"], ["add", "--all"], ["commit", "--quiet", "--message=test"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    return folder
