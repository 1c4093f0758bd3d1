"""Arithmetic, comparisons, and `and`, `or` and `not`."""

from __future__ import annotations

import ast
import operator

from paddle_stubs.static.arguments import Arguments
from paddle_stubs.static.overloads import result_of
from paddle_stubs.static.stubs import StubClass, StubFunction
from paddle_stubs.static.tracing.eager import Eager, like
from paddle_stubs.static.tracing.objects import (
    Environment,
    LocalClass,
    TypeOf,
)
from paddle_stubs.static.values import (
    BOOL,
    FALSE,
    GRAPH_ONLY,
    NONE,
    NUMBER,
    TENSOR,
    TRUE,
    UNKNOWN,
    External,
    Fact,
    Items,
    Number,
    Tensor,
    Text,
    Value,
    constant,
    constant_of,
    join,
    join_all,
    options,
    present,
    truth,
)

# The special method behind an operator, where it is not the name of its node in lower case.
_METHODS = {
    "Mult": "mul",
    "Div": "truediv",
    "MatMult": "matmul",
    "BitAnd": "and",
    "BitOr": "or",
    "BitXor": "xor",
    "USub": "neg",
    "UAdd": "pos",
    "NotEq": "ne",
    "LtE": "le",
    "GtE": "ge",
}
_MAX_FOLDED = 2**31
_MAX_REPEAT = 64


class Operators(Eager):
    def operate(self, tensor: Tensor, method: str, *operands: Value) -> Value:
        """The result that the stubs declare for an operator of Tensor."""
        function = self.stubs.tensor.attribute(f"__{method}__", tensor)
        result = result_of(function, Arguments(operands)) if isinstance(function, StubFunction) else UNKNOWN
        return result if tensor.eager or TENSOR in operands else like(tensor, result)

    def on_BinOp(self, node: ast.BinOp, env: Environment) -> Value:
        return self.binary(self.evaluate(node.left, env), node.op, self.evaluate(node.right, env))

    def binary(self, left: Value, op: ast.operator, right: Value) -> Value:
        left, right, method = present(left), present(right), _method(op)
        if isinstance(left, Text):
            return Text()
        if isinstance(left, Items) or isinstance(right, Items):
            return _combined(left, op, right)
        if isinstance(left, Tensor):
            return self.operate(left, method, right)
        if isinstance(right, Tensor):
            return self.operate(right, f"r{method}", left)
        if isinstance(left, Number) and isinstance(right, Number):
            return _arithmetic(left, method, right)
        if method == "or" and all(isinstance(o, (StubClass, LocalClass, External)) for o in options(join(left, right))):
            return join(left, right)  # `Tensor | list`, for isinstance
        return UNKNOWN

    def on_UnaryOp(self, node: ast.UnaryOp, env: Environment) -> Value:
        operand = self.evaluate(node.operand, env)
        if isinstance(node.op, ast.Not):
            if self.is_tensor_condition(operand, node.operand):
                return GRAPH_ONLY
            known = truth(operand)
            return constant(not known) if known is not None else BOOL if is_python(operand) else NUMBER
        operand = present(operand)
        if isinstance(operand, Tensor):
            return self.operate(operand, _method(node.op))
        if isinstance(operand, Number):
            return _arithmetic(Number(int, 0), "sub", operand) if isinstance(node.op, ast.USub) else NUMBER
        return UNKNOWN

    def is_tensor_condition(self, value: Value, node: ast.expr) -> bool:
        """Whether Paddle turns a test of this value into a graph operation."""
        if not isinstance(value, Tensor) or self.resting:
            return False
        if not self.converting:
            self.unconverted_condition(node)
        return self.converting

    def on_BoolOp(self, node: ast.BoolOp, env: Environment) -> Value:
        going_on = isinstance(node.op, ast.And)  # the truth on which the next operand is evaluated
        values: list[Value] = []
        depth = len(self.facts)
        for operand in node.values:
            value = self.evaluate(operand, env)
            known, last = truth(value), operand is node.values[-1]
            if known is not None and known != going_on:
                # A Python operand that settles the matter does so whatever tensors came before it.
                values = [*(v for v in values if not isinstance(v, Tensor)), value]
                break
            if known is None or last:
                values.append(value)
                if not last and not self.is_tensor_condition(value, operand):
                    self.facts.append(Fact(operand, going_on))
        del self.facts[depth:]
        if len(values) > 1 and self.converting and any(isinstance(value, Tensor) for value in values):
            return GRAPH_ONLY
        if truth(values[-1]) is (not going_on) and all(isinstance(value, Number) for value in values):
            return values[-1] if len(values) == 1 or values[-1] in (TRUE, FALSE) else join_all(values)
        return join_all(values if going_on else [*map(present, values[:-1]), values[-1]])

    def on_Compare(self, node: ast.Compare, env: Environment) -> Value:
        operands = [self.evaluate(operand, env) for operand in (node.left, *node.comparators)]
        results = [self._compare(node, *pair) for pair in zip(operands, node.ops, operands[1:])]
        if any(isinstance(result, Tensor) for result in results[:-1]):
            return self.needs_truth(node, "a chained comparison", "write `a < x and x < b`")
        return results[0] if len(results) == 1 else join_all([BOOL, *results])

    def _compare(self, node: ast.Compare, left: Value, op: ast.cmpop, right: Value) -> Value:
        if isinstance(op, (ast.In, ast.NotIn)):
            if isinstance(left, Tensor) and isinstance(right, Items) and isinstance(right.element, Number):
                return self.needs_truth(node, "`in`", "join the comparisons with `or`")
            return BOOL
        if isinstance(op, (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)):
            same = isinstance(op, (ast.Is, ast.Eq))
            if isinstance(left, TypeOf):
                known = truth(self.type_test(node, left.subject, right))
                return BOOL if known is None else constant(known == same)
            if left is NONE or right is NONE:
                known = _is_none(right if left is NONE else left)
                return BOOL if known is None else constant(known == same)
            if isinstance(op, (ast.Is, ast.IsNot)) or isinstance(left, Text) or isinstance(right, Text):
                texts = isinstance(left, Text) and isinstance(right, Text)
                folded = texts and None not in (constant_of(left), constant_of(right))
                return constant((left == right) == same) if folded else BOOL
        method = _method(op)
        for tensor, other in ((present(left), right), (present(right), left)):
            if isinstance(tensor, Tensor):
                return self.operate(tensor, method, other)
        if isinstance(left, Number) and isinstance(right, Number) and None not in (left.constant, right.constant):
            return constant(getattr(operator, method)(left.constant, right.constant))
        return BOOL if is_python(left) and is_python(right) else NUMBER


def is_python(value: Value) -> bool:
    """Whether the value is certainly not a tensor."""
    return all(
        option is NONE or option.opaque or isinstance(option, Items) or (isinstance(option, Number) and option.kind)
        for option in options(value)
    )


def _method(op: ast.AST) -> str:
    name = type(op).__name__
    return _METHODS.get(name, name.lower())


def _is_none(value: Value) -> bool | None:
    if value is NONE:
        return True
    return False if all(o.opaque or isinstance(o, (Tensor, Number, Items)) for o in options(value)) else None


def _arithmetic(left: Number, method: str, right: Number) -> Value:
    if left.kind is None or right.kind is None or method not in ("add", "sub", "mul", "truediv", "floordiv", "mod"):
        return NUMBER
    known = [side.constant for side in (left, right) if side.constant is not None and abs(side.constant) < _MAX_FOLDED]
    if len(known) == 2 and method in ("add", "sub", "mul"):
        return constant(getattr(operator, method)(*known))
    return Number(float if method == "truediv" or float in (left.kind, right.kind) else int)


def _combined(left: Value, op: ast.operator, right: Value) -> Value:
    """`+` or `*` with a sequence."""
    if isinstance(op, ast.Add) and isinstance(left, Items) and isinstance(right, Items):
        if left.items is not None and right.items is not None:
            return Items(left.kind, left.items + right.items)
        return Items(left.kind, element=join_all(side.element for side in (left, right) if side.items != ()))
    sequence, count = (left, right) if isinstance(left, Items) else (right, left)
    if isinstance(op, ast.Mult) and isinstance(sequence, Items) and isinstance(count, Number):
        if sequence.items is not None and isinstance(count.constant, int) and 0 <= count.constant <= _MAX_REPEAT:
            return Items(sequence.kind, sequence.items * count.constant)
        return Items(sequence.kind, element=sequence.element)
    return UNKNOWN
