"""Which files to check."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from paddle_stubs.patterns import Patterns
from paddle_stubs.report import Problem
from paddle_stubs.settings import Settings
from paddle_stubs.static.project import Source
from paddle_stubs.static.source import SourceError

_SUFFIXES = (".py", ".ipynb")
_SKIPPED_FOLDERS = {"__pycache__", "node_modules", "site-packages"}
_IMPORT = re.compile(r"(?:from[ \t]+[\w.]+[ \t]+)?import(?:_module)?\b *(?:\([^)]*|(?:.*\\\n)*.*)")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


def find(paths: Iterable[str], settings: Settings) -> tuple[list[str], list[Problem], list[Problem]]:
    """Each file once, with folders expanded; and the errors and the notes."""
    files: dict[str, str] = {}
    errors: list[Problem] = []
    notes: list[Problem] = []
    for given in paths:
        if settings.excludes(given, os.path.isdir(given)) and os.path.exists(given):
            notes.append(Problem(given, None, "excluded, so not checked"))
            continue
        found = _walk(given, settings, errors, notes) if os.path.isdir(given) else [given]
        if not found and any(Path(given).rglob("*.py")):
            notes.append(Problem(given, None, "all in this folder is excluded or ignored, so nothing is checked"))
        elif not found:
            errors.append(Problem(given, None, "no .py file in this folder"))
        for path in found:
            files.setdefault(os.path.realpath(path), path)
    return list(files.values()), errors, notes


def importers(paths: list[str], settings: Settings) -> list[str]:
    """The other files below the current folder that may import the given ones, however indirectly."""
    given, by_word = set(map(os.path.realpath, paths)), defaultdict(list)
    for path in _walk(".", settings, [], [], (*_SUFFIXES, "")) if paths else ():
        with suppress(SourceError):
            text = Source(path).text if Path(path).suffix or os.access(path, os.X_OK) else ""
            imports = " ".join(_IMPORT.findall(text)) if Path(path).suffix or re.match("#!.*python", text) else ""
            for word in {*re.findall(r"\w+", imports), *Path(path).absolute().parent.parts * ("from ." in imports)}:
                by_word[word].append(path)
    found = list(paths)
    for file in (Path(path).absolute() for path in found):  # which grows as it is read
        found += by_word.pop(file.parent.name if file.stem == "__init__" else file.stem, ())
    return sorted(path for path in set(found) if os.path.realpath(path) not in given)


def _walk(
    root: str, settings: Settings, errors: list[Problem], notes: list[Problem], suffixes: tuple[str, ...] = _SUFFIXES
) -> list[str]:
    def unreadable(error: OSError) -> None:
        errors.append(Problem(error.filename, None, f"cannot read: {error.strerror}"))

    above, inherited, found = Path(os.path.abspath(root)), Patterns(), []
    top = next((folder for folder in (above, *above.parents) if (folder / ".git").exists()), above)
    for parent in reversed([parent for parent in above.parents if parent.is_relative_to(top)]):
        inherited = inherited.plus_gitignore(parent)
    ignores = {root: Patterns() if inherited.match(root, is_folder=True) else inherited}  # asked for, though ignored
    for folder, folders, files in os.walk(root, onerror=unreadable):
        ignored = ignores.pop(folder).plus_gitignore(Path(os.path.abspath(folder)))
        paths = [os.path.join(folder, name) for name in sorted(folders) if not _skipped(folder, name)]
        paths = [path for path in paths if not (settings.excludes(path, True) or ignored.match(path, True))]
        notes += [
            Problem(p, None, "a linked folder is not searched; name it to check it") for p in paths if os.path.islink(p)
        ]
        folders[:] = map(os.path.basename, paths)
        ignores.update(dict.fromkeys(paths, ignored))
        names = [name for name in sorted(files) if os.path.splitext(name)[1].lower() in suffixes and name[0] != "."]
        paths = [os.path.join(folder, name) for name in names]
        found += [path for path in paths if not (settings.excludes(path) or ignored.match(path))]
    return found


def _skipped(parent: str, name: str) -> bool:
    def holds(mark: str) -> bool:
        return os.path.exists(os.path.join(parent, name, mark))

    built = name in ("build", "dist") and not holds("__init__.py")
    return name.startswith(".") or name in _SKIPPED_FOLDERS or built or any(map(holds, _ENVIRONMENT_MARKS))
