"""Virtual environments beside the development one: without our package, or with other versions."""

from __future__ import annotations

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.executable).parent
INSTALLED_STUBS = Path(sysconfig.get_path("purelib")) / "paddle-stubs"
RUNTIME = ("--group", f"{ROOT / 'pyproject.toml'}:runtime")


def create(folder: Path, *requirements: str) -> Path:
    """Install `requirements` into the environment at `folder`, made if need be, and give its interpreter."""
    python = folder / "bin" / "python"
    if not python.exists():
        subprocess.run([BIN / "uv", "venv", "--quiet", "--python", sys.executable, folder], check=True)
    # Or pyrefly's server looks further up, and resolves the imports of installed files in the checkout.
    (folder / "pyrefly.toml").touch()
    subprocess.run([BIN / "uv", "pip", "install", "--quiet", "--python", python, *requirements], check=True)
    return python


def baseline() -> Path:
    """The interpreter of an environment that has the pinned Paddle with its own types only."""
    return create(ROOT / ".envs" / "baseline", *RUNTIME)


def wheel() -> Path:
    """The wheel that `make install` built."""
    built = sorted((ROOT / "dist").glob("*.whl"))
    if not built:
        raise FileNotFoundError("dist/ holds no wheel: run `make install`")
    return built[-1]


def with_stubs(name: str, *requirements: str) -> Path:
    """The interpreter of an environment that has `requirements` and a fresh copy of the built wheel."""
    return create(ROOT / ".envs" / name, *requirements, "--reinstall-package=paddle-stubs", str(wheel()))
