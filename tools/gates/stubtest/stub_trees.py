"""The stubs as mypy understands them, prepared for comparison with the runtime."""

from __future__ import annotations

from pathlib import Path

from mypy import build, nodes
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.options import Options

from generator.read.live import TORCH


class BrokenStubsError(RuntimeError):
    """The stubs cannot be read at all."""


def modules(stubs: Path) -> dict[str, Path]:
    """The file of each module in a `paddle-stubs` folder."""
    return {
        ".".join(["paddle", *file.relative_to(stubs).with_suffix("").parts]).removesuffix(".__init__"): file
        for file in sorted(stubs.rglob("*.pyi"))
    }


def load(files: dict[str, Path]) -> dict[str, nodes.MypyFile]:
    """The tree of each of these modules and of all that they import, without the overloads for torch's spellings."""
    options = Options()
    options.incremental = False  # a tree from the cache has lost its parameters' defaults
    options.preserve_asts = True
    options.ignore_errors = True  # tests/stubs/test_stubs_are_clean.py looks for those
    options.pos_only_special_methods = False
    try:
        trees = build.build([BuildSource(str(file), module) for module, file in files.items()], options).files
    except CompileError as error:
        raise BrokenStubsError(f"mypy cannot read the stubs:\n{error}") from None
    for module, file in files.items():
        lines = file.read_text(encoding="utf-8").splitlines()
        marked = {number for number, line in enumerate(lines, 1) if "@overload" in line and f"# {TORCH}" in line}
        _drop_overloads(trees[module].names, module, marked)
    for module in files:
        _resolve_functions(trees[module].names, trees[module].defs, trees)
    return trees


def _resolve_functions(names: nodes.SymbolTable, body: list[nodes.Statement], trees: dict[str, nodes.MypyFile]) -> None:
    """Point each import of a function, and each alias such as `clamp = clip`, at what is left of the function."""
    targets = {name: symbol.node for name, symbol in names.items()}
    for statement in body:
        match statement:
            case nodes.AssignmentStmt(lvalues=[nodes.NameExpr(name=name)], rvalue=nodes.RefExpr(node=target)):
                targets[name] = target
            case nodes.ClassDef():
                _resolve_functions(statement.info.names, statement.defs.body, trees)
    for name, target in targets.items():
        if isinstance(target, nodes.FuncDef | nodes.OverloadedFuncDef | nodes.Decorator):
            home, _, original = target.fullname.rpartition(".")
            scope = trees[home].names if home in trees else target.info.names
            _rebind(names, name, scope[original].node)


def _rebind(names: nodes.SymbolTable, name: str, node: nodes.SymbolNode | None) -> None:
    old = names[name]
    names[name] = nodes.SymbolTableNode(
        old.kind, node, module_public=old.module_public, module_hidden=old.module_hidden
    )


def _drop_overloads(names: nodes.SymbolTable, owner: str, lines: set[int]) -> None:
    for name, symbol in list(names.items()):
        if symbol.fullname != f"{owner}.{name}":  # imported
            continue
        if isinstance(symbol.node, nodes.TypeInfo):
            _drop_overloads(symbol.node.names, symbol.node.fullname, lines)
        elif isinstance(symbol.node, nodes.OverloadedFuncDef):
            _rebind(names, name, _without(symbol.node, lines))


def _without(function: nodes.OverloadedFuncDef, lines: set[int]) -> nodes.SymbolNode:
    """Drop the overloads marked on these lines. A signature cannot show keyword aliases, so calls test those."""
    kept = [
        item
        for item in function.items
        if not (isinstance(item, nodes.Decorator) and any(mark.line in lines for mark in item.original_decorators))
    ]
    if not kept:  # then nothing else would stand for the function: compare them after all
        return function
    function.items = kept
    return kept[0] if len(kept) == 1 and not function.is_property else function
