"""Virtual environments beside the development one: without our package, or with other versions."""

from __future__ import annotations

import contextlib
import fcntl
import functools
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.executable).parent
INSTALLED_STUBS = Path(sysconfig.get_path("purelib")) / "paddle-stubs"
RUNTIME = ("--group", f"{ROOT / 'pyproject.toml'}:runtime")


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
    return create(ROOT / ".envs" / "baseline", *RUNTIME, "--requirements", str(ROOT / "pyproject.toml"))


def copy_stubs(folder: Path) -> None:
    """Put the stubs and their profiles into `folder` as a project's own, since no checker reports on a package."""
    shutil.copytree(INSTALLED_STUBS, folder / "paddle")
    for package in ("paddle_stubs/profiles", "paddle_stubs_profile"):
        shutil.copytree(INSTALLED_STUBS.parent / package, folder / package)
    (folder / "paddle_stubs" / "__init__.py").touch()


def wheel() -> Path:
    """The wheel that `make install` built."""
    built = sorted((ROOT / "dist").glob("*.whl"))
    if not built:
        raise FileNotFoundError("dist/ holds no wheel: run `make install`")
    return built[-1]


def with_stubs(name: str, *requirements: str) -> Path:
    """The interpreter of an environment that has `requirements` and a fresh copy of the built wheel."""
    return create(ROOT / ".envs" / name, *requirements, "--reinstall-package=paddle-stubs", str(wheel()))
