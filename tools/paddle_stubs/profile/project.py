"""Find the project that a folder belongs to, and the places in it where its profile file can lie."""

from __future__ import annotations

import itertools
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from paddle_stubs.profile import file

_PACKAGING = ("pyproject.toml", "setup.py", "setup.cfg")
_MARKERS = (*_PACKAGING, "mypy.ini", ".mypy.ini", "pyrightconfig.json", "pyrefly.toml", "ty.toml", ".git", ".hg")


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def around(cls, start: Path) -> Project:
        """The nearest folder, from `start` up, that has a profile file or marks a project; else the top of its package.

        A home or temporary folder holds many projects, so the search does not rise into one.
        """
        shared = {Path(each).resolve() for each in (os.path.expanduser("~"), tempfile.gettempdir(), start.anchor)}
        folders = [start, *itertools.takewhile(lambda folder: folder not in shared, start.parents)]
        for folder in folders:
            if _has(folder, *_MARKERS) or (_has(folder, file.NAME) and not cls(folder.parent).is_source(folder)):
                return cls(folder)
        return cls(next((folder for folder in folders if not _has(folder, "__init__.py")), start))

    @property
    def source(self) -> Path:
        return self.root / "src"

    def is_source(self, folder: Path) -> bool:
        return folder == self.source and _has(self.root, *_PACKAGING)

    @property
    def has_src_layout(self) -> bool:
        """Whether src/ holds the packages that the project builds, as opposed to being one, or holding C++."""
        holds_packages = any(self.source.glob("*/__init__.py")) and not _has(self.source, "__init__.py")
        return holds_packages and self.is_source(self.source)

    def profile_files(self) -> list[Path]:
        return [folder / file.NAME for folder in (self.root, self.source) if _has(folder, file.NAME)]


def _has(folder: Path, *names: str) -> bool:
    return any(os.path.lexists(folder / name) for name in names)
