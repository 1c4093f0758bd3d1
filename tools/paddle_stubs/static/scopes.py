"""One pass over a file that records what each scope binds, and which names it calls."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import Any, Callable, NamedTuple, Union

from paddle_stubs.static.source import MAX_DEPTH, TooDeep

FunctionNode = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]


class Imported(NamedTuple):
    module: str
    name: str | None = None


class Scope:
    """A module, class, function or lambda."""

    def __init__(self, node: ast.Module | ast.ClassDef | FunctionNode, parent: Scope | None) -> None:
        self.node = node
        self.parent = parent
        self.name: str = getattr(node, "name", "")
        self.is_class = isinstance(node, ast.ClassDef)
        self.is_generator = False
        self.is_rewritten = False
        self.decorators = decorator_names(node)
        self.bound: set[str] = set()
        self.declared: dict[str, ast.AnnAssign] = {}
        self.outer: dict[str, bool] = {}  # the names that it declares global (True) or nonlocal
        self.called: set[str] = set()  # by the last part of the name; `jit.save` stays whole


class Index:
    """The scopes of one file."""

    def __init__(self, tree: ast.Module) -> None:
        self.module = self._scope = Scope(tree, None)
        self.scopes: dict[ast.AST, Scope] = {tree: self.module}
        self.imports: list[tuple[str, Imported]] = []
        self.saves: dict[ast.Call, Scope] = {}  # the calls that are spelled `jit.save`
        self._depth = 0
        self._line = 1
        self._visit(tree.body)

    def _visit(self, nodes: Iterable[object]) -> None:
        self._depth += 1
        for node in nodes:
            if isinstance(node, ast.Name):
                if type(node.ctx) is not ast.Load:
                    self._scope.bound.add(node.id)
            elif isinstance(node, ast.AST) and node._fields and type(node) is not ast.Constant:
                if isinstance(node, ast.stmt):
                    self._line = node.lineno
                if self._depth > MAX_DEPTH:
                    raise TooDeep(self._line)
                _VISITORS.get(type(node).__name__, Index._children)(self, node)
        self._depth -= 1

    def _children(self, node: ast.AST) -> None:
        for field in node._fields:
            child = getattr(node, field, None)
            if isinstance(child, (list, ast.AST)):
                self._visit(child if isinstance(child, list) else (child,))

    def _annotated(self, node: ast.AnnAssign) -> None:
        if isinstance(node.target, ast.Name):
            self._scope.declared[node.target.id] = node
        self._children(node)

    def _call(self, node: ast.Call) -> None:
        name = last_name(node.func)
        if name == "save" and last_name(getattr(node.func, "value", None)) == "jit":
            name, self.saves[node] = "jit.save", self._scope
        self._scope.called.add(name)
        self._children(node)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name, source = imported(node, alias)
            self._scope.bound.add(name)
            self.imports.append((name, Imported(alias.name) if isinstance(node, ast.Import) else source))

    def _definition(self, node: ast.ClassDef | FunctionNode) -> None:
        outer = self._scope
        self.scopes[node] = scope = Scope(node, outer)
        outer.bound.add(scope.name)
        outer.called |= scope.decorators
        self._visit(child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.stmt))
        self._scope = scope
        if not isinstance(node, ast.ClassDef):
            scope.bound.update(part.arg for part in ast.iter_child_nodes(node.args) if isinstance(part, ast.arg))
        self._visit(node.body if isinstance(node.body, list) else ())
        self._scope = outer

    def _outer(self, node: ast.Global | ast.Nonlocal) -> None:
        self._scope.outer.update(dict.fromkeys(node.names, isinstance(node, ast.Global)))

    def _yield(self, node: ast.AST) -> None:
        self._scope.is_generator = True
        self._children(node)

    def _capture(self, node: ast.AST) -> None:
        self._scope.bound.add(captured_name(node))
        self._children(node)


_VISITORS: dict[str, Callable[[Index, Any], None]] = {
    "AnnAssign": Index._annotated,
    "Call": Index._call,
    "comprehension": lambda index, node: index._visit([node.iter, *node.ifs]),  # its target is its own
    **dict.fromkeys(("Global", "Nonlocal"), Index._outer),
    **dict.fromkeys(("Import", "ImportFrom"), Index._import),
    **dict.fromkeys(("FunctionDef", "AsyncFunctionDef", "Lambda", "ClassDef"), Index._definition),
    **dict.fromkeys(("Yield", "YieldFrom"), Index._yield),
    **dict.fromkeys(("ExceptHandler", "MatchAs", "MatchStar", "MatchMapping"), Index._capture),
}


def imported(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> tuple[str, Imported]:
    """The name that one clause of an import binds, and to what."""
    if isinstance(node, ast.ImportFrom):
        return alias.asname or alias.name, Imported("." * node.level + (node.module or ""), alias.name)
    package = alias.name.partition(".")[0]
    return (alias.asname, Imported(alias.name)) if alias.asname else (package, Imported(package))


def last_name(node: ast.AST | None) -> str:
    """`c` for `a.b.c` and for `a.b.c()`."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def captured_name(node: ast.AST) -> str:
    return getattr(node, "name", None) or getattr(node, "rest", None) or ""


def decorator_names(node: ast.AST) -> set[str]:
    return set(map(last_name, getattr(node, "decorator_list", ())))
