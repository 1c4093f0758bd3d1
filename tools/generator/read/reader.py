"""One of Paddle's modules as a model: its source gives the declarations, and the runtime says which ones exist."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.expressions import DICT, ELLIPSIS, INCOMPLETE, NONE, TUPLE, Name, Type, union
from generator.model import Class, Declaration, EnumMember, Function, Module, Property, Reexport, Variable
from generator.read import bodies
from generator.read.names import Names, is_paddle
from generator.read.native import DOCS
from generator.read.sources import FunctionNode, Import, Source, index, module_of
from generator.read.syntax import ABSTRACTMETHOD, CHECK_ONLY, DATACLASS, NAMED_TUPLE, Syntax, literal_text


def read_stub(names: Names, stub: Source) -> Module:
    """A hand-written stub, so that rules can see what it declares."""
    syntax = Syntax(names, stub)
    module = Module(stub.module, stub.is_package, is_hand_written=True)
    for name, bindings in stub.bindings.items():
        if not isinstance(bindings[-1], Import):
            module.members[name] = syntax.declaration(name, bindings)
    return module


def read_module(names: Names, source: Source) -> Module:
    namespace = names.runtime.namespace(source.module)
    exported = namespace.get("__all__")
    module = Module(source.module, source.is_package)
    if isinstance(exported, (list, tuple)):
        module.exported = [name for name in dict.fromkeys(exported) if name in namespace]
    for name in dict.fromkeys([*source.bindings, *sorted(namespace)]):
        if _is_part_of(source, name, namespace, names) and (target := names.locate(source.module, name)):
            if target == Name(source.module, name):
                module.members[name] = _Reader(names, source).member(name, namespace)
            elif name in (module.exported or ()) or (is_paddle(target.module) and target != Name("paddle")):
                module.members[name] = Reexport(name, target)
    return module


def read_folder(names: Names, package: str) -> Module:
    """A package without `__init__.py`, whose members are the submodules that `import paddle` loads."""
    loaded = (module.rpartition(".") for module in sorted(names.runtime.loaded_by_paddle))
    inside = [name for parent, _, name in loaded if parent == package]
    return Module(package, True, {name: Reexport(name, Name(f"{package}.{name}")) for name in inside})


def _is_part_of(source: Source, name: str, namespace: Mapping[str, object], names: Names) -> bool:
    bindings = source.bindings.get(name, [])
    if name not in namespace:
        return name in source.checking_only and not isinstance(bindings[-1], Import)
    # A module's `__getattr__` would let every misspelt name pass.
    if not name.isidentifier() or name in ("__all__", "__getattr__") or (name.startswith("__") and not bindings):
        return False
    if name in source.loop_variables and not bindings:
        return False
    submodule = names.runtime.module_name(namespace[name])
    # A submodule becomes an attribute once anything imports it, which only `import paddle` is sure to have done.
    is_listed = isinstance(listed := namespace.get("__all__"), list) and name in listed
    return not submodule or bool(bindings) or is_listed or submodule in names.runtime.loaded_by_paddle


class _Reader:
    def __init__(self, names: Names, source: Source) -> None:
        self.names = names
        self.source = source
        self.syntax = Syntax(names, source)

    def member(self, name: str, namespace: Mapping[str, object]) -> Declaration:
        value = namespace.get(name)
        if op := self.names.native.name_of(value):
            top_level = self.names.source(DOCS) or self.source
            return replace(
                _NativeSyntax(self.names, top_level).function(name, [self.names.native.definitions[op]]), is_native=True
            )
        bindings = self.source.bindings.get(name, [])
        declaration = self.syntax.declaration(name, bindings)
        if isinstance(declaration, Class):
            nodes = [binding for binding in bindings if isinstance(binding, ast.ClassDef)]
            if name not in namespace:
                declaration.modifiers.append(CHECK_ONLY)
            elif nodes and inspect.isclass(value):
                self._complete(declaration, self.syntax.inside(nodes[-1]), nodes[-1], value)
        elif isinstance(declaration, Function):
            _infer_result(declaration, [b for b in bindings if isinstance(b, FunctionNode)][-1])
        elif isinstance(declaration, Variable):
            declaration.value = None
            return declaration if declaration.type else self._from_value(name, value)
        return declaration

    def _complete(self, declared: Class, syntax: Syntax, node: ast.ClassDef, cls: type) -> None:
        """Add what a class's body does not state: instance attributes, and members attached at run time."""
        has_fields = DATACLASS in declared.modifiers or NAMED_TUPLE in declared.bases
        for name, bindings in index(node.body).items():
            member, last = declared.members[name], bindings[-1]
            if name.startswith("__") and not name.endswith("__"):
                del declared.members[name]  # mangled, so nobody can use it
            elif isinstance(member, Function) and _is_computed_attribute(vars(cls).get(name)):
                declared.members[name] = Variable(name)
            elif isinstance(member, EnumMember) and type(vars(cls)[name].value) in (int, str):
                member.value = literal_text(ast.Constant(vars(cls)[name].value))
            elif isinstance(member, (Function, Property)):
                _infer_result(
                    member,
                    next(
                        b for b in bindings[:: -1 if isinstance(member, Function) else 1] if isinstance(b, FunctionNode)
                    ),
                )
                if isinstance(member, Function) and name not in getattr(cls, "__abstractmethods__", ()):
                    member.modifiers = [modifier for modifier in member.modifiers if modifier != ABSTRACTMETHOD]
            elif isinstance(member, Class) and isinstance(last, ast.ClassDef):
                self._complete(member, syntax.inside(last), last, vars(cls)[name])
            elif isinstance(member, Variable) and name.startswith("__"):
                del declared.members[name]  # `__slots__` and its kind
            elif isinstance(member, Variable) and member.type is None and name in vars(cls):
                declared.members[name] = found = self._from_value(name, vars(cls)[name], syntax.owner)
                if has_fields and isinstance(found, Variable):  # not annotated, so no field
                    found.type = Name("typing", "ClassVar")[found.type or INCOMPLETE]
            elif isinstance(member, Variable) and not has_fields:
                member.value = None
            elif isinstance(member, Variable) and member.type and member.value == "None":
                member.type = union(member.type, NONE)
        if has_fields or any(isinstance(base, Name) and base.module == "enum" for base in declared.bases):
            return
        for attribute in bodies.instance_attributes(syntax, node):
            declared.members.setdefault(attribute.name, attribute)
        for name, value in sorted(vars(cls).items()):
            is_mangled = name.startswith(f"_{cls.__name__.lstrip('_')}__")
            if name not in declared.members and not is_mangled and (name[0] != "_" or self._definition(value)):
                declared.members[name] = self._from_value(name, value, syntax.owner)

    def _from_value(self, name: str, value: object, owner: str = "") -> Declaration:
        """A declaration for something that Paddle builds at run time."""
        if isinstance(value, property):
            return Property(name, None, is_writable=value.fset is not None)
        if found := self._definition(value):
            source, node = found
            function = Syntax(self.names, source, owner).function(name, [node])
            _infer_result(function, node)
            return function
        return Variable(name, self._type_of(value))

    def _definition(self, value: object) -> tuple[Source, FunctionNode] | None:
        """The `def` in Paddle's sources that made a function."""
        function = inspect.unwrap(value) if inspect.isfunction(value) else None
        if inspect.isfunction(function) and function.__name__ == "__impl__":  # `wrap_decorator` up to Paddle 3.0
            function = inspect.getclosurevars(function).nonlocals.get("decorator_func", function)
        if not inspect.isfunction(function):
            return None
        code, root = function.__code__, self.names.runtime.root
        file = Path(code.co_filename)
        source = self.names.source(module_of(root, file)) if file.is_relative_to(root) else None
        node = source.functions.get(code.co_firstlineno) if source else None
        return (source, node) if source and node else None

    def _type_of(self, value: object) -> Type | None:
        if isinstance(value, (list, set, frozenset, tuple)) and type(value).__module__ == "builtins":
            item = self._common_type(list(value))
            container = Name("builtins", type(value).__name__)
            return TUPLE[item, ELLIPSIS] if container == TUPLE else container[item]
        if type(value) is dict:
            return DICT[self._common_type(list(value)), self._common_type(list(value.values()))]
        if value is None or callable(value) or isinstance(value, (list, dict, tuple)):
            return None
        module = type(value).__module__
        return self.names.class_name(type(value)) if is_paddle(module) or module in ("builtins", "logging") else None

    @staticmethod
    def _common_type(values: list[object]) -> Type:
        kinds = {type(value) for value in values}
        return Name("builtins", kinds.pop().__name__) if kinds in ({str}, {int}, {float}, {bool}) else INCOMPLETE


class _NativeSyntax(Syntax):
    """The signatures of C++ ops are strings, whose names no import explains."""

    def name(self, node: ast.expr) -> Name | None:
        places = ("paddle._typing", "collections.abc" if ast.unparse(node) == "Sequence" else "paddle")
        if ast.unparse(node) == "Literal":
            return Name("typing", "Literal")
        return super().name(node) or next(filter(None, (self.names.locate(p, ast.unparse(node)) for p in places)), None)


def _is_computed_attribute(value: object) -> bool:
    """Whether a decorator has turned a method into something that is read, not called."""
    return hasattr(value, "__get__") and not callable(value) and not isinstance(value, classmethod)


def _infer_result(member: Function | Property, node: FunctionNode) -> None:
    if isinstance(member, Property):
        member.type = member.type or bodies.result_of(node)
    elif len(member.signatures) == 1 and member.signatures[0].result is None:
        member.signatures = [replace(member.signatures[0], result=bodies.result_of(node))]
