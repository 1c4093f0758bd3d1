"""The differences between releases, and a build from them."""

import subprocess
import sys
import zipfile

import pytest

from generator.emit import overlay
from harness.environments import BIN, ROOT
from paddle_stubs.releases import RELEASES
from wheels import patches

NEWER = {
    "py.typed": "partial\n",
    "same.pyi": "a: int\n",
    "gone/__init__.pyi": "b: int\n",
    "nn/changed.pyi": "import x\n\ndef f(\n    new: int,\n) -> None: ...\ndef g() -> None: ...\n",
}
OLDER = {
    "py.typed": "partial\n",
    "same.pyi": "a: int\n",
    "gone.pyi": "# 飞桨\n\n",
    "empty.pyi": "",
    "like_headers.pyi": "Index: TypeAlias = int\ndiff = a.b\n",
    "nn/changed.pyi": "import w\nimport x\n\ndef f(\n    old: int,\n) -> None: ...\n",
}


@pytest.mark.parametrize(("before", "after"), [(NEWER, OLDER), (OLDER, NEWER), (NEWER, NEWER)])
def test_a_patch_gives_the_other_stubs(before, after, tmp_path):
    (tmp_path / "patch").write_text(patches.between(before, after), "utf-8")
    assert patches.applied(before, [tmp_path / "patch"]) == after


def test_a_patch_repeats_no_line_of_the_newer_stubs():
    lines = patches.between(NEWER, OLDER).splitlines()
    assert lines[-7:] == [
        "diff -n nn/changed.pyi nn/changed.pyi",
        "a0 1",
        "import w",
        "d4 1",
        "a4 1",
        "    old: int,",
        "d6 1",
    ]


@pytest.fixture
def checkout(tmp_path):
    """A small one, as git makes it on Windows."""
    release = RELEASES[1]
    copied = ROOT.glob("tools/wheels/*.py")
    files = {file.relative_to(ROOT): file.read_text("utf-8") for file in copied}
    files |= {f"paddle-stubs/{name}": text for name, text in NEWER.items()}
    folder = overlay.folder_files(release, {}) | {patches.NAME: patches.between(NEWER, OLDER)}
    files |= {f"{release.subdirectory}/{name}": text for name, text in folder.items()}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8", newline="\r\n")
    return tmp_path


def build(checkout, python):
    command = [BIN / "uv", "build", "--wheel", "--python", python, "--out-dir=dist", RELEASES[1].subdirectory]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)


def test_line_ends_of_the_checkout_do_not_reach_the_stubs(checkout, python39):
    done = build(checkout, python39 or sys.executable)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(next(checkout.glob("dist/*.whl"))) as wheel:
        stubs = {name: wheel.read(name).decode() for name in wheel.namelist() if name.startswith("paddle-stubs/")}
    assert stubs == {f"paddle-stubs/{name}": text for name, text in OLDER.items()}


def test_a_stale_patch_stops_the_build(checkout):
    (checkout / "paddle-stubs/same.pyi").write_text("a: str\n")
    done = build(checkout, sys.executable)
    assert done.returncode != 0 and not list(checkout.glob("dist/*.whl"))
    assert "stubs.diff is out of date" in done.stderr and "make releases" in done.stderr
    assert "Traceback" not in done.stderr
