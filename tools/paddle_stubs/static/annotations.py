"""Read an annotation, in a stub or in checked code, as a description of the values it admits."""

from __future__ import annotations

import ast
import re
from typing import Callable

from paddle_stubs.static import values
from paddle_stubs.static.knowledge import constant, join, join_all
from paddle_stubs.static.source import SourceError, parse
from paddle_stubs.static.values import BOOL, NONE, TENSOR, UNKNOWN, Alias, Class, External, Items, Number, Text, Value

Lookup = Callable[[ast.Name], Value]

_MAX_ALIASES = 4  # aliases can be recursive
_MAX_QUOTED = 1000  # characters
_USUALLY_PRESENT = re.compile(r"typing\.Any|paddle_stubs_profile\..+")
_MODULES = {"builtins", "typing", "typing_extensions", "collections", "collections.abc"}
_SCALARS: dict[str, Value] = {"bool": BOOL, "int": Number(int), "float": Number(float), "str": Text()}
_CONTAINERS: dict[str, type] = {
    **dict.fromkeys(("list", "List", "Sequence", "MutableSequence", "Iterable", "Iterator", "Generator"), list),
    **dict.fromkeys(("tuple", "Tuple"), tuple),
    **dict.fromkeys(("dict", "Dict", "Mapping", "MutableMapping", "OrderedDict"), dict),
}


def symbol(node: ast.expr, lookup: Lookup) -> Value:
    """What a plain or dotted name refers to."""
    if isinstance(node, ast.Name):
        return lookup(node)
    if isinstance(node, ast.Attribute):
        owner = symbol(node.value, lookup)
        if isinstance(owner, External):
            return External(f"{owner.name}.{node.attr}")
        if isinstance(owner, values.Holder):
            return owner.member(node.attr)
    return UNKNOWN


def standard_name(value: Value) -> str | None:
    """`Optional` for `typing.Optional`, and the like."""
    if not isinstance(value, External):
        return None
    module, _, name = value.name.rpartition(".")
    return name if module in _MODULES else None


def declared_or(value: Value, declared: Value) -> Value:
    """The value where something is known of it, and otherwise what its annotation admits."""
    vague = isinstance(value, Items) and value.items is None and value.element is UNKNOWN
    return declared if value is UNKNOWN or (vague and isinstance(declared, Items)) else value


def admitted(node: ast.expr | None, lookup: Lookup, receiver: Value = UNKNOWN) -> Value:
    """The values that the annotation admits. `receiver` stands for `Self`."""
    return UNKNOWN if node is None else _Reader(lookup, receiver, 0).read(node)


class _Reader:
    def __init__(self, lookup: Lookup, receiver: Value, aliases: int) -> None:
        self.lookup = lookup
        self.receiver = receiver
        self.aliases = aliases

    def read(self, node: ast.expr) -> Value:
        if isinstance(node, ast.Constant):
            return self._quoted(node.value) if isinstance(node.value, str) else NONE if node.value is None else UNKNOWN
        if isinstance(node, ast.BinOp):
            left = self.read(node.left)
            right = symbol(node.right, self.lookup)
            if left == TENSOR and isinstance(right, External) and _USUALLY_PRESENT.fullmatch(right.name):
                return join(left, NONE)  # how the stubs spell "a tensor, unless switched off"
            return join(left, self.read(node.right))
        if isinstance(node, ast.Subscript):
            return self._named(node.value, node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])
        return self._named(node, [])

    def _quoted(self, text: str) -> Value:
        try:
            (statement,) = parse(text.strip()[:_MAX_QUOTED]).body
        except (SourceError, ValueError):
            return UNKNOWN
        return self.read(statement.value) if isinstance(statement, ast.Expr) else UNKNOWN

    def _named(self, head: ast.expr, arguments: list[ast.expr]) -> Value:
        target = symbol(head, self.lookup)
        if isinstance(target, Class):
            return target.instance()
        if isinstance(target, Alias) and self.aliases < _MAX_ALIASES:
            return _Reader(target.lookup, self.receiver, self.aliases + 1).read(target.expression)
        name = standard_name(target)
        if name in _SCALARS:
            return _SCALARS[name]
        if name in _CONTAINERS:
            return self._container(_CONTAINERS[name], arguments)
        if name == "Self":
            return self.receiver
        if name in ("TypeGuard", "TypeIs"):
            return BOOL
        if name == "Literal":
            return join_all(constant(a.value) if isinstance(a, ast.Constant) else UNKNOWN for a in arguments)
        if name == "Union":
            return join_all(map(self.read, arguments))
        if name == "Optional" and arguments:
            return join(self.read(arguments[0]), NONE)
        if name in ("Annotated", "Final", "ClassVar") and arguments:
            return self.read(arguments[0])
        return UNKNOWN

    def _container(self, kind: type, arguments: list[ast.expr]) -> Value:
        if not arguments:
            return Items(kind)
        last = arguments[-1]
        if kind is tuple and not (isinstance(last, ast.Constant) and last.value is ...):
            items = [self.read(argument) for argument in arguments]
            variadic = UNKNOWN in items and any(re.match(r"\*|(\w+\.)?Unpack\[", ast.unparse(a)) for a in arguments)
            return Items(tuple, None if variadic else items)
        return Items(kind, element=self.read(last if kind is dict else arguments[0]))
