"""One pass over a file that records what each scope binds, and where it makes calls."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import Any, Callable, NamedTuple, Union

from paddle_stubs.static.source import MAX_DEPTH, TooDeep

FunctionNode = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
Position = tuple[int, int]


class Imported(NamedTuple):
    module: str
    name: str | None = None


class Binding(NamedTuple):
    position: Position  # from where on it holds
    source: ast.AST | Imported | None  # an expression, a definition or a parameter; None when it cannot be told
    scope: Scope  # where `source` is evaluated
    certain: bool  # not inside a branch, loop or `try`


class Scope:
    """A module, class, function or lambda."""

    def __init__(self, node: ast.Module | ast.ClassDef | FunctionNode, parent: Scope | None) -> None:
        self.node = node
        self.parent = parent
        self.is_class = isinstance(node, ast.ClassDef)
        self.is_generator = False
        self.decorators = decorator_names(node) if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) else set()
        self.self_name: str | None = None
        self.bindings: dict[str, list[Binding]] = {}
        self.declared: dict[str, Binding] = {}  # annotations
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.unsettled: set[str] = set()  # also changed in ways that `bindings` does not describe
        # For a class, "self.name" is a key of `bindings` too, and these are the layers appended to it.
        self.appended: dict[str, list[Binding]] = {}


class Index:
    """The scopes of one file."""

    def __init__(self, tree: ast.Module) -> None:
        self.module = Scope(tree, None)
        self.scopes: dict[ast.AST, Scope] = {tree: self.module}
        self.calls: list[tuple[ast.Call, Scope]] = []
        self.star_imports: list[str] = []
        self._scope = self.module
        self._certain = True
        self._depth = 0
        self._line = 1
        self._visit_all(tree.body)

    def _visit(self, node: ast.AST) -> None:
        kind = type(node)
        if kind is ast.Constant:
            return
        if isinstance(node, ast.Name):
            if type(node.ctx) is not ast.Load:
                self._bind(node.id, node, None)
            return
        if isinstance(node, ast.stmt):
            self._line = node.lineno
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooDeep(self._line)
        _VISITORS.get(kind.__name__, Index._children)(self, node)
        self._depth -= 1

    def _visit_all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in nodes:
            if isinstance(node, ast.AST):
                self._visit(node)

    def _children(self, node: ast.AST) -> None:
        for field in node._fields:
            child = getattr(node, field, None)
            if type(child) is list:
                self._visit_all(child)
            elif isinstance(child, ast.AST) and child._fields:
                self._visit(child)

    def _branches(self, node: ast.AST) -> None:
        certain, self._certain = self._certain, False
        self._children(node)
        self._certain = certain

    def _binding(self, after: Any, source: ast.AST | Imported | None) -> Binding:
        return Binding((after.end_lineno, after.end_col_offset), source, self._scope, self._certain)

    def _bind(self, name: str, after: ast.AST, source: ast.AST | Imported | None) -> None:
        scope = self._scope
        if name in scope.globals:
            self.module.unsettled.add(name)
        elif name in scope.nonlocals:
            outer = scope.parent
            while outer is not None and outer.parent is not None:
                outer.unsettled.add(name)
                outer = outer.parent
        else:
            scope.bindings.setdefault(name, []).append(self._binding(after, source))

    def _own_attribute(self, node: ast.expr) -> tuple[Scope, str] | None:
        """The class and the key, if `node` is `self.name` in a method."""
        scope = self._scope
        if not (isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and scope.parent):
            return None
        return (scope.parent, f"self.{node.attr}") if node.value.id == scope.self_name else None

    def _target(self, target: ast.expr, statement: ast.AST, value: ast.expr | None) -> None:
        if isinstance(target, ast.Name):
            self._bind(target.id, statement, value)
        elif own := self._own_attribute(target):
            own[0].bindings.setdefault(own[1], []).append(self._binding(statement, value))
        elif isinstance(target, (ast.Tuple, ast.List)):
            values = value.elts if isinstance(value, ast.Tuple) else []
            paired = len(values) == len(target.elts) and not any(isinstance(v, ast.Starred) for v in values)
            for index, part in enumerate(target.elts):
                self._target(part, statement, values[index] if paired else None)
        else:
            self._visit(target)

    def _assign(self, node: ast.Assign) -> None:
        self._visit(node.value)
        for target in node.targets:
            self._target(target, node, node.value)

    def _annotated(self, node: ast.AnnAssign) -> None:
        self._visit_all([node.annotation, node.value])
        if isinstance(node.target, ast.Name):
            self._scope.declared[node.target.id] = self._binding(node, node.annotation)
        elif own := self._own_attribute(node.target):
            own[0].declared[own[1]] = self._binding(node, node.annotation)
        self._target(node.target, node, node.value)

    def _augmented(self, node: ast.AugAssign) -> None:
        if own := self._own_attribute(node.target):
            own[0].unsettled.add(own[1])
        self._children(node)

    def _walrus(self, node: ast.NamedExpr) -> None:
        self._visit(node.value)
        self._target(node.target, node, node.value)

    def _attribute(self, node: ast.Attribute) -> None:
        self._visit(node.value)

    def _call(self, node: ast.Call) -> None:
        self.calls.append((node, self._scope))
        function = node.func
        if isinstance(function, ast.Attribute) and node.args:
            first = node.args[0]
            if function.attr in ("append", "add_sublayer") and (own := self._own_attribute(function.value)):
                own[0].appended.setdefault(own[1], []).append(self._binding(node, node.args[-1]))
            elif function.attr in _REGISTRARS and isinstance(first, ast.Constant) and len(node.args) > 1:
                attribute = ast.Attribute(function.value, str(first.value), ast.Store())
                if self._own_attribute(attribute):
                    self._target(attribute, node, node.args[1])
        self._visit(function)
        self._visit_all(node.args)
        self._visit_all(keyword.value for keyword in node.keywords)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            if alias.name == "*" and isinstance(node, ast.ImportFrom):
                self.star_imports.append("." * node.level + (node.module or ""))
            else:
                name, source = imported(node, alias)
                self._bind(name, node, source)

    def _enter(self, node: ast.ClassDef | FunctionNode) -> None:
        outer, certain = self._scope, self._certain
        self._scope = self.scopes[node] = scope = Scope(node, outer)
        self._certain = True
        if not isinstance(node, ast.ClassDef):
            arguments = node.args
            positional = arguments.posonlyargs + arguments.args
            if outer.is_class and positional and "staticmethod" not in scope.decorators:
                scope.self_name = positional[0].arg
            for parameter in positional + arguments.kwonlyargs:
                self._bind(parameter.arg, parameter, parameter)
            for variadic in filter(None, (arguments.vararg, arguments.kwarg)):
                self._bind(variadic.arg, variadic, None)
        self._visit_all([node.body] if isinstance(node, ast.Lambda) else node.body)
        self._scope, self._certain = outer, certain

    def _function(self, node: FunctionNode) -> None:
        arguments = node.args
        self._visit_all(arguments.defaults + arguments.kw_defaults)
        self._enter(node)
        if not isinstance(node, ast.Lambda):
            parameters = arguments.posonlyargs + arguments.args + arguments.kwonlyargs
            self._visit_all([*node.decorator_list, node.returns, *(parameter.annotation for parameter in parameters)])
            self._bind(node.name, node, node)

    def _class(self, node: ast.ClassDef) -> None:
        self._visit_all(node.decorator_list + node.bases)
        self._enter(node)
        self._bind(node.name, node, node)

    def _comprehension(self, node: ast.comprehension) -> None:
        self._visit_all([node.iter, *node.ifs])  # the target belongs to the comprehension alone

    def _global(self, node: ast.Global) -> None:
        if self._scope is not self.module:
            self._scope.globals.update(node.names)

    def _nonlocal(self, node: ast.Nonlocal) -> None:
        self._scope.nonlocals.update(node.names)

    def _yield(self, node: ast.AST) -> None:
        self._scope.is_generator = True
        self._children(node)

    def _capture(self, node: ast.AST) -> None:
        name = getattr(node, "name", None) or getattr(node, "rest", None)
        if name:
            self._bind(name, node, None)
        self._children(node)


_REGISTRARS = ("register_buffer", "add_parameter", "add_sublayer")
_VISITORS: dict[str, Callable[[Index, Any], None]] = {
    "Assign": Index._assign,
    "AnnAssign": Index._annotated,
    "AugAssign": Index._augmented,
    "NamedExpr": Index._walrus,
    "Attribute": Index._attribute,
    "Call": Index._call,
    "ClassDef": Index._class,
    "comprehension": Index._comprehension,
    "Global": Index._global,
    "Nonlocal": Index._nonlocal,
    **dict.fromkeys(("Import", "ImportFrom"), Index._import),
    **dict.fromkeys(("FunctionDef", "AsyncFunctionDef", "Lambda"), Index._function),
    **dict.fromkeys(("Yield", "YieldFrom"), Index._yield),
    **dict.fromkeys(("ExceptHandler", "MatchAs", "MatchStar", "MatchMapping"), Index._capture),
    **dict.fromkeys(("If", "For", "AsyncFor", "While", "Try", "TryStar", "Match"), Index._branches),
}


def imported(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> tuple[str, Imported]:
    """The name that one clause of an import binds, and to what."""
    if isinstance(node, ast.ImportFrom):
        return alias.asname or alias.name, Imported("." * node.level + (node.module or ""), alias.name)
    if alias.asname:
        return alias.asname, Imported(alias.name)
    package = alias.name.partition(".")[0]
    return package, Imported(package)


def decorator_names(node: ast.FunctionDef | ast.AsyncFunctionDef) -> set[str]:
    """The last part of each decorator's name: `setter` for `@size.setter`."""
    names = set()
    for decorator in node.decorator_list:
        named = decorator.func if isinstance(decorator, ast.Call) else decorator
        names.add(named.attr if isinstance(named, ast.Attribute) else named.id if isinstance(named, ast.Name) else "")
    return names
