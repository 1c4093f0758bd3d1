"""Paddle's modules, classes and functions as the installed stubs declare them, read when first needed."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Union

from paddle_stubs.static import values
from paddle_stubs.static.annotations import admitted, standard_name, symbol
from paddle_stubs.static.scopes import Imported, decorator_names, imported
from paddle_stubs.static.values import TENSOR, UNKNOWN, Alias, Class, External, Holder, Items, Text, Value

_Entry = Union[Imported, ast.stmt]
_SHARED_NAMES = {"save", "export", "inference", "to_static", "decorate", "quantize", "convert"}
_PLAIN = {"Value": values.GRAPH_ONLY, "dtype": values.DType(None), "DataType": values.DType(None)}


class StubsError(Exception):
    """The stubs are missing or damaged."""


class Stubs:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._modules: dict[str, StubModule | None] = {}
        tensor = self.resolve(Imported("paddle", "Tensor"))
        if not isinstance(tensor, StubClass):
            raise StubsError(f"the stubs in {root} do not declare paddle.Tensor")
        self.tensor = tensor

    @classmethod
    def installed(cls) -> Stubs:
        for folder in (Path(__file__).parents[2], *map(Path, sys.path)):
            if (folder / "paddle-stubs" / "__init__.pyi").is_file():
                return cls(folder / "paddle-stubs")
        raise StubsError("the stubs are not installed beside this command")

    def module(self, name: str) -> StubModule | None:
        if name not in self._modules:
            package, *parts = name.split(".")
            base = self.root.joinpath(*parts)
            paths = [base / "__init__.pyi", base.with_name(f"{base.name}.pyi")] if package == "paddle" else []
            self._modules[name] = next((StubModule(self, name, path) for path in paths if path.is_file()), None)
        return self._modules[name]

    def resolve(self, source: Imported) -> Value:
        """What an import gives."""
        module = self.module(source.module)
        if source.name is None:
            return module or External(source.module)
        return module.member(source.name) if module else External(f"{source.module}.{source.name}")


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If):
            yield from _statements(statement.body + statement.orelse)
        else:
            yield statement


def _entries(body: list[ast.stmt]) -> dict[str, list[_Entry]]:
    """What binds each name. Star imports are kept under `*`."""
    entries: dict[str, list[_Entry]] = {}
    for statement in _statements(body):
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                name, source = imported(statement, alias)
                entries.setdefault(name, []).append(source)
        elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            entries.setdefault(statement.name, []).append(statement)
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
            for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
                if isinstance(target, ast.Name):
                    entries.setdefault(target.id, []).append(statement)
    return entries


class StubModule(Holder):
    def __init__(self, stubs: Stubs, name: str, path: Path) -> None:
        self.stubs = stubs
        self.name = name
        self._path = path
        self._members: dict[str, Value | None] = {}

    @cached_property
    def _entries(self) -> dict[str, list[_Entry]]:
        try:
            return _entries(ast.parse(self._path.read_bytes()).body)
        except (OSError, SyntaxError, ValueError) as error:
            raise StubsError(f"cannot read {self._path}: {error}") from None

    def member(self, name: str) -> Value:
        dotted, found = f"{self.name}.{name}", self.find(name)
        return found if found and found is not UNKNOWN else self.stubs.module(dotted) or External(dotted)

    def lookup(self, node: ast.Name) -> Value:
        return self.find(node.id) or External(f"builtins.{node.id}")

    def find(self, name: str) -> Value | None:
        if name not in self._members:
            self._members[name] = None  # a package that imports its own submodule comes back here
            entries = self._entries.get(name)
            self._members[name] = self.define(entries) if entries else self._starred(name)
        return self._members[name]

    def define(self, entries: list[_Entry]) -> Value:
        entry = entries[0]
        if isinstance(entry, Imported):
            return self.stubs.resolve(entry._replace(module=self._absolute(entry.module)))
        if isinstance(entry, ast.ClassDef):
            return StubClass(self, entry)
        if isinstance(entry, ast.FunctionDef):
            overloads = [e for e in entries if isinstance(e, ast.FunctionDef) and "overload" in decorator_names(e)]
            return StubFunction(self, tuple(overloads or [entry]))
        assert isinstance(entry, (ast.Assign, ast.AnnAssign))
        if isinstance(entry, ast.AnnAssign) and standard_name(symbol(entry.annotation, self.lookup)) != "TypeAlias":
            return admitted(entry.annotation, self.lookup)
        if isinstance(entry.value, (ast.Name, ast.Attribute)):
            return symbol(entry.value, self.lookup)
        return UNKNOWN if entry.value is None else Alias(entry.value, self.lookup)

    def _starred(self, name: str) -> Value | None:
        for entry in self._entries.get("*", []):
            module = self.stubs.module(self._absolute(entry.module)) if isinstance(entry, Imported) else None
            if module and (found := module.find(name)):
                return found
        return None

    def _absolute(self, module: str) -> str:
        relative = module.lstrip(".")
        level = len(module) - len(relative)
        if not level:
            return module
        parts = self.name.split(".") + (["__init__"] if self._path.stem == "__init__" else [])
        return ".".join(filter(None, [*parts[:-level], relative]))


@dataclass(frozen=True)
class StubFunction(Value):
    module: StubModule
    overloads: tuple[ast.FunctionDef, ...]
    receiver: Value | None = None
    description, opaque = "a function", True

    @property
    def name(self) -> str:
        return self.overloads[0].name


class StubClass(Class):
    def __init__(self, module: StubModule, node: ast.ClassDef) -> None:
        self.module = module
        self.name = node.name
        self._node = node
        self._entries = _entries(node.body)
        self._members: dict[str, Value | None] = {}
        self._bases = [(b, symbol(b.value if isinstance(b, ast.Subscript) else b, module.lookup)) for b in node.bases]
        self.ancestors: list[StubClass] = linearized(self, [b for _, b in self._bases if isinstance(b, StubClass)])
        self.names = {ancestor.name for ancestor in self.ancestors}

    def instance(self) -> Value:
        if self.module.stubs.tensor in self.ancestors:
            return TENSOR
        if self.name in _PLAIN:
            return _PLAIN[self.name]
        for ancestor in self.ancestors:
            for node, base in ancestor._bases:
                if standard_name(base) == "NamedTuple":
                    return ancestor._named_tuple()
                if standard_name(base) in ("list", "tuple", "int", "str"):
                    return admitted(node, ancestor.module.lookup)
        return super().instance()

    def _named_tuple(self) -> Value:
        fields = {name: entry for name, (entry, *_) in self._entries.items() if isinstance(entry, ast.AnnAssign)}
        items = [admitted(field.annotation, self.module.lookup) for field in fields.values()]
        return Items(tuple, items, keys=list(map(Text, fields)))

    def attribute(self, name: str, receiver: Value | None) -> Value | None:
        """The member as read from `receiver`, or from the class itself. None if it is not declared."""
        if name not in self._members:
            self._members[name] = next((a._define(name) for a in self.ancestors if name in a._entries), None)
        member = self._members[name]
        if not isinstance(member, StubFunction):
            return member
        first = member.overloads[0]
        decorators = decorator_names(first) if first.decorator_list else set()
        if decorators & {"property", "cached_property"}:
            return UNKNOWN if receiver is None else admitted(first.returns, member.module.lookup, receiver)
        if "staticmethod" in decorators:
            return member
        return StubFunction(member.module, member.overloads, self if "classmethod" in decorators else receiver)

    def _define(self, name: str) -> Value:
        entry = self._entries[name][0]
        if isinstance(entry, ast.Assign) and isinstance(entry.value, ast.Name):
            twin = entry.value.id
            if twin != name and twin in self._entries:
                return self._define(twin)
        return self.module.define(self._entries[name])


def linearized(cls: Class, bases: Sequence[Class]) -> list[Any]:
    found = [cls, *(ancestor for base in bases for ancestor in base.ancestors)]
    return list(dict.fromkeys(reversed(found)))[::-1]


def api_label(value: StubFunction | External) -> str:
    """`paddle.NAME`, or `paddle.PACKAGE.NAME` where the name alone does not tell what is meant."""
    name, package = api_name(value), (value.name if isinstance(value, External) else value.module.name).split(".")[1:2]
    vague = name in _SHARED_NAMES or package == ["_legacy_C_ops"]
    return ".".join(["paddle", *package * vague, str(name)])


def api_name(value: Value) -> str | None:
    """The bare name of a function or class of Paddle's, whether or not its module has a stub."""
    if isinstance(value, (StubFunction, StubClass)):
        return value.name
    if isinstance(value, External) and value.name.startswith("paddle."):
        return value.name.rpartition(".")[2]
    return None
