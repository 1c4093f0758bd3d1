"""What imports give. A module of the project runs when a name in it is first needed."""

from __future__ import annotations

import builtins
import os
from contextlib import suppress
from typing import Callable

from paddle_stubs.static.project import Project, Source, submodule
from paddle_stubs.static.scopes import Imported
from paddle_stubs.static.source import SourceError
from paddle_stubs.static.stubs import Stubs
from paddle_stubs.static.values import UNBOUND, UNKNOWN, External, Holder, Namespace, Text, Value


class Pending(Value):
    """What an import binds, or a class of an imported module, until it is read."""

    def __init__(self, resolve: Callable[[], Value]) -> None:
        self._resolve = resolve
        self._value: Value | None = None

    def resolve(self) -> Value:
        if self._value is None or self._value is UNKNOWN:
            self._value = UNBOUND  # for imports that lead in a circle
            self._value = self._resolve()
        return self._value


class Module(Holder):
    def __init__(self, modules: Modules, path: str) -> None:
        self.path = os.path.join(path, "__init__.py") if os.path.isdir(path) else path
        self.namespace = Namespace()
        self.namespace.put("__name__", Text("module"))
        self.source: Source | None = None
        self._modules = modules
        self._started = self.path != path

    def start(self) -> None:
        if not self._started:
            self._started, modules = True, self._modules
            try:
                self.source = modules.script if self is modules.main else modules.project.imported(self.path)
                self.source.index  # noqa: B018  # it is parsed here, where a failure can be kept
            except SourceError as error:
                modules.errors[self.path], self.source = error, None
            else:
                modules.execute(self.source, self.namespace)

    def member(self, name: str) -> Value:
        self.start()
        value = self.namespace.get(name) or UNBOUND
        value = value.resolve() if isinstance(value, Pending) else value
        if value is not UNBOUND:
            return value
        inside = self.path.endswith("__init__.py") and self._modules.find(f".{name}", self.path)
        return inside or (self.source and self._modules.starred(self.source, name)) or UNKNOWN


class Modules:
    def __init__(
        self,
        project: Project,
        stubs: Stubs,
        script: Source,
        thorough: bool,  # whether a module runs as soon as it is imported, as registries need
        execute: Callable[[Source, Namespace], None],
    ) -> None:
        self.project, self.script, self.execute = project, script, execute
        self.errors: dict[str, SourceError] = {}
        self.stars: dict[str, list[str]] = {}  # by the importer's path
        self._stubs, self.thorough = stubs, thorough
        self._searching: set[tuple[str, str]] = set()
        self.main = Module(self, script.path)
        self.loaded = {script.path: self.main}

    def find(self, name: str, importer: str) -> Module | None:
        path = self.project.find(name, importer, self.script.path)
        if path and path not in self.loaded:
            self.loaded[path] = Module(self, path)
        return self.loaded[path] if path else None

    def announce(self, origin: Imported, importer: str) -> None:
        """Take note of one clause of an import statement."""
        if origin.name == "*":
            self.stars.setdefault(importer, []).append(origin.module)
        name = submodule(origin)
        for end in range(1, len(name) + 1) if self.thorough else ():
            if f"{name}."[end] == "." and (module := self.find(name[:end], importer)):
                module.start()

    def resolve(self, origin: Imported, importer: str) -> Value:
        module = self.find(origin.module, importer)
        if module is None:
            return UNKNOWN if origin.module.startswith(".") else self._stubs.resolve(origin)
        return module if origin.name is None else module.member(origin.name)

    def unbound_global(self, source: Source, name: str) -> Value:
        built_in = hasattr(builtins, name)
        return self.starred(source, name, built_in) or (External(f"builtins.{name}") if built_in else UNKNOWN)

    def starred(self, source: Source, name: str, built_in: bool = False) -> Value | None:
        """What a `from ... import *` of the file gives. Paddle's `sum`, `max` and `abs` hide the built-ins."""
        if source.path not in self.stars or (source.path, name) in self._searching:
            return None
        self._searching.add((source.path, name))
        found = (self._exported(module, source.path, name, built_in) for module in reversed(self.stars[source.path]))
        value = next((value for value in found if value not in (None, UNKNOWN)), None)
        self._searching.remove((source.path, name))
        return value

    def _exported(self, module: str, importer: str, name: str, built_in: bool) -> Value | None:
        if stub := self._stubs.module(module):
            return stub.find(name)
        if not built_in and (local := self.find(module, importer)):
            with suppress(SourceError):
                text = self.project.imported(local.path).text
                return local.member(name) if name in text or "import *" in text else None
        return External(f"typing.{name}") if module == "typing" and name[0].isupper() and not built_in else None
