"""The build hook of the folders in releases/, which hold only the stubs that differ from the next newer release's.

It lays those over one another and adds the command. An sdist gets the whole, and so builds again without this hook.
"""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_STUBS = "paddle-stubs"
_OWN_TABLE = "[tool.hatch.build.hooks.custom]"  # the last of the project file


class Overlay(BuildHookInterface):  # type: ignore[type-arg]  # its parameters differ between versions of hatchling
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("the stubs for an older Paddle are put together when built: install them without -e")
        root = Path(self.root)
        layers = [(root / layer).resolve() for layer in self.config["layers"]]
        files = {f"{_STUBS}/{name}": file for layer in layers for name, file in _files(layer / _STUBS).items()}
        for name in self.config["absent"]:
            del files[f"{_STUBS}/{name}"]
        for package in self.config["packages"]:
            inside = package if self.target_name == "sdist" else Path(package).name
            files.update({f"{inside}/{name}": file for name, file in _files(layers[0] / package).items()})
        self._scratch = Path(tempfile.mkdtemp())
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
