"""The forms of argument that each parameter of the installed stubs takes, as mypy sees them."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import chdir
from dataclasses import dataclass

from mypy import build, nodes, subtypes, types
from mypy.modulefinder import BuildSource
from mypy.options import Options

from gates.arguments.verdicts import FLOATING, INTEGER, LIST, NUMBER, PATH, TENSOR, TUPLE, items
from harness.environments import INSTALLED_STUBS

FLOAT, STR = "float", "str"  # they say which swaps to make, and are not swapped in themselves

_SCALARS = {
    NUMBER: "int",
    FLOAT: "float",
    STR: "str",
    INTEGER: "numpy.int64",
    FLOATING: "numpy.float32",
    TENSOR: "paddle.Tensor",
    PATH: "pathlib.Path",
}
_BOTH = ("typing.Sequence", "typing.Iterable", "typing.Collection")
_CONTAINERS = {"builtins.list": {LIST}, "builtins.tuple": {TUPLE}, **{name: {LIST, TUPLE} for name in _BOTH}}
_LAYER = "paddle.nn.layer.layers.Layer"
_OP_MODULES = ("paddle.nn.functional", "paddle.linalg", "paddle.tensor", "paddle")


@dataclass(frozen=True)
class Declared:
    functions: Mapping[str, Mapping[str, frozenset[str]]]  # the forms of each parameter that has a type
    ops: Mapping[str, str]  # by bare name, for the C++ ops, which do not know the module of their stub
    layers: frozenset[str] = frozenset()  # the constructors of layers


def load() -> Declared:
    modules, samples = _analyse()
    found: dict[str, dict[str, frozenset[str]]] = {}
    for name, module in modules.items():
        if name.partition(".")[0] == "paddle":
            found |= {path: _parameters(node, samples) for path, node in _functions(name, module.names)}
    ops = {name: symbol.fullname or "" for module in _OP_MODULES for name, symbol in modules[module].names.items()}
    classes = (symbol.node for module in modules.values() for symbol in module.names.values())
    layers = {f"{cls.fullname}.__init__" for cls in classes if isinstance(cls, nodes.TypeInfo) and cls.has_base(_LAYER)}
    return Declared(found, {name: path for name, path in ops.items() if path in found}, frozenset(layers))


def _analyse() -> tuple[Mapping[str, nodes.MypyFile], dict[str, types.Type]]:
    options = Options()
    options.incremental = False
    options.cache_dir = os.devnull
    stubs = (stub.relative_to(INSTALLED_STUBS).with_suffix("").parts for stub in INSTALLED_STUBS.rglob("*.pyi"))
    imported = ["numpy", "pathlib", *sorted(".".join(("paddle", *parts)).removesuffix(".__init__") for parts in stubs)]
    lines = [*(f"import {name}" for name in imported), *(f"v{i}: {t}" for i, t in enumerate(_SCALARS.values()))]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):  # so that the checkout's stubs are not found
        modules = build.build([BuildSource(None, "program", "\n".join(lines))], options).files
    variables = modules["program"].names
    return modules, {form: type_ for i, form in enumerate(_SCALARS) if (type_ := variables[f"v{i}"].type)}


def _functions(owner: str, symbols: nodes.SymbolTable) -> Iterator[tuple[str, types.FunctionLike]]:
    for name, symbol in symbols.items():
        if symbol.fullname != f"{owner}.{name}":
            continue
        if isinstance(symbol.node, nodes.TypeInfo):
            yield from _functions(symbol.fullname, symbol.node.names)
        elif isinstance(symbol.node, nodes.OverloadedFuncDef | nodes.FuncDef | nodes.Decorator):
            function = symbol.node.func if isinstance(symbol.node, nodes.Decorator) else symbol.node
            if isinstance(function.type, types.FunctionLike):
                yield symbol.fullname, function.type


def _parameters(function: types.FunctionLike, samples: Mapping[str, types.Type]) -> dict[str, frozenset[str]]:
    """A parameter takes a form if it does so in any overload."""
    choices: dict[str, list[types.ProperType]] = {}
    for signature in function.items:
        for name, kind, annotation in zip(signature.arg_names, signature.arg_kinds, signature.arg_types, strict=True):
            if name and name not in ("self", "cls") and not kind.is_star():
                choices.setdefault(name, []).extend(_members(annotation))
    return {
        name: frozenset(form for member in members for form in _forms(member, samples))
        for name, members in choices.items()
        if not any(map(_is_open, members))
    }


def _members(annotation: types.Type) -> list[types.ProperType]:
    found = types.get_proper_types(types.flatten_nested_unions([annotation]))
    return [part for m in found for part in (_members(m.upper_bound) if isinstance(m, types.TypeVarType) else [m])]


def _is_open(member: types.ProperType) -> bool:
    is_object = isinstance(member, types.Instance) and member.type.fullname == "builtins.object"
    return is_object or isinstance(member, types.AnyType)


def _forms(member: types.ProperType, samples: Mapping[str, types.Type]) -> Iterator[str]:
    if isinstance(member, types.LiteralType) and isinstance(member.value, str):
        yield repr(member.value)
    elif isinstance(member, types.TupleType):
        yield TUPLE
        for form, sample in samples.items():
            if member.items and all(subtypes.is_subtype(sample, item) for item in member.items):
                yield items(form)
    elif isinstance(member, types.Instance) and member.type.fullname in _CONTAINERS:
        yield from _CONTAINERS[member.type.fullname]
        if not any(map(_is_open, _members(member.args[0]))):
            yield from (items(form) for form, sample in samples.items() if subtypes.is_subtype(sample, member.args[0]))
    elif isinstance(member, types.Instance):
        yield from (form for form, sample in samples.items() if subtypes.is_subtype(sample, member))
