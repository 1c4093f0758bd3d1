"""Operators, attributes, containers and comprehensions."""

from __future__ import annotations

import ast
import operator
from abc import abstractmethod
from typing import Any, Callable

from paddle_stubs.static.annotations import Holder
from paddle_stubs.static.arguments import Arguments
from paddle_stubs.static.overloads import result_of
from paddle_stubs.static.stubs import StubClass, StubFunction, StubInstance
from paddle_stubs.static.tracing.eager import Eager, like
from paddle_stubs.static.tracing.names import is_property
from paddle_stubs.static.tracing.objects import (
    Blank,
    Environment,
    Function,
    Instance,
    LocalClass,
    Super,
    TensorArray,
    TypeOf,
)
from paddle_stubs.static.tracing.store import Namespace
from paddle_stubs.static.values import (
    BOOL,
    FALSE,
    GRAPH_ONLY,
    NONE,
    NUMBER,
    TENSOR,
    TRUE,
    UNKNOWN,
    Either,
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
    share,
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


class Expressions(Eager):
    @abstractmethod
    def bind(self, target: ast.expr, value: Value, env: Environment) -> None: ...

    @abstractmethod
    def invoke(self, callee: Value, arguments: Arguments, node: ast.expr) -> Value: ...

    def evaluate(self, node: ast.expr, env: Environment) -> Value:
        if isinstance(node, ast.Name):
            return self.load(node, env)
        if isinstance(node, ast.Constant):
            return constant(node.value)
        evaluator: Callable[[Any, Environment], Value] = getattr(self, f"on_{type(node).__name__}", self._on_other)
        return evaluator(node, env)

    def _on_other(self, node: ast.expr, env: Environment) -> Value:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                self.evaluate(child, env)
        return UNKNOWN

    # Attributes and items

    def on_Attribute(self, node: ast.Attribute, env: Environment) -> Value:
        return self.attribute(self.evaluate(node.value, env), node)

    def attribute(self, owner: Value, node: ast.Attribute) -> Value:
        owner, name = present(owner), node.attr
        if isinstance(owner, Tensor):
            return self.tensor_member(owner, node)
        if isinstance(owner, Holder):
            return owner.member(name)
        if isinstance(owner, External):
            return External(f"{owner.name}.{name}")
        if isinstance(owner, Instance):
            found = self.use(self.instance_attribute(owner, name), node)
            return self.invoke(found, Arguments(), node) if is_property(found) else found
        if isinstance(owner, Super):
            ancestors = owner.instance.cls.ancestors
            later = ancestors[ancestors.index(owner.after) + 1 :] if owner.after in ancestors else []
            found = self.class_attribute(later, name, owner.instance)
            return self.invoke(found, Arguments(), node) if is_property(found) else found
        if isinstance(owner, LocalClass):
            return self.class_attribute(owner.ancestors, name, None)
        if isinstance(owner, StubInstance):
            return owner.cls.attribute(name, owner) or UNKNOWN
        if isinstance(owner, StubClass):
            return owner.attribute(name, None) or UNKNOWN
        if isinstance(owner, Items) and owner.kind is tuple and owner.items and name in owner.keys:
            return owner.items[owner.keys.index(name)]
        if isinstance(owner, Blank):
            return self.refuse(node, f"`{owner.name}` is None in a graph; decide on the device outside converted code")
        return UNKNOWN

    def on_Subscript(self, node: ast.Subscript, env: Environment) -> Value:
        owner, index = present(self.evaluate(node.value, env)), self.evaluate(node.slice, env)
        if isinstance(owner, Tensor):
            return self.operate(owner, "getitem", index)
        if isinstance(owner, StubInstance) and owner.layers:
            return owner if isinstance(node.slice, ast.Slice) else join_all(owner.layers)
        if not isinstance(owner, Items):
            return Text() if isinstance(owner, Text) else UNKNOWN
        if isinstance(node.slice, ast.Slice):
            return _sliced(owner, node.slice)
        position = item_position(owner, index)
        return owner.element if position is None or owner.items is None else owner.items[position]

    def element(self, iterable: Value) -> Value:
        """What a loop over the value gives."""
        iterable = present(iterable)
        if isinstance(iterable, Items):
            return UNKNOWN if iterable.kind is dict else iterable.element
        if isinstance(iterable, Tensor):
            return self.operate(iterable, "getitem", Number(int))
        if isinstance(iterable, StubInstance) and iterable.cls.names & {"LayerList", "Sequential"}:
            return join_all(iterable.layers)
        return UNKNOWN

    # Operators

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

    # Displays

    def on_JoinedStr(self, node: ast.JoinedStr, env: Environment) -> Value:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                value = self.evaluate(part.value, env)
                if isinstance(value, Tensor) and part.conversion < 0 and getattr(part.format_spec, "values", None):
                    self.needs_value(node, "a format like `:.2f`", "return the tensor and format it outside")
        return Text()

    def on_Lambda(self, node: ast.Lambda, env: Environment) -> Value:
        return Function(self.index.scopes[node], env)

    def on_NamedExpr(self, node: ast.NamedExpr, env: Environment) -> Value:
        value = self.evaluate(node.value, env)
        while env.scope is None and env.parent:
            env = env.parent
        self.bind(node.target, value, env)
        return value

    def on_Tuple(self, node: ast.Tuple, env: Environment) -> Value:
        return self._sequence(tuple, node.elts, env)

    def on_List(self, node: ast.List, env: Environment) -> Value:
        return self._sequence(list, node.elts, env)

    def _sequence(self, kind: type, nodes: list[ast.expr], env: Environment) -> Value:
        values, listed = self.spread(nodes, env)
        for value in values:
            share(value)
        return Items(kind, values) if listed == len(values) else Items(kind, element=join_all(values))

    def spread(self, nodes: list[ast.expr], env: Environment) -> tuple[list[Value], int]:
        """The values with `*` unpacked, and how many of them are at known places.

        An iterable of unknown length gives one value that stands for all its items.
        """
        values: list[Value] = []
        listed = None
        for node in nodes:
            if not isinstance(node, ast.Starred):
                values.append(self.evaluate(node, env))
                continue
            iterable = self.evaluate(node.value, env)
            if isinstance(iterable, Items) and iterable.items is not None and iterable.kind is not dict:
                values += iterable.items
            else:
                listed = len(values) if listed is None else listed
                values.append(self.element(iterable))
        return values, len(values) if listed is None else listed

    def on_Dict(self, node: ast.Dict, env: Environment) -> Value:
        keys = [key and constant_of(self.evaluate(key, env)) for key in node.keys]
        values = [share(self.evaluate(value, env)) for value in node.values]
        if None in keys or len(set(keys)) < len(keys):
            return Items(dict, element=UNKNOWN if None in node.keys else join_all(values))
        return Items(dict, values, keys=keys)

    def on_ListComp(self, node: ast.ListComp | ast.GeneratorExp, env: Environment) -> Value:
        inner, length = self._generators(node.generators, env)
        element = share(self.evaluate(node.elt, inner))
        if length is None or isinstance(element, Either):
            return Items(list, element=element)
        return Items(list, [element] * length)

    on_GeneratorExp = on_ListComp

    def on_SetComp(self, node: ast.SetComp, env: Environment) -> Value:
        self.evaluate(node.elt, self._generators(node.generators, env)[0])
        return UNKNOWN

    def on_DictComp(self, node: ast.DictComp, env: Environment) -> Value:
        inner, _ = self._generators(node.generators, env)
        self.evaluate(node.key, inner)
        return Items(dict, element=self.evaluate(node.value, inner))

    def _generators(self, generators: list[ast.comprehension], env: Environment) -> tuple[Environment, int | None]:
        """The environment inside a comprehension, and the count of its items if that is known."""
        inner = Environment(None, env, Namespace(lambda _: UNKNOWN, self.store.tick()), running=True)
        length = None
        for generator in generators:
            iterable = self.evaluate(generator.iter, env if generator is generators[0] else inner)
            if isinstance(iterable, TensorArray):
                self.refuse_array(iterable, generator.iter)
            for target in ast.walk(generator.target):
                if isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store):
                    inner.namespace.values[target.id] = UNKNOWN
            self.bind(generator.target, self.element(iterable), inner)
            for test in generator.ifs:
                if isinstance(self.evaluate(test, inner), Tensor):
                    self.needs_truth(test, "the `if` of a comprehension", "stack the items and index with a mask")
            if len(generators) == 1 and not generator.ifs and isinstance(iterable, Items) and iterable.items:
                length = len(iterable.items)
        return inner, length


def is_python(value: Value) -> bool:
    """Whether the value is certainly not a tensor."""
    return all(
        option is NONE or option.opaque or isinstance(option, Items) or (isinstance(option, Number) and option.kind)
        for option in options(value)
    )


def item_position(owner: Items, index: Value) -> int | None:
    key = constant_of(index)
    if owner.items is None or key is None:
        return None
    if owner.kind is dict:
        return owner.keys.index(key) if key in owner.keys else None
    return key if isinstance(key, int) and -len(owner.items) <= key < len(owner.items) else None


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


def _sliced(owner: Items, node: ast.Slice) -> Value:
    if owner.items is not None:
        try:
            bounds = [ast.literal_eval(bound) if bound else None for bound in (node.lower, node.upper, node.step)]
            return Items(owner.kind, owner.items[slice(*bounds)])
        except (ValueError, TypeError):  # not constants
            pass
    return Items(owner.kind, element=owner.element)
