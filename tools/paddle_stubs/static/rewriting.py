"""What Paddle's converter reads from the syntax of a function, before it runs any of it."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from paddle_stubs.static.source import MAX_DEPTH, TooDeep

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def nest_early_returns(block: list[ast.stmt], depth: int = 0) -> list[ast.stmt]:
    """Move what follows an `if` that returns into its `else`, in place, where Paddle does.

    It does so only for a `return` that ends up directly in the body of the `if`, and not for the statements
    that stand directly in a `with` or a `try`.
    """
    result: list[ast.stmt] = []
    destination = result
    for statement in block:
        if depth > MAX_DEPTH:
            raise TooDeep(statement.lineno)
        _nest_within(statement, depth + 1)
        destination.append(statement)
        current: ast.stmt | None = statement
        while isinstance(current, ast.If) and any(isinstance(child, ast.Return) for child in current.body):
            destination, depth = current.orelse, depth + 1
            current = destination[0] if destination else None
    return result


def _nest_within(node: ast.AST, depth: int) -> None:
    if isinstance(node, (ast.If, ast.For, ast.While)):
        node.body = nest_early_returns(node.body, depth)
        node.orelse = nest_early_returns(node.orelse, depth)
    elif not isinstance(node, _DEFINITIONS):
        for field in ("body", "handlers", "orelse", "finalbody", "cases"):
            for child in getattr(node, field, ()):
                _nest_within(child, depth + 1)


def ends_with(block: list[ast.stmt], statement: ast.stmt) -> bool:
    """Whether nothing in the block runs after the statement."""
    if not block:
        return False
    last = block[-1]
    if isinstance(last, ast.If) and last is not statement:
        return ends_with(last.body, statement) or ends_with(last.orelse, statement)
    return last is statement or (isinstance(last, ast.With) and ends_with(last.body, statement))


def carried_names(root: ast.AST) -> Iterator[str]:
    """The names and attributes that Paddle carries out of a branch or loop: those that it sees being written."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, (*_DEFINITIONS, ast.ListComp, ast.DictComp)):
            continue
        pending.extend(ast.iter_child_nodes(node))
        target: ast.AST = node
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in ("append", "pop"):
            target = node.func.value
        elif not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            continue
        yield spelling(target)


def spelling(target: ast.AST) -> str:
    """The variable that a write to `target` changes: `a` for `a[0]`, and `self.b` for any `a.b`."""
    while isinstance(target, ast.Subscript):
        target = target.value
    return f"self.{target.attr}" if isinstance(target, ast.Attribute) else getattr(target, "id", "")
