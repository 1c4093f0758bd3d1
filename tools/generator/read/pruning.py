"""A hand-written stub or an override file, less the names, keywords and torch spellings that an older Paddle lacks."""

from __future__ import annotations

import ast
import copy
import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from generator.read import live
from generator.read.runtime import Runtime
from generator.read.sources import Edit, Source, bound_names, edited, find_file, parameter_nodes
from paddle_stubs.facts import STAND_INS

_DESCRIBES = {("paddle.tensor.tensor", "Tensor"): ("paddle", "Tensor"), **STAND_INS}
_FIELDS_FROM = {  # where the keys of a stub's dicts come from, if not from its own module
    f"paddle.distributed.fleet.base.{stub}": "paddle.distributed.fleet.proto.distributed_strategy_pb2"
    for stub in ("_configs", "_messages")
}
GPU_ONLY = "only in GPU builds"  # the comment on a member that no installed Paddle can show
_FOR_CHECKERS = ("paddle._typing", "paddle._calls", "paddle._jedi", "paddle._unbound")
_IMPLIED = ("__call__", "__contains__", "__getattr__", "__iter__", "__len__")  # declared for what Python falls back on


def pruned(stub: Source, runtime: Runtime) -> Source:
    if stub.module.startswith(_FOR_CHECKERS):
        return stub
    is_part = stub.module.startswith("paddle.base.libpaddle._")  # a private stub that holds names of its package
    namespace = runtime.namespace(stub.module.rpartition(".")[0] if is_part else stub.module)
    pruner = _Pruner(stub, runtime, _vanished(runtime, _FIELDS_FROM.get(stub.module, stub.module)))
    return edited(stub, list(pruner.module(namespace)))


def _vanished(runtime: Runtime, module: str) -> frozenset[str]:
    """The words that the module has in the newest Paddle and not in this one: all there is to go by for some names."""
    files = (find_file(root, module, ".py") for root in (runtime.newer[-1], runtime.root))
    newest, own = (re.sub(r"\\(x\w\w|.)", " ", file.read_text("utf-8")) if file else "" for file in files)
    return frozenset(re.findall(r"\w+", newest)) - frozenset(re.findall(r"\w+", own))


def _marks(node: ast.stmt) -> set[str]:
    return {ast.unparse(decorator) for decorator in getattr(node, "decorator_list", ())}


@dataclass(frozen=True)
class _Pruner:
    stub: Source
    runtime: Runtime
    vanished: frozenset[str]

    def module(self, namespace: Mapping[str, object]) -> Iterator[Edit]:
        for node in self.stub.tree.body:
            if isinstance(node, ast.ImportFrom) and namespace:
                yield from self._reexports(node, namespace)
        for name, nodes in self._definitions(self.stub.tree.body).items():
            first, real = nodes[0], _DESCRIBES.get((self.stub.module, name))
            if isinstance(first, ast.ClassDef) and real:
                yield from self._class(first, self.runtime.namespace(real[0])[real[1]])
            elif isinstance(first, ast.ClassDef) and name not in namespace and self._aliases.get(name) in namespace:
                yield from self._class(first, namespace[self._aliases[name]])
            elif isinstance(first, ast.ClassDef) and (name not in namespace or _is_structural(first)):
                is_ours = name.startswith("_") or "type_check_only" in _marks(first) or _is_structural(first)
                yield from self._fields(first) if is_ours else [(first, "")]
            elif name in namespace:
                yield from self._present(nodes, namespace[name])
            elif not (name.startswith("_") and not isinstance(first, ast.FunctionDef)) and name not in _IMPLIED:
                yield from ((node, "") for node in nodes if not _is_alias(node))

    @property
    def _aliases(self) -> dict[str, str]:
        """A class's former name, from a line such as `LoDTensor = DenseTensor`."""
        assignments = (node for node in self.stub.tree.body if isinstance(node, ast.Assign))
        return {ast.unparse(node.value): ast.unparse(node.targets[0]) for node in assignments}

    def _reexports(self, node: ast.ImportFrom, namespace: Mapping[str, object]) -> Iterator[Edit]:
        kept = [alias for alias in node.names if alias.asname != alias.name or alias.name in namespace]
        if kept != node.names:
            yield node, ast.unparse(ast.ImportFrom(node.module, kept, node.level)) if kept else ""

    def _definitions(self, body: list[ast.stmt]) -> dict[str, list[ast.stmt]]:
        found: dict[str, list[ast.stmt]] = {}
        for node in body:
            for name in bound_names(node):
                found.setdefault(name, []).append(node)
        return found

    def _present(self, nodes: list[ast.stmt], value: object) -> Iterator[Edit]:
        if isinstance(nodes[0], ast.ClassDef) and not nodes[0].name.startswith(("CUDA", "XPU", "_gpu")):  # empty here
            yield from self._class(nodes[0], value)
        elif function := live.describe(value):
            yield from self._overloads([node for node in nodes if isinstance(node, ast.FunctionDef)], function)

    def _class(self, cls: ast.ClassDef, value: object) -> Iterator[Edit]:
        if not inspect.isclass(value):  # a decorator has put a function in its place
            return
        is_open = not live.is_native(value)  # its instances have attributes that it does not show
        vanished = _vanished(self.runtime, value.__module__) if is_open else frozenset()
        edits: list[Edit] = []
        for name, nodes in self._definitions(cls.body).items():
            if hasattr(value, name):
                edits += self._present(nodes, getattr(value, name))
            elif self.stub.comment(nodes[0]) == GPU_ONLY:
                continue
            elif name in vanished or not (
                name in _IMPLIED
                or _marks(nodes[0]) & {"added", "type_check_only"}
                or (is_open and isinstance(nodes[0], ast.AnnAssign))
            ):
                edits += [(node, "") for node in nodes]
        yield from _never_empty(cls, edits)

    def _fields(self, cls: ast.ClassDef) -> Iterator[Edit]:
        fields = [node for node in cls.body if isinstance(node, ast.AnnAssign)]
        yield from _never_empty(cls, [(node, "") for node in fields if ast.unparse(node.target) in self.vanished])

    def _overloads(self, nodes: list[ast.FunctionDef], function: live.Function) -> Iterator[Edit]:
        overloads = [node for node in nodes if "overload" in _marks(node)] or nodes[:1]
        fitted = {node: self._fitted(node, function) for node in overloads}
        distinct = {ast.dump(new): node for node, new in reversed(fitted.items()) if new}.values()
        if not distinct:  # its parameters have other names here, which is for a marked override to say
            return
        for node in nodes:
            new = fitted.get(node) if node in distinct else None
            if new and len(distinct) == 1 < len(overloads):
                new.decorator_list = [mark for mark in new.decorator_list if ast.unparse(mark) != "overload"]
            if new and ast.dump(new) != ast.dump(node):
                yield node, self._with_comments(new, node)
            elif not new and (node in overloads or len(distinct) == 1 < len(overloads)):
                yield node, ""

    def _fitted(self, node: ast.FunctionDef, function: live.Function) -> ast.FunctionDef | None:
        """The signature without the optional keywords that the function lacks; None if it needs one."""
        is_torchs = any(live.TORCH in self.stub.comment(mark) for mark in node.decorator_list)
        if is_torchs and (node.args.vararg or node.args.posonlyargs) and not function.sorts_arguments:
            return None
        new = copy.deepcopy(node)
        args = new.args
        named = [(arg, default) for arg, _, default in parameter_nodes(args) if arg in (*args.args, *args.kwonlyargs)]
        lacking = [arg for arg, _ in named if arg.arg not in ("self", "cls") and function.lacks(arg.arg)]
        defaults = dict(named)
        if "amend" not in _marks(node) and any(_is_required(arg, defaults[arg]) for arg in lacking):
            return None
        args.defaults = [
            default
            for arg, default in zip([*args.posonlyargs, *args.args][::-1], args.defaults[::-1], strict=False)
            if arg not in lacking
        ][::-1]
        args.kw_defaults = [defaults[arg] for arg in args.kwonlyargs if arg not in lacking]
        args.args, args.kwonlyargs = (
            [arg for arg in each if arg not in lacking] for each in (args.args, args.kwonlyargs)
        )
        return new

    def _with_comments(self, new: ast.FunctionDef, old: ast.FunctionDef) -> str:
        notes = {f"@{ast.unparse(mark)}": self.stub.comment(mark) for mark in old.decorator_list}
        lines = ast.unparse(new).split("\n")
        for number, line in enumerate(lines):
            if comment := self.stub.comment(old) if line.startswith("def ") else notes.get(line):
                lines[number] += f"  # {comment}"
        return "\n".join(lines)


def _is_required(arg: ast.arg, default: ast.expr | None) -> bool:
    return default is None or (arg.annotation is not None and ast.unparse(arg.annotation) == "Literal[True]")


def _is_structural(cls: ast.ClassDef) -> bool:
    return any(ast.unparse(base).startswith(("TypedDict", "Protocol")) for base in cls.bases)


def _is_alias(node: ast.stmt) -> bool:
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias"


def _never_empty(cls: ast.ClassDef, edits: list[Edit]) -> list[Edit]:
    removed = {node for node, text in edits if not text}
    return [*edits[:-1], (edits[-1][0], "...")] if removed >= set(cls.body) else edits
