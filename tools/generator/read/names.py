"""Where a name is defined: follows imports, aliases and monkey patches, with the runtime as the judge."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
from functools import cache
from pathlib import Path

from generator.expressions import PROFILE, Name
from generator.read import differences, older
from generator.read.native import NativeOps
from generator.read.runtime import Runtime
from generator.read.sources import Binding, Import, Source, find_file

HAND_WRITTEN = "# Hand-written"
MISSING = object()

_GONE = {"distutils"}  # from the standard library, as of Python 3.12
# Paddle depends on these, so every user has them. Types from any other package are unknown.
_DEPENDENCIES = {"numpy", "PIL", "typing_extensions", "_typeshed", "generator", PROFILE}
_IN_TYPING_OF_39 = {
    *("Annotated", "Any", "AnyStr", "BinaryIO", "ClassVar", "Final", "Generic", "IO", "Literal", "NamedTuple"),
    *("NewType", "NoReturn", "Optional", "Protocol", "SupportsFloat", "SupportsIndex", "SupportsInt", "TextIO"),
    *("Union", "final", "overload", "runtime_checkable", "type_check_only"),
}
_ABSTRACT = {
    *("Callable", "Collection", "Container", "Generator", "Hashable", "ItemsView", "Iterable", "Iterator", "KeysView"),
    *("Mapping", "MutableMapping", "MutableSequence", "Sequence", "Sized", "ValuesView"),
}
_MOVED = {
    "ContextManager": Name("contextlib", "AbstractContextManager"),
    "OrderedDict": Name("collections", "OrderedDict"),
    **{name: Name("builtins", name.lower()) for name in ("Dict", "FrozenSet", "List", "Set", "Tuple", "Type")},
    **{name: Name("collections.abc", name) for name in _ABSTRACT},
    **{name: Name("typing", name) for name in _IN_TYPING_OF_39},
}


def is_paddle(module: str) -> bool:
    return module.partition(".")[0] == "paddle"


def _external(module: str, name: str) -> Name | None:
    """A name from outside Paddle, in its one spelling that holds from Python 3.9 on."""
    if module.partition(".")[0] not in (sys.stdlib_module_names - _GONE) | _DEPENDENCIES:
        return None
    if module in ("typing", "typing_extensions") and name:
        return _MOVED.get(name, Name("typing_extensions", name))
    submodule = f"{module}.{name}"
    if submodule in ("numpy.typing", "PIL.Image", "collections.abc") or submodule in sys.modules:
        return Name(submodule)
    return Name(module, name)


class Names:
    def __init__(self, runtime: Runtime, stubs: Path, overrides: Path) -> None:
        self.runtime = runtime
        self.native = NativeOps(runtime)
        self.stubs = stubs
        self.overrides = overrides
        self._located: dict[tuple[str, str], Name | None] = {}
        self.source = cache(self._source)
        self.override = cache(self._override)
        self.differences = cache(self._differences)
        self.hand_written = cache(self._hand_written)

    def _source(self, module: str) -> Source | None:
        file = find_file(self.runtime.root, module, ".py")
        return older.source(Source(module, file), self.runtime) if file else None

    def _override(self, module: str) -> Source | None:
        file = find_file(self.overrides, module, ".pyi")
        return older.stub(differences.shared(Source(module, file)), self.runtime) if file else None

    def _differences(self, module: str) -> Source | None:
        file = find_file(self.overrides, module, ".pyi")
        return differences.marked(Source(module, file)) if file else None

    def _hand_written(self, module: str) -> Source | None:
        file = find_file(self.stubs, module, ".pyi")
        if file and file.read_text(encoding="utf-8").startswith(HAND_WRITTEN):
            return older.stub(Source(module, file), self.runtime, self.differences(module))
        return None

    def locate(self, module: str, name: str) -> Name | None:
        """The definition behind `module.name`, or None if no stub can refer to it."""
        if not is_paddle(module):
            return _external(module, name)
        if not name:
            return Name(module)
        if (module, name) not in self._located:
            self._located[module, name] = None  # what a cycle of imports finds
            stub = self.hand_written(module)
            self._located[module, name] = self._in_stub(stub, name) if stub else self._in_paddle(module, name)
        return self._located[module, name]

    def resolve(self, source: Source, node: ast.expr) -> Name | None:
        """What a dotted name means in a file."""
        if isinstance(node, ast.Attribute):
            owner = self.resolve(source, node.value)
            if owner is None:
                return None
            if owner.path:
                return Name(owner.module, f"{owner.path}.{node.attr}")
            return self.locate(owner.module, node.attr) or self._submodule(owner.module, node.attr)
        if not isinstance(node, ast.Name):
            return None
        bindings = source.bindings.get(node.id, [])
        if source.is_stub and bindings:
            last = bindings[-1]
            return self._follow(last) if isinstance(last, Import) else Name(source.module, node.id)
        if node.id in _TYPE_NAMES and not any(isinstance(b, (Import, ast.ClassDef)) for b in bindings):
            return Name("builtins", node.id)  # also where a function of Paddle's has taken the name
        if source.is_stub and hasattr(builtins, node.id):
            return Name("builtins", node.id)
        found = self.locate(source.module, node.id)
        return found or (Name("builtins", node.id) if hasattr(builtins, node.id) else None)

    def class_name(self, cls: type) -> Name | None:
        head, dot, rest = cls.__qualname__.partition(".")
        if "<" in rest or head not in vars(sys.modules.get(cls.__module__, object)):
            return None
        found = self.locate(cls.__module__, head)
        return found and Name(found.module, found.path + dot + rest)

    def _follow(self, binding: Import) -> Name | None:
        return self.locate(binding.module, binding.name) or self._submodule(binding.module, binding.name)

    def _submodule(self, module: str, name: str) -> Name | None:
        submodule = f"{module}.{name}"
        exists = is_paddle(module) and (self.hand_written(submodule) or find_file(self.runtime.root, submodule, ".py"))
        return Name(submodule) if exists else None

    def _in_stub(self, stub: Source, name: str) -> Name | None:
        match stub.bindings.get(name):
            case [*_, Import() as binding]:
                return self._follow(binding)
            case [_, *_]:
                return Name(stub.module, name)
        starred = (self.locate(star, name) for star in stub.stars)
        return next(filter(None, starred), None) or self._submodule(stub.module, name)

    def _in_paddle(self, module: str, name: str) -> Name | None:
        overrides = filter(None, (self.override(module), self.differences(module)))
        overriding = [binding for override in overrides for binding in override.bindings.get(name, [])][-1:]
        match overriding:
            case [Import(is_reexport=True) as replacement]:
                return self._follow(replacement)
        own = Name(module, name)
        source = self.source(module)
        namespace = self.runtime.namespace(module) if source else {}
        if source is None or not namespace:
            return None
        if name in source.checking_only:
            last = source.bindings[name][-1]
            found = self._follow(last) if isinstance(last, Import) else own
            if found or name not in namespace:
                return found
        if name not in namespace:
            return own if overriding and not isinstance(overriding[0], Import) else None
        value = namespace[name]
        if module_name := self.runtime.module_name(value):
            return self.locate(module_name, "")
        if op := self.native.name_of(value):
            return self._home_of_op(op) or own
        stars = [Import(star, name) for star in source.stars]
        for binding in reversed([*stars, *source.bindings.get(name, [])]):
            if isinstance(binding, Import) and not is_paddle(binding.module) and binding not in stars:
                return self._follow(binding)
            if found := self._explain(source, binding, name, value):
                return found
        return self._home_of(value, own) or own

    def _explain(self, source: Source, binding: Binding, name: str, value: object) -> Name | None:
        """The definition that `binding` leads to, if it is the one that gave the name its value."""
        match binding:
            case Import():
                same = self.runtime.namespace(binding.module).get(binding.name, MISSING) is value
                return self._follow(binding) if same else None
            case ast.Assign(value=ast.Name() | ast.Attribute() as other) if callable(value):
                return self.resolve(source, other)
            case ast.Assign() | ast.AnnAssign():
                return None
        return Name(source.module, name)

    def _home_of(self, value: object, own: Name) -> Name | None:
        """Where a class or function says that it comes from, if it is really there."""
        if not (inspect.isclass(value) or inspect.isroutine(value)):
            return None
        module, name = getattr(value, "__module__", None) or "", value.__name__
        if not is_paddle(module) or module not in sys.modules or Name(module, name) == own:
            return None
        return self.locate(module, name) if self.runtime.namespace(module).get(name) is value else None

    def _home_of_op(self, op: str) -> Name | None:
        """A C++ op is declared in the module through which the public packages import it."""
        for module in ("paddle.tensor", "paddle", "paddle.nn.functional"):
            while (source := self.source(module)) and (bindings := source.bindings.get(op)):
                binding = bindings[-1]
                if not isinstance(binding, Import) or binding.module == "paddle._C_ops":
                    return Name(module, op)
                module = binding.module
        return None


_TYPE_NAMES = {name for name, value in vars(builtins).items() if isinstance(value, type)}
