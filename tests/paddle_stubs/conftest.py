"""Scratch environments that hold the real command, and small made-up wheels of Paddle and of the stubs.

They run on Python 3.9, the oldest that the command supports, if the machine has one. Their installers see only a
folder of made-up wheels, so a printed remedy can be run as it stands.
"""

import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import zipfile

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
# Builds a project by handing over the wheel that lies in it.
BACKEND = """
import glob, shutil
def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    (name,) = glob.glob("*.whl")
    shutil.copy(name, wheel_directory)
    return name
"""


class Environment:
    def __init__(self, folder, python, shared):
        self.folder, self.shared = folder.resolve(), shared
        self.python = self.folder / "env" / "bin" / "python"
        self.cwd, self.index = self.folder / "cwd", self.folder / "index"
        self.cwd.mkdir(parents=True)
        self.index.mkdir()
        self.variables = {
            "PATH": os.pathsep.join([str(shared / "bin"), os.defpath]),
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.index.as_uri(),
            "UV_CONFIG_FILE": str(self.folder / "uv.toml"),
            "UV_CACHE_DIR": str(self.folder / "cache"),
        }
        (self.folder / "uv.toml").write_text(f'no-index = true\nfind-links = ["{self.index.as_uri()}"]\n')
        subprocess.run([BIN / "uv", "venv", "--quiet", "--python", python, self.folder / "env"], check=True)
        (self.site,) = self.folder.glob("env/lib/*/site-packages")
        self.stubs = self.site / "paddle-stubs"
        self.add("command")
        self.add("libraries")

    def add(self, part):
        """Put "command", "libraries" or "pip" on the path. All environments share them, and so their bytecode."""
        (self.site / f"{part}.pth").write_text(f"{self.shared / part}\n")

    def uv_pip(self, verb, *arguments):
        done = self.execute("uv", "pip", verb, "--python", self.python, *arguments)
        assert done.returncode == 0, done.stderr

    def pip(self, *arguments):
        self.add("pip")
        done = self.execute(self.python, "-m", "pip", *arguments)
        assert done.returncode == 0, done.stderr

    def build(self, name, version, files, *, into=None, scripts="", requires=()):
        stem = f"{name.replace('-', '_')}-{version}"
        header = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        files = {
            **files,
            f"{stem}.dist-info/METADATA": "\n".join([*header, *(f"Requires-Dist: {each}" for each in requires), ""]),
            f"{stem}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            f"{stem}.dist-info/entry_points.txt": f"[console_scripts]\n{scripts}\n",
        }
        record = f"{stem}.dist-info/RECORD"
        files[record] = "".join(f"{path},{_digest(text)}\n" for path, text in files.items()) + f"{record},,\n"
        built = (into or self.folder) / f"{stem}-py3-none-any.whl"
        with zipfile.ZipFile(built, "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text)
        return built

    def build_paddle(self, version="3.3.1", name="paddlepaddle", *, into=None, **changes):
        files = {**PADDLE, "version/__init__.py": f"full_version     = '{version}'\n"}
        files |= {f"{module}.py": text for module, text in changes.items()}
        return self.build(name, version, {f"paddle/{path}": text for path, text in files.items()}, into=into)

    def build_stubs(self, version="3.3.1.0", *, into=None, requires=(), **changes):
        stubs = STUBS | {f"{module}.pyi": text for module, text in changes.items()}
        files = {f"paddle-stubs/{path}": text for path, text in stubs.items()}
        files["paddle_stubs_profile/__init__.pyi"] = "from paddle_stubs.profiles.standard import *\n"
        scripts = "paddle-stubs = paddle_stubs.cli:main"
        return self.build("paddle-stubs", version, files, into=into, scripts=scripts, requires=requires)

    def source_of_stubs(self, folder, version="3.3.1.0"):
        """Make `folder` a project that installs the stubs."""
        folder.mkdir(parents=True)
        self.build_stubs(version, into=folder)
        (folder / "backend.py").write_text(BACKEND)
        settings = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
        (folder / "pyproject.toml").write_text(settings)
        return folder

    def install(self, name, version, files):
        self.uv_pip("install", "--reinstall", self.build(name, version, files))

    def install_paddle(self, *arguments, **changes):
        self.uv_pip("install", "--reinstall", self.build_paddle(*arguments, **changes))

    def install_stubs(self, *options, **changes):
        self.uv_pip("install", "--reinstall", *options, self.build_stubs(**changes))

    def execute(self, *command, path=None, **variables):
        variables |= {"PYTHONPATH": str(path)} if path else {}
        streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run(command, cwd=self.cwd, env=self.variables | variables, check=False, **streams)

    def run(self, *arguments, **variables):
        return self.execute(self.python.with_name("paddle-stubs"), *arguments, **variables)

    def problems(self, **variables):
        """Each problem that doctor reports, with the lines below it."""
        done = self.run("doctor", **variables)
        found = re.findall(r"^problem .*\n(?: .*\n)*", done.stdout, re.M)
        assert (done.returncode, done.stderr) == (1 if found else 0, "")
        return found

    def paste(self, text, choice=0):
        """Give a shell the commands of a remedy in `text`: those of the `fix`, or of a later `or`."""
        remedy = re.split(r"^ +(?:fix|or)  ", text, flags=re.M)[1 + choice]
        for command in [remedy.splitlines()[0], *re.findall(r"^ +then  (.*)", remedy, re.M)]:
            done = self.execute("sh", "-c", command)
            assert done.returncode == 0, f"{command}\n{done.stderr}"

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


@pytest.fixture(scope="session")
def environment(tmp_path_factory, python39):
    """Makes an environment that holds the command alone."""
    shared, python = tmp_path_factory.mktemp("shared").resolve(), python39 or sys.executable
    with zipfile.ZipFile(wheel()) as real:
        real.extractall(shared / "command", [name for name in real.namelist() if name.startswith("paddle_stubs/")])
    for part, requirements in {"libraries": ["packaging", "pathspec", "psutil", "tomli"], "pip": ["pip==25.3"]}.items():
        install = [BIN / "uv", "pip", "install", "--quiet", "--python", python, "--target", shared / part]
        subprocess.run([*install, *requirements], check=True)
    (shared / "bin").mkdir()
    (shared / "bin" / "uv").symlink_to(BIN / "uv")
    (shared / "bin" / "git").symlink_to(shutil.which("git"))
    return lambda folder: Environment(folder, python, shared)


@pytest.fixture
def empty(environment, tmp_path):
    return environment(tmp_path)


@pytest.fixture
def bare(empty):
    """An environment with the stubs but no Paddle."""
    empty.install_stubs("--link-mode=hardlink")
    return empty


@pytest.fixture
def env(bare):
    bare.install_paddle()
    return bare
