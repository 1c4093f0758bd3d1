"""Rewrite a program so that it shows the value of each expression to an observer."""

from __future__ import annotations

import ast

OBSERVER = "_observe_"  # called with a span and a value, which it returns

Span = tuple[int, int, int | None, int | None]


def span(node: ast.expr) -> Span:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def bound_names(statement: ast.For | ast.With) -> list[ast.Name]:
    targets = [statement.target] if isinstance(statement, ast.For) else [i.optional_vars for i in statement.items]
    nodes = (node for target in targets if target for node in ast.walk(target))
    return [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def instrument(source: str) -> ast.Module:
    """Calls are not wrapped, only their parts, so Paddle sees the frames and line numbers of the original."""
    tree = ast.parse(source)
    _Instrumenter(enter_functions="jit" not in source).visit(tree)
    return ast.fix_missing_locations(tree)


def _observed(node: ast.expr, original: ast.expr) -> ast.expr:
    key = ast.Tuple([ast.Constant(number) for number in span(original)], ast.Load())
    return ast.copy_location(ast.Call(ast.Name(OBSERVER, ast.Load()), [key, node], []), original)


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, enter_functions: bool) -> None:
        self._enter_functions = enter_functions  # not where paddle.jit may translate their bytecode

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.JoinedStr):  # the positions of its parts are not reliable
            return _observed(node, node)
        if isinstance(node, ast.pattern | ast.arguments):
            return node
        if isinstance(node, ast.FunctionDef | ast.Lambda) and not self._enter_functions:
            return node
        self.generic_visit(node)
        if isinstance(node, ast.For | ast.With):
            node.body[:0] = [ast.Expr(_observed(ast.Name(name.id, ast.Load()), name)) for name in bound_names(node)]
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if isinstance(node, ast.expr) and is_read and not isinstance(node, ast.Starred | ast.Slice):
            return _observed(node, node)
        return node
