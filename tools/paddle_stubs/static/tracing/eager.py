"""Uses of a tensor that a graph value does not allow."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from paddle_stubs.static import members
from paddle_stubs.static.findings import Code
from paddle_stubs.static.scopes import Index
from paddle_stubs.static.stubs import StubClass, Stubs, api_name
from paddle_stubs.static.tracing.names import Names
from paddle_stubs.static.tracing.objects import Blank, LocalClass, TensorArray
from paddle_stubs.static.values import (
    BOOL,
    FALSE,
    GRAPH_ONLY,
    NUMBER,
    TENSOR,
    UNKNOWN,
    External,
    Items,
    Tensor,
    Value,
    options,
    present,
)


class Eager(Names):
    def __init__(self, index: Index, stubs: Stubs) -> None:
        super().__init__(index, stubs)
        self._harmless_tests: dict[ast.AST, set[ast.AST]] = {}

    @property
    def converting(self) -> bool:
        """Whether Paddle has rewritten the code at this point."""
        return not self.resting and self.frames[-1].converted

    def refuse(self, node: ast.expr, message: str) -> Value:
        if not self.handlers:
            self.report(node, Code.EAGER_ONLY, message)
        return UNKNOWN

    def tensor_member(self, tensor: Tensor, node: ast.Attribute) -> Value:
        name = node.attr
        if not self.resting:
            if name in members.MISSING or name in members.REFUSING:
                fault = "exists only on eager tensors" if name in members.MISSING else "refuses graph mode"
                return self.refuse(node, f"`{name}` {fault}; {members.advice(name)}")
            if name in members.BLANK:
                return Blank(name)
            if name == "size":
                return GRAPH_ONLY
        if name == "shape":
            return Items(list, element=NUMBER)  # a dynamic dimension is a graph value, and a fixed one an int
        found = self.stubs.tensor.attribute(name, tensor)
        if found is None and not tensor.eager:
            return self.refuse(node, f"conversion keeps this value a tensor, which has no `{name}`; use Paddle's ops")
        return like(tensor, found or UNKNOWN)

    def needs_value(self, node: ast.expr, what: str, advice: str) -> Value:
        return self.refuse(node, f"{what} needs the value of a tensor, which a graph does not have yet; {advice}")

    def needs_truth(self, node: ast.expr, what: str, advice: str) -> Value:
        if not self.handlers:
            self.report(node, Code.TENSOR_TRUTH, f"{what} asks Python for the truth of a tensor; {advice}")
        return UNKNOWN

    def refuse_array(self, value: Value, node: ast.expr) -> None:
        """Report a tensor array where only a Python list will do."""
        for part in value.items or () if isinstance(value, Items) else options(value):
            if isinstance(part, TensorArray):
                message = (
                    f"the length of `{part.name}` depends on the tensor condition on line {part.line}, so it is "
                    f"no list any more; turn it into a tensor with `paddle.stack({part.name})` or `paddle.concat`"
                )
                self.report(node, Code.BRANCH_VALUES, message)

    def unconverted_condition(self, node: ast.expr) -> None:
        advice = "Paddle does not convert this function, so use `paddle.where`, or make it a plain function or method"
        self.needs_truth(node, "this condition", advice)

    def type_test(self, node: ast.expr, subject: Value, classes: Value) -> Value:
        """The outcome of `isinstance(subject, classes)`."""
        named = list(_classes(classes))
        eager = [cls for cls in named if cls is self.stubs.tensor or api_name(cls) == "Variable"]
        if self.resting or not all(map(_excludes_graph_values, named)):
            return BOOL
        if eager and TENSOR in options(subject) and node not in self._harmless():
            message = "this test turns false, because converted code holds graph values; write `paddle.is_tensor(x)`"
            self.report(node, Code.ISINSTANCE_TENSOR, message)
        return FALSE if len(eager) == len(named) or isinstance(present(subject), Tensor) else BOOL

    def _harmless(self) -> set[ast.AST]:
        function = self.frames[-1].function.node
        if function not in self._harmless_tests:
            self._harmless_tests[function] = set(_harmless_tests(function))
        return self._harmless_tests[function]


def like(tensor: Value, result: Value) -> Value:
    """What comes of a value that is a tensor only in a graph is itself a tensor only there."""
    return GRAPH_ONLY if tensor is GRAPH_ONLY and isinstance(result, Tensor) else result


def _classes(value: Value) -> Iterator[Value]:
    for option in options(value):
        if isinstance(option, Items) and option.items is not None:
            for item in option.items:
                yield from _classes(item)
        else:
            yield option


def _excludes_graph_values(cls: Value) -> bool:
    if isinstance(cls, External):
        return cls.name.startswith(("builtins.", "numpy.", "numbers.")) and cls.name != "builtins.object"
    return isinstance(cls, LocalClass) or (isinstance(cls, StubClass) and cls.name != "Value")


def _called(node: ast.AST | None) -> str | None:
    function = node.func if isinstance(node, ast.Call) and node.args else None
    return getattr(function, "attr", None) or getattr(function, "id", None)


def _harmless_tests(function: ast.AST) -> Iterator[ast.AST]:
    """The `isinstance` calls whose turning false changes nothing."""
    nodes = list(ast.walk(function))
    tests = [node for node in nodes if isinstance(node, ast.Call) and _called(node) == "isinstance"]
    covered = {ast.dump(test.args[0]) for test in tests if "'Value'" in ast.dump(test.args[-1])}
    yield from (test for test in tests if ast.dump(test.args[0]) in covered)
    for node in nodes:
        if isinstance(node, ast.BoolOp) and any(_called(operand) == "is_tensor" for operand in node.values):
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
    if kept is None or not isinstance(coerced, ast.Call) or _called(coerced) not in ("to_tensor", "as_tensor"):
        return False
    return ast.dump(subject) == ast.dump(kept) == ast.dump(coerced.args[0])
