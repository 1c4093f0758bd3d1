"""One pass over a file that records what each scope binds, and which names it calls."""

from __future__ import annotations

import ast
from functools import cache
from typing import Any, NamedTuple, Union

from paddle_stubs.static import exports
from paddle_stubs.static.source import MAX_DEPTH, TooDeep

FunctionNode = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_INERT_FIELDS = {"ctx", "op", "ops", "attr", "arg", "name", "names", "type_comment"}
_NOTED = {"Call", "Import", "ImportFrom", "Global", "Nonlocal", "AnnAssign", "Yield", "YieldFrom", "ExceptHandler"}
_NOTED |= {"Assign", "Continue", "MatchAs", "MatchStar", "MatchMapping", *(kind.__name__ for kind in _DEFINITIONS)}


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
        self.continues = False  # whether it has a `continue`
        self.is_rewritten = False
        self.decorators = decorator_names(node)
        args = getattr(node, "args", None)
        named = [*args.posonlyargs, *args.args, *args.kwonlyargs, args.vararg, args.kwarg] if args else []
        self.parameters = {parameter.arg for parameter in named if parameter}
        self.bound = set(self.parameters)
        self.declared: dict[str, ast.AnnAssign] = {}
        self.outer: dict[str, bool] = {}  # the names that it declares global (True) or nonlocal
        self.called: set[str] = set()  # by the last part of the name, and for `exports.VERBS` also by two


class Index:
    """The scopes of one file."""

    def __init__(self, tree: ast.Module) -> None:
        self.module = Scope(tree, None)
        self.scopes: dict[ast.AST, Scope] = {tree: self.module}
        self.imports: list[Imported] = []
        self.aliases: list[tuple[str, str]] = []  # a name, and the last two parts of what it may stand for
        self.calls: dict[ast.Call, Scope] = {}
        pending: list[tuple[list[Any], Scope, int]] = [(tree.body, self.module, 1)]
        while pending:  # level by level, which takes far fewer calls than node by node
            nodes, scope, depth = pending.pop()
            children: list[Any] = []
            for node in nodes:
                kind: type = type(node)
                if kind is ast.Name:
                    if type(node.ctx) is not ast.Load:
                        scope.bound.add(node.id)
                    continue
                if kind is ast.Attribute and node.attr in exports.VERBS:  # it may be passed on rather than called
                    scope.called.add(exports.spelled(node))
                noted, fields = _describe(kind)
                if noted and (inner := self._note(node, scope)):
                    pending.append((node.body if isinstance(node.body, list) else [node.body], inner, depth + 1))
                for field in fields:
                    if child := getattr(node, field):
                        children += child if type(child) is list else (child,)
            if children and depth >= MAX_DEPTH:
                raise TooDeep(getattr(nodes[0], "lineno", None))
            if children:
                pending.append((children, scope, depth + 1))

    def _note(self, node: Any, scope: Scope) -> Scope | None:
        """Record what the node tells of its scope, and give the scope that it opens."""
        if isinstance(node, ast.Call):
            self.calls[node], name = scope, last_name(node.func)
            if name == "to_static" and exports.is_lenient(node):
                return None
            scope.called.update((name, exports.spelled(node)) if name in ("save", "Model") else (name,))
            if name == "getattr" and node.args[1:] and (verb := getattr(node.args[1], "value", "")) in exports.VERBS:
                scope.called.add(f"{last_name(node.args[0])}.{verb}")
        elif isinstance(node, ast.Assign):
            partial = getattr(node.value, "args", None) if last_name(node.value) == "partial" else None
            value = partial[0] if partial else node.value
            decorator = last_name(value) == "to_static" and not getattr(value, "args", None)
            if decorator or isinstance(value, (ast.Name, ast.Attribute)):
                self.aliases.append((last_name(node.targets[0]), exports.spelled(value)))
        elif isinstance(node, _DEFINITIONS):
            self.scopes[node] = inner = Scope(node, scope)
            scope.bound.add(inner.name)
            scope.called |= inner.decorators
            given = getattr(getattr(node, "args", None), "defaults", ())
            inner.called.update(exports.spelled(each) for each in given if isinstance(each, ast.Attribute))
            return inner
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                name, source = imported(node, alias)
                scope.bound.add(name)
                self.aliases.append((name, exports.tail(".".join(filter(None, source)))))
                self.imports.append(Imported(alias.name) if isinstance(node, ast.Import) else source)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.outer.update(dict.fromkeys(node.names, isinstance(node, ast.Global)))
        elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            scope.declared[node.target.id] = node
        else:
            scope.is_generator |= isinstance(node, (ast.Yield, ast.YieldFrom))
            scope.continues |= isinstance(node, ast.Continue)
            scope.bound.add(captured_name(node))
        return None


@cache
def _describe(kind: type) -> tuple[bool, list[str]]:
    """Whether such a node is noted, and its fields that can hold code of the same scope."""
    own = "body" if kind in _DEFINITIONS else "target" if kind is ast.comprehension else ""
    fields = () if kind is ast.Constant else getattr(kind, "_fields", ())
    return kind.__name__ in _NOTED, [field for field in fields if field != own and field not in _INERT_FIELDS]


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
