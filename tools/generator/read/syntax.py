"""Declarations read from syntax alone. Serves Paddle's sources, the overrides and the hand-written stubs alike."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator.expressions import (
    DICT,
    INCOMPLETE,
    LITERAL,
    NONE,
    OPTION,
    Constant,
    Group,
    Name,
    Type,
    arguments,
    is_a,
    union,
)
from generator.model import (
    Class,
    Declaration,
    Decorator,
    EnumMember,
    Function,
    Kind,
    Parameter,
    Property,
    Reexport,
    Signature,
    TypeAlias,
    TypeVariable,
    Variable,
)
from generator.read.names import Names
from generator.read.sources import Binding, FunctionNode, Import, Source, index, parameter_nodes

OVERLOAD = Name("typing", "overload")
STATICMETHOD = Name("builtins", "staticmethod")
CLASSMETHOD = Name("builtins", "classmethod")
ABSTRACTMETHOD = Name("abc", "abstractmethod")
CONTEXTMANAGER = Name("contextlib", "contextmanager")
DATACLASS = Name("dataclasses", "dataclass")
CHECK_ONLY = Name("typing", "type_check_only")
DEPRECATED = Name("typing_extensions", "deprecated")
NAMED_TUPLE = Name("typing", "NamedTuple")

_NAMED = Name("paddle._typing.named", "Named")  # it only changes how mypy shows an alias
_MODIFIERS = {
    **{name: name for name in (STATICMETHOD, CLASSMETHOD, ABSTRACTMETHOD, CONTEXTMANAGER, DATACLASS, CHECK_ONLY)},
    **{Name("typing", name): Name("typing", name) for name in ("final", "runtime_checkable")},
    Name("paddle.base.wrapped_decorator", "signature_safe_contextmanager"): CONTEXTMANAGER,
}
_PROPERTIES = (Name("builtins", "property"), Name("functools", "cached_property"), Name("abc", "abstractproperty"))
_TYPE_VARIABLES = ("TypeVar", "ParamSpec", "TypeVarTuple", "NewType")


def literal_text(node: ast.expr) -> str:
    """A default as the stub shows it: a short literal, else `...`."""
    try:
        ast.literal_eval(node)
    except ValueError:
        return "..."
    text = ast.unparse(node)
    return text if len(text) <= 50 and text != "set()" else "..."


@dataclass(frozen=True)
class Syntax:
    """Reads the declarations of one scope: a file, or a class in it."""

    names: Names
    source: Source
    owner: str = ""  # the dotted path of the enclosing class
    nested: frozenset[str] = frozenset()  # the types that its body defines
    unresolved: list[ast.expr] = field(default_factory=list)

    def name(self, node: ast.expr) -> Name | None:
        if isinstance(node, ast.Name) and node.id in self.nested:
            return Name(self.source.module, f"{self.owner}.{node.id}")
        return self.names.resolve(self.source, node)

    def type(self, node: ast.expr) -> Type:
        match node:
            case ast.Constant(str(text)):
                try:
                    return self.type(ast.parse(text.strip(), mode="eval").body)
                except SyntaxError:
                    return INCOMPLETE
            case ast.Constant() | ast.Tuple(elts=[]):
                return Constant(ast.unparse(node))
            case ast.BinOp(left, ast.BitOr(), right):
                sides = [(side, self.type(side)) for side in (left, right)]
                # A class that an older Paddle lacks is no alternative there.
                known = [type_ for side, type_ in sides if not (self.source.is_stub and side in self.unresolved)]
                return union(*known) if known else INCOMPLETE
            case ast.List(elts):
                return Group(tuple(map(self.type, elts)))
            case ast.Subscript(value, ast.Tuple([_, *_] as items)):
                return self._subscript(value, items)
            case ast.Subscript(value, item):
                return self._subscript(value, [item])
        found = self.name(node)
        if found is None or not found.path:
            self.unresolved.append(node)
            return INCOMPLETE
        return found

    def _subscript(self, node: ast.expr, items: Sequence[ast.expr]) -> Type:
        generic = self.type(node)
        if not isinstance(generic, Name) or generic == INCOMPLETE:
            return INCOMPLETE
        if generic == LITERAL:
            return LITERAL[tuple(self.name(item) or Constant(ast.unparse(item)) for item in items)]
        args = tuple(map(self.type, items))
        if any(isinstance(arg, Group) for arg in args[1:]) or (generic == DICT and len(args) != 2):
            return generic  # the arguments are malformed
        match generic.module, generic.path:
            case "typing", "Optional":
                return union(*args, NONE)
            case "typing", "Union":
                return union(*args)
            case ("typing", "Annotated") | (OPTION.module, OPTION.path):  # rules see the strings themselves
                return args[0]
        return generic[args]

    def signature(self, node: FunctionNode) -> Signature:
        def parameter(arg: ast.arg, kind: Kind, default: ast.expr | None) -> Parameter:
            type_ = self.type(arg.annotation) if arg.annotation else None
            return Parameter(arg.arg, kind, type_, literal_text(default) if default else None)

        parameters = tuple(parameter(*each) for each in parameter_nodes(node.args))
        note = next((self.source.comment(d) for d in node.decorator_list if self.name(d) == OVERLOAD), "")
        result = self.type(node.returns) if node.returns else None
        warnings = (str(d.args[0]) for d in self.decorators(node) if d.name == DEPRECATED and self.source.is_stub)
        return Signature(parameters, result, note, self.source.comment(node), next(warnings, ""))

    def decorators(self, node: FunctionNode | ast.ClassDef) -> list[Decorator]:
        found = []
        for decorator in node.decorator_list:
            call = decorator if isinstance(decorator, ast.Call) else ast.Call(decorator, [], [])
            if name := self.name(call.func):
                values = [*call.args, *(keyword.value for keyword in call.keywords)]
                found.append(Decorator(name, tuple(map(_literal_or_none, values))))
        return found

    def is_decorated(self, node: FunctionNode | ast.ClassDef, *names: Name) -> bool:
        return any(decorator.name in names for decorator in self.decorators(node))

    def function(self, name: str, nodes: Sequence[FunctionNode]) -> Function:
        overloads = [self.signature(node) for node in nodes if self.is_decorated(node, OVERLOAD)]
        runtime = self.signature(nodes[-1])
        decorators = self.decorators(nodes[-1])
        modifiers = [_MODIFIERS[d.name] for d in decorators if d.name in _MODIFIERS]
        takes_self = bool(runtime.parameters) and runtime.parameters[0].kind <= Kind.POSITIONAL
        if CLASSMETHOD in modifiers:
            runtime = runtime.map(lambda p: replace(p, name="cls") if p.name == "self" else p)
        return Function(
            name,
            overloads or [runtime],
            runtime,
            has_receiver=bool(self.owner) and STATICMETHOD not in modifiers and takes_self,
            modifiers=modifiers,
            decorators=[d for d in decorators if d.name not in _MODIFIERS and d.name != OVERLOAD],
        )

    def _property(self, name: str, nodes: Sequence[FunctionNode]) -> Property | None:
        getter = next((node for node in reversed(nodes) if self.is_decorated(node, *_PROPERTIES)), None)
        if getter is None:
            return None
        signature = self.signature(getter)
        found = Property(name, signature.result, self.is_decorated(getter, _PROPERTIES[1]), comment=signature.comment)
        for node in nodes:
            if any(isinstance(d, ast.Attribute) and d.attr == "setter" for d in node.decorator_list):
                found.is_writable, found.setter_type = True, self.signature(node).parameters[-1].type
        return found

    def inside(self, node: ast.ClassDef) -> Syntax:
        """The reader for a class's body."""
        nested = frozenset(
            name
            for name, bindings in index(node.body).items()
            if isinstance(bindings[-1], ast.ClassDef) or self._named_tuple(name, bindings[-1])
        )
        return replace(self, owner=f"{self.owner}.{node.name}".lstrip("."), nested=nested)

    def class_(self, node: ast.ClassDef) -> Class:
        bases = [base for base in map(self.type, node.bases) if base != Name("builtins", "object")]
        is_enum = any(isinstance(base, Name) and base.module == "enum" for base in bases)
        inside = self.inside(node)
        members: dict[str, Declaration] = {}
        for name, bindings in index(node.body).items():
            last = bindings[-1]
            if is_enum and isinstance(last, ast.Assign):
                members[name] = EnumMember(name, literal_text(last.value))
            elif isinstance(last, ast.Assign) and isinstance(last.value, ast.Name) and last.value.id in members:
                members[name] = Reexport(name, Name(self.source.module, f"{inside.owner}.{last.value.id}"))
            else:
                members[name] = inside.declaration(name, bindings)
        return Class(
            node.name,
            bases,
            members,
            keywords={keyword.arg: self.type(keyword.value) for keyword in node.keywords if keyword.arg},
            modifiers=[_MODIFIERS[d.name] for d in self.decorators(node) if d.name in _MODIFIERS],
            comment=self.source.comment(node),
        )

    def _named_tuple(self, name: str, node: Binding) -> Class | None:
        match node:
            case ast.Assign(value=ast.Call(func, [_, fields])) if self.name(func) == Name("collections", "namedtuple"):
                listed = _literal_or_none(fields)
                listed = listed.replace(",", " ").split() if isinstance(listed, str) else listed
                if isinstance(listed, (list, tuple)):
                    return Class(name, [NAMED_TUPLE], {field: Variable(field) for field in listed})
        return None

    def declaration(self, name: str, bindings: Sequence[Binding]) -> Declaration:
        """What the statements that bind `name` in this scope declare."""
        own = [binding for binding in bindings if not isinstance(binding, Import)]
        functions = [binding for binding in own if isinstance(binding, FunctionNode)]
        if functions:
            return self._property(name, functions) or self.function(name, functions)
        preferred = [binding for binding in own if isinstance(binding, (ast.ClassDef, ast.AnnAssign))] or own
        match preferred[-1:]:
            case [ast.ClassDef() as node]:
                return self.class_(node)
            case [ast.AnnAssign(_, annotation, value) as node]:
                if value and self.name(annotation) == Name("typing_extensions", "TypeAlias"):
                    stated = self.type(value)
                    return TypeAlias(name, arguments(stated)[0] if is_a(stated, _NAMED) else stated)
                text = literal_text(value) if value else None
                return Variable(name, self.type(annotation), text, comment=self.source.comment(node))
            case [ast.Assign() as node]:
                return self._named_tuple(name, node) or self._assignment(name, node.value)
        return Variable(name)

    def _assignment(self, name: str, value: ast.expr) -> Declaration:
        match value:
            case ast.Call(func, [_, *constraints], keywords) if (f := self.name(func)) and f.path in _TYPE_VARIABLES:
                stated = {keyword.arg: self.type(keyword.value) for keyword in keywords if keyword.arg}
                return TypeVariable(name, f, tuple(map(self.type, constraints)), stated)
            case ast.Subscript(generic) if (g := self.name(generic)) and g.module in _TYPE_MODULES:
                return TypeAlias(name, self.type(value))
            case ast.BinOp() | ast.Subscript() if self.source.is_stub or name in self.source.checking_only:
                return TypeAlias(name, self.type(value))
            case ast.Name() | ast.Attribute() if self.source.is_stub or name in self.source.checking_only:
                target = self.name(value)
                return Reexport(name, target) if target else Variable(name)
        return Variable(name)


_TYPE_MODULES = ("typing", "typing_extensions", "collections.abc", "builtins", "numpy.typing")


def _literal_or_none(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except ValueError:
        return None
