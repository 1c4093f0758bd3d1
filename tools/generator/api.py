"""The modules that get a stub, as the rules see them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from generator.expressions import LAYER, Name, Type, members, union
from generator.model import Class, Declaration, Function, Module, Reexport, TypeAlias, walk
from generator.read.names import Names

Step = Callable[..., object]  # a stage or a rule
Observer = Callable[["Api", Step, Iterable[Module]], None]  # called after each step, with what it may have changed


def _look_away(*_: object) -> None: ...


@dataclass
class Api:
    names: Names
    observe: Observer = _look_away
    modules: dict[str, Module] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # what Paddle has and the inputs do not provide for
    stale: list[str] = field(default_factory=list)  # inputs that match nothing, as many do in an older release

    def generated(self) -> list[Module]:
        return [module for _, module in sorted(self.modules.items()) if not module.is_hand_written]

    def declarations(self) -> Iterator[tuple[Name, Module | Class, Declaration]]:
        """Everything that is generated, with its full name and its owner."""
        for module in self.generated():
            for path, owner, declaration in walk(module):
                yield Name(module.name, path), owner, declaration

    def functions(self) -> Iterator[tuple[Name, Function]]:
        return ((name, found) for name, _, found in self.declarations() if isinstance(found, Function))

    def classes(self) -> Iterator[tuple[Name, Class]]:
        return ((name, found) for name, _, found in self.declarations() if isinstance(found, Class))

    def find(self, name: Name | None) -> Declaration | None:
        found: Module | Declaration | None = self.modules.get(name.module) if name else None
        for part in name.path.split(".") if name else ():
            found = found.members.get(part) if isinstance(found, (Module, Class)) else None
            if isinstance(found, Reexport):
                found = self.find(found.target)
        return None if isinstance(found, Module) else found

    def expanded(self, type_: Type | None) -> Type | None:
        """A type with the aliases among its alternatives spelt out."""
        parts = []
        for member in members(type_):
            alias = self.find(member) if isinstance(member, Name) and not member.args else None
            parts.append((self.expanded(alias.type) if isinstance(alias, TypeAlias) else None) or member)
        return union(*parts) if parts else None

    def ancestors(self, cls: Class) -> Iterator[tuple[Name, Class]]:
        """Paddle's classes that `cls` derives from, nearest first."""
        for base in cls.bases:
            if isinstance(base, Name) and isinstance(parent := self.find(base), Class) and parent is not cls:
                yield base.bare, parent
                yield from self.ancestors(parent)

    def is_layer(self, cls: Class) -> bool:
        return LAYER in dict(self.ancestors(cls))

    def inherited(self, cls: Class, member: str) -> Declaration | None:
        owners = (name for name, parent in self.ancestors(cls) if member in parent.members)
        return next((self.find(Name(owner.module, f"{owner.path}.{member}")) for owner in owners), None)
