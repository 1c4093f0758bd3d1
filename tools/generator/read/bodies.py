"""What function bodies show about types that Paddle does not annotate."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator

from generator.expressions import ANY, BOOL, NONE, STR, TENSOR, Name, Type, union
from generator.model import Variable
from generator.read.sources import FunctionNode
from generator.read.syntax import Syntax


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a function, without those of the functions and classes inside it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (FunctionNode, ast.ClassDef, ast.Lambda)):
            yield child
            yield from _own_nodes(child)


def _outside_classes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a method, without those of the classes inside it, which have a `self` of their own."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.ClassDef):
            yield child
            yield from _outside_classes(child)


def result_of(node: FunctionNode) -> Type | None:
    """None, bool or str where every path plainly gives one. A placeholder's result is up to its subclasses."""
    body = node.body[1:] if ast.get_docstring(node) is not None else node.body
    if not body or (isinstance(body[-1], (ast.Raise, ast.Pass)) and len(body) == 1):
        return None
    nodes = list(_own_nodes(node))
    if any(isinstance(child, (ast.Yield, ast.YieldFrom)) for child in nodes):
        return None
    results = {_plain_type(child.value) if child.value else NONE for child in nodes if isinstance(child, ast.Return)}
    if not isinstance(body[-1], (ast.Return, ast.Raise)):
        results.add(NONE)
    return results.pop() if len(results) == 1 else None


def _plain_type(node: ast.expr) -> Type | None:
    match node:
        case ast.Constant(None):
            return NONE
        case ast.Constant(bool()) | ast.UnaryOp(ast.Not()) | ast.Call(ast.Name("isinstance" | "bool" | "hasattr")):
            return BOOL
        case ast.Compare(ops=[ast.Is() | ast.IsNot() | ast.In() | ast.NotIn()]):
            return BOOL
        case ast.Constant(str()) | ast.JoinedStr() | ast.Call(ast.Name("str")):
            return STR
    return None


def instance_attributes(syntax: Syntax, node: ast.ClassDef) -> Iterator[Variable]:
    """The attributes that a class's methods assign on `self`."""
    stores: dict[str, list[tuple[FunctionNode, ast.stmt | None]]] = defaultdict(list)
    for method in node.body:
        if isinstance(method, FunctionNode):
            nodes = list(_outside_classes(method))
            statements = {
                id(target): statement
                for statement in nodes
                if isinstance(statement, (ast.Assign, ast.AnnAssign))
                for target in (statement.targets if isinstance(statement, ast.Assign) else [statement.target])
            }
            for target in nodes:
                match target:
                    case ast.Attribute(ast.Name("self"), name, ast.Store()) if not name.startswith("__"):
                        stores[name].append((method, statements.get(id(target))))
    for name, places in stores.items():
        yield _attribute(syntax, name, places)


def _attribute(syntax: Syntax, name: str, places: list[tuple[FunctionNode, ast.stmt | None]]) -> Variable:
    variable = Variable(name, is_assigned_only=True)
    for _, statement in places:
        if isinstance(statement, ast.AnnAssign):
            return Variable(name, syntax.type(statement.annotation))
    match places:
        case [(ast.FunctionDef("__init__") as method, ast.Assign(value=ast.Name(parameter)))]:
            names = (child for child in ast.walk(method) if isinstance(child, ast.Name))
            if not any(child.id == parameter and isinstance(child.ctx, ast.Store) for child in names):
                variable.stored_parameter = parameter
            return variable
    types = [_stored_type(syntax, s.value) if isinstance(s, ast.Assign) else None for _, s in places]
    known = {type_ for type_ in types if type_ and type_ != NONE}
    if None not in types and len(known) == 1:
        variable.type = union(*known, ANY) if NONE in types else known.pop()
    return variable


def _stored_type(syntax: Syntax, node: ast.expr) -> Type | None:
    match node:
        case ast.Call(ast.Attribute(ast.Name("self"), "create_parameter"), keywords=keywords):
            may_be_absent = any(keyword.arg == "attr" for keyword in keywords)  # `attr=False` gives None
            return union(TENSOR, ANY) if may_be_absent else TENSOR
        case ast.Call(func) if (made := syntax.name(func)) and _is_layer_class(made):
            return union(made, ANY)  # users swap sublayers for others
    return _plain_type(node)


def _is_layer_class(name: Name) -> bool:
    return name.module.startswith("paddle.nn.layer.") and name.path[:1].isupper() and "." not in name.path
