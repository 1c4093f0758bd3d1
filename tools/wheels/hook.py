"""The build hook of the folders in releases/, which hold only the lines that differ from the next newer release's.

It applies those to the newest stubs and adds the command. An sdist gets the whole, and builds again without this hook.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_REPOSITORY = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(_REPOSITORY / "tools"))  # hatchling loads this file by its path

from wheels import patches  # noqa: E402

_STUBS = "paddle-stubs"
_OWN_TABLE = "[tool.hatch.build.hooks.custom]"  # the last of the project file


class Overlay(BuildHookInterface):  # type: ignore[type-arg]  # its parameters differ between versions of hatchling
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("the stubs for an older Paddle are put together when built: install them without -e")
        root = Path(self.root)
        chain = [(root / patch).resolve() for patch in self.config["patches"]]
        try:
            stubs = patches.applied(patches.read(_REPOSITORY / _STUBS), chain)
        except patches.StaleError as error:
            raise SystemExit(f"error: {error}") from None
        self._scratch = Path(tempfile.mkdtemp())
        files = {}
        for name, text in stubs.items():
            file = files[f"{_STUBS}/{name}"] = self._scratch / _STUBS / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())
        for package in self.config["packages"]:
            inside = package if self.target_name == "sdist" else Path(package).name
            files.update({f"{inside}/{name}": file for name, file in _files(_REPOSITORY / package).items()})
        if self.target_name == "sdist":
            project = files["pyproject.toml"] = self._scratch / "pyproject.toml"
            project.write_text((root / project.name).read_text("utf-8").partition(_OWN_TABLE)[0], "utf-8")
            del build_data["force_include"][str(root / project.name)]
        build_data["force_include"].update({str(file): name for name, file in files.items()})

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)


def _files(folder: Path) -> dict[str, Path]:
    found = (file for file in sorted(folder.rglob("*")) if file.suffix in (".py", ".pyi", ".typed", ".txt"))
    return {file.relative_to(folder).as_posix(): file for file in found}
