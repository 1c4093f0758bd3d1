"""How mypy sees each public name: fully typed, falling short, or missing.

A name falls short if it, or a parameter or the result of any of its signatures, is `Any`, `object` or a union with
one, or has `Incomplete` anywhere inside. A class stands for its constructor. `dict[str, Any]` is a type.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from mypy import build, nodes, types
from mypy.modulefinder import BuildSource
from mypy.options import Options

from harness.public_names import PublicName

KNOWN = Path(__file__).with_name("untyped.toml")


@dataclass(frozen=True)
class Coverage:
    total: int
    missing: list[PublicName]
    untyped: dict[PublicName, list[str]]  # with the parameters, or "result", that have no type

    @property
    def share(self) -> float:
        return 1 - (len(self.missing) + len(self.untyped)) / self.total

    def entries(self) -> list[str]:
        """Each gap, as the baseline lists it."""
        untyped = [f"{name}: {gap}" for name, gaps in self.untyped.items() for gap in gaps]
        return [*untyped, *(f"{name}: MISSING" for name in self.missing)]


def measure(names: Sequence[PublicName], python: Path = Path(sys.executable), search: Iterable[Path] = ()) -> Coverage:
    """How mypy sees `names` among the packages installed for `python`, and in the folders `search`."""
    modules = _analyse({name.module for name in names}, python, search)
    missing, untyped = [], {}
    for name in names:
        node = _look_up(name, modules)
        if node is None:
            missing.append(name)
        elif gaps := list(dict.fromkeys(_gaps(node))):
            untyped[name] = gaps
    return Coverage(len(names), missing, untyped)


def _analyse(modules: Iterable[str], python: Path, search: Iterable[Path]) -> Mapping[str, nodes.MypyFile]:
    options = Options()
    options.python_executable = str(python)
    options.mypy_path = [str(folder) for folder in search]
    options.incremental = False
    options.cache_dir = os.devnull
    options.ignore_errors = True  # spares checking the bodies of functions
    program = "".join(f"import {module}\n" for module in sorted(modules))
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):  # so that the checkout's stubs are not found
        return build.build([BuildSource(None, "program", program)], options).files


def _look_up(name: PublicName, modules: Mapping[str, nodes.MypyFile]) -> nodes.SymbolNode | None:
    if name.module not in modules:
        return None
    symbol = modules[name.module].names.get(name.name)
    if symbol is None or symbol.module_hidden:
        return None if name.member else modules.get(f"{name.module}.{name.name}")
    if name.member is None:
        return symbol.node
    owner = _class_of(symbol.node)
    if owner is None:
        return symbol.node if symbol.node and any(_gaps(symbol.node)) else None  # the members of Any are Any
    member = owner.get(name.member)
    return member.node if member else None


def _class_of(node: nodes.SymbolNode | None) -> nodes.TypeInfo | None:
    if isinstance(node, nodes.TypeAlias):
        target = types.get_proper_type(node.target)
        return target.type if isinstance(target, types.Instance) else None
    return node if isinstance(node, nodes.TypeInfo) else None


def _gaps(node: nodes.Node | None) -> Iterator[str]:
    match node:
        case nodes.TypeInfo():
            constructor = node.get("__init__")
            yield from (gap for gap in _gaps(constructor.node if constructor else None) if gap != "result")
        case nodes.TypeAlias():
            yield from _gaps(_class_of(node)) if _class_of(node) else _gaps_in_type(node.target)
        case nodes.OverloadedFuncDef():
            for item in node.items:
                yield from _gaps(item)
        case nodes.Decorator():
            yield from _gaps(node.var if node.var.type else node.func)
        case nodes.FuncDef() | nodes.Var():
            yield from _gaps_in_type(node.type)


def _gaps_in_type(declared: types.Type | None) -> Iterator[str]:
    proper = types.get_proper_type(declared)
    if isinstance(proper, types.FunctionLike):
        for signature in proper.items:
            for index, (name, annotation) in enumerate(zip(signature.arg_names, signature.arg_types, strict=True)):
                if name not in ("self", "cls") and _is_untyped(annotation):
                    yield name or f"parameter {index}"
            if _is_untyped(signature.ret_type):
                yield "result"
    elif declared is None or _is_untyped(declared):
        yield "type"


def _is_untyped(annotation: types.Type) -> bool:
    choices = types.get_proper_types(types.flatten_nested_unions([annotation]))
    return any(map(_says_nothing, choices)) or _has_incomplete(annotation)


def _says_nothing(choice: types.ProperType) -> bool:
    is_object = isinstance(choice, types.Instance) and choice.type.fullname == "builtins.object"
    return is_object or isinstance(choice, types.AnyType)


def _has_incomplete(annotation: types.Type) -> bool:
    match annotation:
        case types.TypeAliasType(alias=nodes.TypeAlias() as alias):
            parts = annotation.args if annotation.is_recursive else [*annotation.args, alias.target]
            return alias.fullname == "_typeshed.Incomplete" or any(map(_has_incomplete, parts))
        case types.Instance():
            return any(map(_has_incomplete, annotation.args))
        case types.UnionType() | types.TupleType():
            return any(map(_has_incomplete, annotation.items))
        case types.CallableType():
            return any(map(_has_incomplete, [*annotation.arg_types, annotation.ret_type]))
    return False
