"""Compare the stubs with the runtime: mypy's stubtest, and what it would leave out."""

from __future__ import annotations

import inspect
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import ModuleType
from unittest import mock

from mypy import nodes, stubtest
from mypy.stubtest import MISSING, Error

from gates.stubtest import false_alarms, pybind_signatures, tensor_members

_EXTENSION = "paddle.base.libpaddle"


@dataclass(frozen=True, order=True)
class Finding:
    name: str
    message: str

    def __str__(self) -> str:
        return f"{self.name} {self.message}"


def findings(trees: dict[str, nodes.MypyFile], modules: Collection[str]) -> tuple[list[Finding], list[str]]:
    """Every difference in these modules, and the counts of false alarms. Imports may write into the current folder."""
    read_signature = stubtest.safe_inspect_signature
    stubtest.verify.register(nodes.OverloadedFuncDef, _verify_overloads)
    with mock.patch.multiple(
        stubtest,
        _all_stubs=trees,
        safe_inspect_signature=lambda runtime: read_signature(runtime) or pybind_signatures.signature(runtime),
    ):
        errors = [*tensor_members.differences(trees), *_differences(trees, modules)]
    # Aliases and subclasses lead to one fault by several names. The first is enough.
    distinct: dict[object, Finding] = {}
    dropped = []
    for error in errors:
        if kind := false_alarms.kind(error, trees):
            dropped.append((kind, error))
        else:
            fault = (id(error.stub_object), id(error.runtime_object), error.object_path[-1], error.message)
            distinct.setdefault(fault, Finding(error.object_desc, error.message))
    return sorted(set(distinct.values())), false_alarms.counts(dropped)


def _differences(trees: dict[str, nodes.MypyFile], modules: Collection[str]) -> Iterator[Error]:
    runtimes: dict[str, ModuleType] = {}
    for module in sorted(modules, key=lambda name: (name != _EXTENSION, name)):  # C++ classes go by their real names
        try:
            runtimes[module] = stubtest.silent_import_module(module)
        except Exception as error:  # for want of a GPU or of an optional package, mostly
            absent = isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}.")
            # A private module may exist in the stubs only. Its names are compared where they are re-exported.
            if not (absent and "._" in module):
                yield Error([module], f"failed to import: {error!r}", trees[module], MISSING)
    for module, runtime in runtimes.items():
        yield from _reexports(trees[module], runtimes, modules)
        if module != tensor_members.MODULE:
            yield from stubtest.verify(trees[module], runtime, [module])


def _reexports(stub: nodes.MypyFile, runtimes: dict[str, ModuleType], ours: Collection[str]) -> Iterator[Error]:
    """stubtest trusts these. But the name may be absent, or bound to another object, as the C++ ops are."""
    for name, symbol in stub.names.items():
        home, _, original = (symbol.fullname or "").rpartition(".")
        if symbol.module_hidden or home == stub.fullname or home not in ours or isinstance(symbol.node, nodes.MypyFile):
            continue
        value = getattr(runtimes[stub.fullname], name, MISSING)
        if value is MISSING or value is not getattr(runtimes.get(home), original, MISSING):
            yield from stubtest.verify(symbol.node or MISSING, value, [stub.fullname, name])


def _verify_overloads(stub: nodes.OverloadedFuncDef, runtime: object, path: list[str]) -> Iterator[Error]:
    """stubtest merges overloads into one signature and so loses their defaults. Compare those too."""
    yield from stubtest.verify_overloadedfuncdef(stub, runtime, path)
    signature = stubtest.safe_inspect_signature(runtime)
    for item in stub.items if signature else ():
        for argument in item.func.arguments if isinstance(item, nodes.Decorator) else ():
            real = signature.parameters.get(argument.variable.name) if signature else None
            if argument.initializer and real and real.default is not inspect.Parameter.empty:
                for message in stubtest._verify_arg_default_value(argument, real):
                    yield Error(path, f"is inconsistent, {message}", stub, runtime)
