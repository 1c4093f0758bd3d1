"""Where each checker looks for the profile file, and the setting that makes it look where the file is.

Started in the project's root, all four search the root, except that pyrefly searches src/ instead if there is one.
pyright needs no setting. docs/profiles.md has the whole table.
"""

from __future__ import annotations

import configparser
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from paddle_stubs.profile import file
from paddle_stubs.profile.project import Project

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

# In the order in which each checker tries them.
_FILES = {
    "mypy": ("mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg"),
    "pyrefly": ("pyrefly.toml", "pyproject.toml"),
    "ty": ("ty.toml", "pyproject.toml"),
}


@dataclass(frozen=True)
class _Settings:
    """A checker's section in one of the project's files."""

    checker: str
    path: Path
    values: dict[str, Any]

    def listed(self, key: str, table: str = "") -> list[str]:
        values = self.values.get(table, {}) if table else self.values
        value = values.get(key, values.get(key.replace("-", "_"), [])) if isinstance(values, dict) else []
        entries = value if isinstance(value, list) else re.split("[,:]", str(value))
        return [str(entry).strip() for entry in entries]

    def names(self, folder: Path, key: str, table: str = "") -> bool:
        entries = (entry.replace("$MYPY_CONFIG_FILE_DIR", ".") for entry in self.listed(key, table))
        return any((self.path.parent / entry).resolve() == folder for entry in entries)

    def advice(self, purpose: str, key: str, value: list[str], table: str = "") -> str:
        is_toml = self.path.suffix == ".toml"
        parts = ["tool", self.checker] if self.path.name == "pyproject.toml" else [] if is_toml else [self.checker]
        section = ".".join(filter(None, [*parts, table]))
        line = f"{key} = {json.dumps(value, ensure_ascii=False) if is_toml else ','.join(value)}"
        return f"{self.checker} needs `{line}` {f'under [{section}] ' if section else ''}in {self.path.name} {purpose}."


def best_folder(project: Project) -> Path:
    """The root, unless the project uses pyrefly, which would not find the file there."""
    pyrefly = _settings(project, "pyrefly")
    if pyrefly and project.has_src_layout and not _pyrefly_searches(pyrefly, project, project.root):
        return project.source
    return project.root


def needs(project: Project, folder: Path) -> Iterator[str]:
    """What the checkers that the project uses still lack, to obey a profile file in `folder`."""
    for checker, lacks in {"mypy": _mypy_needs, "pyrefly": _pyrefly_needs, "ty": _ty_needs}.items():
        if settings := _settings(project, checker):
            yield from lacks(settings, project, folder)


def _mypy_needs(settings: _Settings, project: Project, folder: Path) -> Iterator[str]:
    if folder != project.root and not settings.names(folder, "mypy_path"):
        value = [*settings.listed("mypy_path"), folder.name]
        yield settings.advice(f"to obey the profile when it is given no file in {folder.name}", "mypy_path", value)
    if (folder / "__init__.py").exists() and "paddle_stubs_profile" not in str(settings.values.get("exclude")):
        yield f"`mypy .` needs `--exclude {file.NAME}`, since {folder} is itself a package."


def _pyrefly_needs(settings: _Settings, project: Project, folder: Path) -> Iterator[str]:
    relative = os.path.relpath(folder, project.root)
    if not _pyrefly_searches(settings, project, folder):
        first = settings.listed("search-path") or [os.path.relpath(_import_root(project), project.root)]
        yield settings.advice("to obey the profile", "search-path", [*first, relative])
    # Stubs that lie outside the project get its search path only when the whole project is checked.
    if project.root not in Path(sys.prefix).resolve().parents and not settings.names(folder, "site-package-path"):
        typings = ["typings"] if (project.root / "typings").is_dir() else []  # the default, which a setting replaces
        value = [*(settings.listed("site-package-path") or typings), relative]
        yield settings.advice("to obey the profile in an editor and on single files", "site-package-path", value)


def _pyrefly_searches(settings: _Settings, project: Project, folder: Path) -> bool:
    listed = any(settings.names(folder, key) for key in ("search-path", "site-package-path"))
    return listed or folder == _import_root(project)


def _import_root(project: Project) -> Path:
    """The one folder that pyrefly searches unasked."""
    if project.source.is_dir():
        return project.source
    return project.root.parent if (project.root / "__init__.py").exists() else project.root


def _ty_needs(settings: _Settings, project: Project, folder: Path) -> Iterator[str]:
    roots = settings.listed("root", "environment")
    if roots and not any(settings.names(folder, key, "environment") for key in ("root", "extra-paths")):
        value = [*roots, os.path.relpath(folder, project.root)]
        yield settings.advice("to obey the profile", "root", value, "environment")


def _settings(project: Project, checker: str) -> _Settings | None:
    """None for a checker that is neither configured nor installed."""
    paths = [project.root / name for name in _FILES[checker]]
    for path in filter(os.path.isfile, paths):
        if (values := _section(path, checker)) is not None:
            return _Settings(checker, path, values)
    if find_spec(checker) or shutil.which(checker):
        shared = project.root / "pyproject.toml"
        return _Settings(checker, shared if shared.is_file() else paths[0], {})
    return None


def _section(path: Path, checker: str) -> dict[str, Any] | None:
    try:
        text = path.read_text("utf-8-sig")
        if path.suffix == ".toml":
            values = tomllib.loads(text)
            section = values.get("tool", {}).get(checker) if path.name == "pyproject.toml" else values
            return section if isinstance(section, dict) else None
        parser = configparser.RawConfigParser()
        parser.read_string(text)
        return dict(parser[checker]) if checker in parser else None
    except (AttributeError, OSError, ValueError, configparser.Error):
        return None  # the checker itself reports settings that cannot be read
