"""The imports of one stub: a local name for everything that it mentions, free of clashes."""

from __future__ import annotations

from collections.abc import Collection

from generator.expressions import TENSOR, Name
from generator.model import Module, Reexport

_BY_MODULE = {"numpy": "np", "numpy.typing": "npt"}


class Imports:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.statements: set[str] = set()
        self._taken: dict[str, Name] = {
            name: member.target if isinstance(member, Reexport) else Name(module.name, name)
            for name, member in module.members.items()
        }

    def refer(self, name: Name, hidden: Collection[str] = ()) -> str:
        """How to write `name` where the members of a class hide the names in `hidden`."""
        if not name.path:
            return self._import_module(name.module)
        if name.module in _BY_MODULE:
            self.statements.add(f"import {name.module} as {_BY_MODULE[name.module]}")
            return f"{_BY_MODULE[name.module]}.{name.path}"
        head, dot, rest = name.path.partition(".")
        target = Name(name.module, head)
        is_bound = self._taken.get(head) == target
        if head not in hidden and (is_bound or (name.module == "builtins" and head not in self._taken)):
            return name.path
        if name.module == "builtins":
            self.statements.add("import builtins")
            return f"builtins.{name.path}"
        if head in hidden and not head[0].isupper():
            return f"{self._import_module(name.module)}.{name.path}"
        local = head
        while local in hidden or self._taken.setdefault(local, target) != target:
            local = f"_{local}" if local == head else f"{local}_"
        origin = "paddle" if target == TENSOR and self.module.name != "paddle" else name.module
        self.statements.add(f"from {origin} import {head}" + (f" as {local}" if local != head else ""))
        return local + dot + rest

    def reexport(self, member: Reexport) -> str | None:
        """Import a module's name so that it is exported; or give the assignment that has to stand for that."""
        target = member.target
        parent, _, last = target.module.rpartition(".")
        module, name = (target.module, target.path) if target.path else (parent, last)
        is_listed = member.name in (self.module.exported or ())
        is_importable = module and "." not in name and module != self.module.name and not self._hides_submodule(member)
        if is_importable and (name == member.name or is_listed):
            self.statements.add(f"from {module} import {name} as {member.name}")
        elif not target.path and module == self.module.name and name == member.name:
            self.statements.add(f"from . import {name} as {name}")
        else:
            self._taken[member.name] = Name(self.module.name, member.name)
            return f"{member.name} = {self.refer(target)}" + (f'\n"""{member.summary}"""' if member.summary else "")
        return None

    def _hides_submodule(self, member: Reexport) -> bool:
        """Importing from a submodule binds its name too, and for ty the last binding wins."""
        prefix = f"{self.module.name}.{member.name}."
        origins = [other.target.module for other in self.module.members.values() if isinstance(other, Reexport)]
        return not f"{member.target.module}.".startswith(prefix) and any(f"{o}.".startswith(prefix) for o in origins)

    def _import_module(self, module: str) -> str:
        local = "_" + module.removeprefix("paddle.").replace(".", "_").lstrip("_")
        while self._taken.setdefault(local, Name(module)) != Name(module):
            local += "_"
        self.statements.add(f"import {module} as {local}")
        return local
