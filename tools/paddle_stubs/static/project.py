"""The user's source files, read when first needed, and where an import leads among them."""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

from paddle_stubs.static import exports, source
from paddle_stubs.static.notebooks import read_notebook
from paddle_stubs.static.scopes import Imported, Index, Scope

_KEPT_SOURCES = 256
_TOP_MARKS = (".git", "pyproject.toml", "setup.py")
_LEVELS = 2  # folders above a script or package that are searched, when nothing marks the top of the project
_HELPER_DEPTH = 2  # modules through which a script may hand its model on to an export
_ADDED_PATH = re.compile(r"sys\.path\.(?:append|insert)\((.*)")
_NEVER_LOCAL = {"paddle", "numpy", "math", "typing", "functools", "collections", "copy", "abc", "types", "os", "sys"}


class Source:
    def __init__(self, path: str) -> None:
        self.path = path  # absolute
        self._cells: list[tuple[int, int]] = []
        self.unread: list[source.SourceError] = []  # cells that are left out
        if path.lower().endswith(".ipynb"):
            self.text, self._cells, self.unread = read_notebook(source.read(path, source.MAX_NOTEBOOK_BYTES))
        else:
            self.text = source.decode(source.read(path))

    @cached_property
    def index(self) -> Index:
        return Index(source.parse(self.text))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int) -> tuple[int, int | None]:
        """The line as users count it, and in a notebook its cell."""
        if not self._cells:
            return line, None
        first, cell = self._cells[bisect_left(self._cells, (line + 1, 0)) - 1]
        return line - first + 1, cell

    def where(self, line: int) -> str:
        line, cell = self.place(line)
        return f"line {line} of cell {cell}" if cell else f"line {line}"


class Project:
    def __init__(self) -> None:
        self.source = lru_cache(_KEPT_SOURCES)(Source)
        self.imported = cache(self.source)  # all are kept, since one script may need more than those
        self.search_path = cache(_search_path)
        self._module_in = cache(_module_in)
        self._roots = cache(self._roots_of)
        self._exporters: dict[tuple[str, int], set[str]] = {}

    def find(self, module: str, importer: str, script: str | None = None) -> str | None:
        """The file of a module, or the folder of a package without `__init__.py`."""
        name, folder = module.lstrip("."), os.path.dirname(importer)
        if name != module:
            return self._module_in(os.path.normpath(folder + "/.." * (len(module) - len(name) - 1)), name)
        if name.partition(".")[0] in _NEVER_LOCAL:
            return None
        roots = [*self._roots(script or importer), *self._roots(importer)]
        found = [path for root in roots if (path := self._module_in(root, name)) and path != importer]
        return min(found, key=lambda path: not path.endswith(".py"), default=None)

    def _roots_of(self, path: str) -> list[str]:
        """The usual folders, and below each of them those that the file's own text adds to `sys.path`."""
        roots, lines = self.search_path(os.path.dirname(path)), _ADDED_PATH.findall(self.source(path).text)
        added = [re.findall(r"""["']([^"']*)["']""", line) for line in lines]
        return roots + [os.path.normpath("/".join([root, *parts])) for parts in added for root in roots]

    def exporters(self, file: Source, depth: int = _HELPER_DEPTH) -> set[str]:
        """The names by which the file may reach a conversion: Paddle's, and those of the functions that it imports."""
        names = exports.EXPORTERS | exports.CONVERTERS
        for origin in file.index.imports if depth else ():
            for module in {origin.module, submodule(origin)}:
                if path := self.find(module, file.path):
                    names |= self._exporters_in(path, depth - 1)
        return exports.with_aliases(names, file.index.aliases)

    def _exporters_in(self, path: str, depth: int) -> set[str]:
        if (path, depth) not in self._exporters:
            self._exporters[path, depth] = names = set()
            with suppress(source.SourceError):  # said when the file is checked or run
                file, below = self.source(path), depth + path.endswith("__init__.py")
                if below or exports.may_export(file.text):
                    own = self.exporters(file, below)
                    names |= own | set(map(entrance, leading_to(file.index, own)))
        return self._exporters[path, depth]


def submodule(origin: Imported) -> str:
    """The module that `from a import b` names, if `b` is one."""
    return f"{origin.module}{'' if origin.module.endswith('.') else '.'}{origin.name}" if origin.name else origin.module


def entrance(scope: Scope) -> str:
    """The name by which a function is called."""
    return scope.parent.name if scope.parent and scope.name == "__init__" else scope.name


def leading_to(index: Index, names: Iterable[str]) -> list[Scope]:
    """The functions and classes from which one of the names gets called, the farthest first."""
    callers = defaultdict(list)
    for scope in index.scopes.values():
        for name in scope.called:
            callers[name].append(scope)
    found = [scope for name in sorted(names) for scope in callers.pop(name, ())]
    for scope in found:
        outer = scope.parent
        found += [*([] if scope.is_class else callers.pop(entrance(scope), ())), *([outer] if outer else [])]
    return [scope for scope in dict.fromkeys(reversed(found)) if scope.name and not scope.is_class]


def _search_path(folder: str) -> list[str]:
    """Where code in the folder finds absolute imports: scripts often put the folders above them on the path."""
    chain = [Path(folder), *Path(folder).parents]
    packages = next((i for i, path in enumerate(chain) if not (path / "__init__.py").is_file()), 0)
    marked = (i for i, path in enumerate(chain) if i >= packages and any((path / m).exists() for m in _TOP_MARKS))
    outside = chain[packages : next(marked, packages + _LEVELS) + 1]
    return [str(path) for path in (*outside, *(path / "src" for path in outside), *chain[:packages])]


def _module_in(root: str, name: str) -> str | None:
    base = os.path.join(root, *filter(None, name.split(".")))
    files = [os.path.join(base, "__init__.py"), *([f"{base}.py"] if name else [])]
    return next(filter(os.path.isfile, files), base if os.path.isdir(base) else None)
