"""Tests for `paddle.Tensor` that turn false, because converted code holds graph values."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from paddle_stubs.static.knowledge import options
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.scopes import last_name
from paddle_stubs.static.stubs import api_name
from paddle_stubs.static.values import External, Value


class IsinstanceTensor(Rule):
    code = "isinstance-tensor"

    def type_tested(self, subject: Value, classes: list[Value], node: ast.expr) -> Verdict:
        eager = any(cls is self.run.stubs.tensor or api_name(cls) == "Variable" for cls in classes)
        tensor = any(getattr(option, "eager", False) for option in options(subject))
        if not (eager and tensor and all(map(_excludes_graph_values, classes))):
            return None
        if node in _harmless_tests(self.frame.scope.node):
            return None
        return self.report(
            node, "this test turns false, because converted code holds graph values; write `paddle.is_tensor(x)`"
        )


def _excludes_graph_values(cls: Value) -> bool:
    if isinstance(cls, External):
        return cls.name.startswith(("builtins.", "numpy.", "numbers.")) and cls.name != "builtins.object"
    return cls.opaque and api_name(cls) != "Value"


def _harmless_tests(function: ast.AST) -> Iterator[ast.AST]:
    """The `isinstance` calls whose turning false changes nothing."""
    nodes = list(ast.walk(function))
    tests = [node for node in nodes if isinstance(node, ast.Call) and last_name(node) == "isinstance" and node.args]
    covered = {ast.dump(test.args[0]) for test in tests if "'Value'" in ast.dump(test.args[-1])}
    yield from (test for test in tests if ast.dump(test.args[0]) in covered)
    for node in nodes:
        if isinstance(node, ast.BoolOp) and any(last_name(operand) == "is_tensor" for operand in node.values):
            yield from node.values if isinstance(node.op, ast.Or) else ()
        elif isinstance(node, (ast.If, ast.IfExp)):
            test, if_true, if_false = node.test, node.body, node.orelse
            if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
                test, if_true, if_false = test.operand, if_false, if_true
            if isinstance(test, ast.Call) and test.args and _only_coerces(test.args[0], if_true, if_false):
                yield test


def _only_coerces(subject: ast.expr, if_true: ast.expr | list[ast.stmt], if_false: ast.expr | list[ast.stmt]) -> bool:
    """Whether the sides amount to `x if isinstance(x, Tensor) else paddle.to_tensor(x)`."""

    def result(side: ast.expr | list[ast.stmt]) -> ast.AST | None:
        if not isinstance(side, list):
            return side
        return subject if not side else getattr(side[0], "value", None) if len(side) == 1 else None

    kept, coerced = result(if_true), result(if_false)
    if kept is None or not isinstance(coerced, ast.Call) or last_name(coerced) not in ("to_tensor", "as_tensor"):
        return False
    return [ast.dump(subject)] * 2 == [ast.dump(part) for part in (kept, *coerced.args[:1])]
