"""Scratch environments that hold the real command, and small made-up wheels of Paddle and of the stubs."""

import base64
import hashlib
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from harness.environments import BIN, wheel

PADDLE = {
    "__init__.py": '''
open("written-on-import.log", "w").close()
print("a warning on import")
from paddle.ops import add, matmul

class Tensor:
    """Doc of Tensor."""
    @property
    def shape(self):
        """Doc of shape."""

Tensor.add = add
''',
    "ops.py": '''
def add(x, y):
    """Doc of add."""
def matmul(x, y): ...
matmul.__doc__ = "Doc of matmul, attached at run time."
''',
    "launch.py": '''
raise SystemExit("this module must not be imported")
def launch():
    """Doc of launch."""
''',
    "_paddle_docs.py": 'add_doc_and_signature("gelu", "Doc of gelu.", "def gelu(x)")',
}
STUBS = {
    "py.typed": "partial\n",
    "__init__.pyi": "from paddle.tensor.tensor import Tensor as Tensor\n",
    "ops.pyi": 'def add(x: int, y: int) -> int: ...\ndef matmul(x: int, y: int) -> int:\n    """Our summary."""\n',
    "launch.pyi": "def launch() -> None: ...\n",
    "native.pyi": 'def gelu(x: int) -> int: ...\ndef undocumented() -> None:\n    """Our summary."""\n',
    "nn/functional.pyi": "from paddle.native import gelu as gelu\n",
    "tensor/_ops.pyi": 'class TensorOps:\n    def add(self, y: int) -> int:\n        """Our summary."""\n',
    "tensor/tensor.pyi": "class TensorBase:\n    shape: list[int] = ...\n\nclass Tensor(TensorBase): ...\n",
}


class Environment:
    def __init__(self, folder):
        self.folder = folder.resolve()
        self.python = self.folder / "env" / "bin" / "python"
        self.cwd = self.folder / "cwd"
        self.cwd.mkdir()
        subprocess.run([BIN / "uv", "venv", "--quiet", "--python", sys.executable, self.folder / "env"], check=True)
        (self.site,) = self.folder.glob("env/lib/*/site-packages")
        self.stubs = self.site / "paddle-stubs"

    def uv_pip(self, verb, *arguments):
        options = ["--quiet", "--offline", "--python", self.python, "--cache-dir", self.folder / "cache"]
        subprocess.run([BIN / "uv", "pip", verb, *options, *arguments], check=True)

    def install(self, name, version, files, *options, scripts=""):
        stem = f"{name.replace('-', '_')}-{version}"
        files = {
            **files,
            f"{stem}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
            f"{stem}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            f"{stem}.dist-info/entry_points.txt": f"[console_scripts]\n{scripts}\n",
        }
        record = f"{stem}.dist-info/RECORD"
        files[record] = "".join(f"{path},{_digest(text)}\n" for path, text in files.items()) + f"{record},,\n"
        built = self.folder / f"{stem}-py3-none-any.whl"
        with zipfile.ZipFile(built, "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text)
        self.uv_pip("install", "--reinstall", *options, built)

    def install_paddle(self, version="3.3.1", name="paddlepaddle", **changes):
        files = {**PADDLE, "version/__init__.py": f"full_version     = '{version}'\n"}
        files |= {f"{module}.py": text for module, text in changes.items()}
        self.install(name, version, {f"paddle/{path}": text for path, text in files.items()})

    def install_stubs(self, *options, version="3.3.1.0", **changes):
        stubs = STUBS | {f"{module}.pyi": text for module, text in changes.items()}
        with zipfile.ZipFile(wheel()) as real:
            files = {path: real.read(path).decode() for path in real.namelist() if path.startswith("paddle_stubs/")}
        files |= {f"paddle-stubs/{path}": text for path, text in stubs.items()}
        self.install("paddle-stubs", version, files, *options, scripts="paddle-stubs = paddle_stubs.cli:main")

    def execute(self, *command, path=None):
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        variables |= {"PYTHONPATH": str(path)} if path else {}
        return subprocess.run(command, cwd=self.cwd, env=variables, capture_output=True, text=True, check=False)

    def run(self, *arguments, path=None):
        return self.execute(self.python.with_name("paddle-stubs"), *arguments, path=path)

    def snapshot(self, folder=None):
        """Every file among the stubs, with its content and mode."""
        folder = folder or self.stubs
        files = [file for file in folder.rglob("*") if file.is_file()]
        return {file.relative_to(folder).as_posix(): (file.read_text(), file.stat().st_mode) for file in files}

    def run_docs_until(self, action, *arguments):
        """Run `docs`, and do `action` just as it is about to replace its third file."""
        script = f"""
import errno, os, signal, sys
from paddle_stubs.cli import main
renames = []
def hook(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith(".pyi"):
        renames.append(arguments)
        if len(renames) == 3:
            {action}
sys.addaudithook(hook)
sys.exit(main(["docs", *sys.argv[1:]]))
"""
        return self.execute(self.python, "-c", script, *arguments)


def _digest(text):
    digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=").decode()
    return f"sha256={digest},{len(text.encode())}"


@pytest.fixture
def bare(tmp_path: Path):
    """An environment with the stubs but no Paddle."""
    environment = Environment(tmp_path)
    environment.install_stubs("--link-mode=hardlink")
    return environment


@pytest.fixture
def env(bare):
    bare.install_paddle()
    return bare
