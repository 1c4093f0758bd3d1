"""A module of the model as stub text, before formatting."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import indent

from generator.emit.imports import Imports
from generator.expressions import (
    GENERATOR,
    INCOMPLETE,
    ITERATOR,
    LIST,
    NONE,
    STR,
    Constant,
    Group,
    Name,
    Type,
    Union,
    is_a,
)
from generator.model import (
    Class,
    Declaration,
    Descriptor,
    EnumMember,
    Function,
    Kind,
    Module,
    Property,
    Reexport,
    Signature,
    TypeAlias,
    TypeVariable,
    Variable,
)
from generator.read.syntax import CONTEXTMANAGER, DEPRECATED, OVERLOAD

GENERATED = "# Generated"
_HEADER = f"{GENERATED} by `make stubs`. To change it, change a rule or an override in tools/generator."
_IMPLEMENTATION = "type: ignore[misc]  # no overload: it only keeps completion quick"
_UNBOUND = Name("paddle._unbound", "Unbound")


def render(module: Module) -> str:
    imports = Imports(module)
    scope = _Scope(imports)
    reexports = (imports.reexport(member) for member in module.members.values() if isinstance(member, Reexport))
    assignments = list(filter(None, reexports))
    body = [line for m in module.members.values() if not isinstance(m, Reexport) for line in scope.declaration(m)]
    annotation = "" if module.exported != [] else f": {scope.type(LIST[STR])}"
    exported = [] if module.exported is None else [f"__all__{annotation} = {module.exported}"]
    return "\n".join(
        [
            _HEADER,
            *sorted(imports.statements),
            "",
            *exported,
            "",
            *body,
            "",
            *assignments,
            "",
        ]
    )


def declaration_lines(module: Module, declaration: Declaration) -> Iterator[str]:
    """One declaration of `module`, without the imports that it needs."""
    return _Scope(Imports(module)).declaration(declaration)


def _commented(line: str, comment: str) -> str:
    return f"{line}  # {comment}" if comment else line


@dataclass(frozen=True)
class _Scope:
    imports: Imports
    owner: Class | None = None
    path: str = ""

    def name(self, name: Name) -> str:
        prefix = f"{self.path}."
        if self.owner and name.module == self.imports.module.name and name.path.startswith(prefix):
            return name.path.removeprefix(prefix)
        return self.imports.refer(name, self.owner.members if self.owner else ())

    def type(self, type_: Type | None) -> str:
        match type_:
            case Name(args=args):
                return self.name(type_) + (f"[{', '.join(map(self.type, args))}]" if args else "")
            case Union(members):
                return " | ".join(map(self.type, members))
            case Group(items):
                return f"[{', '.join(map(self.type, items))}]"
            case Constant(text):
                return text
        return self.name(INCOMPLETE)

    def declaration(self, declaration: Declaration) -> Iterator[str]:
        name = declaration.name
        match declaration:
            case Function():
                yield from self._function(declaration)
            case Class():
                yield from self._class(declaration)
            case Property():
                yield f"@{self.name(Name('builtins', 'property'))}"
                yield _commented(f"def {name}(self) -> {self.type(declaration.type)}: ...", declaration.comment)
                if declaration.is_writable:
                    yield f"@{name}.setter"
                    taken = self.type(declaration.setter_type or declaration.type)
                    yield f"def {name}(self, value: {taken}) -> None: ..."
            case Variable(value=value):
                line = f"{name}: {self.type(declaration.type)}" + (f" = {value}" if value else "")
                yield _commented(line, declaration.comment)
            case EnumMember(value=value):
                yield f"{name} = {value}"
            case TypeAlias():
                yield f"{name}: {self.name(Name('typing_extensions', 'TypeAlias'))} = {self.type(declaration.type)}"
            case TypeVariable():
                arguments = [
                    repr(name),
                    *map(self.type, declaration.constraints),
                    *self._keywords(declaration.keywords),
                ]
                yield f"{name} = {self.name(declaration.factory)}({', '.join(arguments)})"
            case Descriptor():
                yield f"{name} = {self.type(declaration.type)}({declaration.argument})"
            case Reexport(target=target, is_static=True):
                yield f"{name} = {self.name(_UNBOUND)}({self.name(target)})"
            case Reexport():
                yield f"{name} = {self.name(declaration.target)}"

    def _keywords(self, keywords: dict[str, Type]) -> list[str]:
        return [f"{keyword}={self.type(value)}" for keyword, value in keywords.items()]

    def _deprecation(self, message: str) -> Iterator[str]:
        if message:
            yield f"@{self.name(DEPRECATED)}({message!r})"

    def _class(self, cls: Class) -> Iterator[str]:
        yield from self._deprecation(cls.deprecation)
        yield from (f"@{self.name(modifier)}" for modifier in dict.fromkeys(cls.modifiers))
        bases = ", ".join([*map(self.type, cls.bases), *self._keywords(cls.keywords)])
        inside = replace(self, owner=cls, path=f"{self.path}.{cls.name}".lstrip("."))
        members = sorted(cls.members.values(), key=lambda m: isinstance(m, (Function, Property, Reexport, Descriptor)))
        body = [f'"""{cls.summary}"""'] if cls.summary else []
        body += [line for member in members for line in inside.declaration(member)]
        yield _commented(f"class {cls.name}{f'({bases})' if bases else ''}:{'' if body else ' ...'}", cls.comment)
        yield from (indent(line, "    ") for line in body)

    def _function(self, function: Function) -> Iterator[str]:
        for position, signature in enumerate(function.signatures):
            if len(function.signatures) > 1:
                yield _commented(f"@{self.name(OVERLOAD)}", signature.note)
            yield from self._deprecation(signature.deprecation or function.deprecation)
            for modifier in function.modifiers:
                if modifier != CONTEXTMANAGER or is_a(signature.result, GENERATOR, ITERATOR):
                    yield f"@{self.name(modifier)}"
            result = self.type(NONE if function.name == "__init__" else signature.result)
            parameters = ", ".join(self._parameters(signature, has_receiver=function.has_receiver))
            summary = function.summary if position == 0 else ""
            if signature.comment:  # checkers report on the first line, where the formatter has to leave the comment
                yield f"def {function.name}({_commented('', signature.comment)}\n    {parameters}\n) -> {result}:" + (
                    "" if summary else " ..."
                )
            else:
                yield f"def {function.name}({parameters}) -> {result}:" + ("" if summary else " ...")
            if summary:
                yield f'    """{summary}"""'
        if function.has_implementation:
            yield f"def {function.name}(self, *args: object, **kwargs: object) -> object: ...  # {_IMPLEMENTATION}"

    def _parameters(self, signature: Signature, *, has_receiver: bool) -> Iterator[str]:
        previous = None
        for position, parameter in enumerate(signature.parameters):
            if previous == Kind.POSITIONAL_ONLY and parameter.kind != previous:
                yield "/"
            if parameter.kind == Kind.KEYWORD_ONLY and previous not in (Kind.KEYWORD_ONLY, Kind.VAR_POSITIONAL):
                yield "*"
            previous = parameter.kind
            stars = {Kind.VAR_POSITIONAL: "*", Kind.VAR_KEYWORD: "**"}.get(parameter.kind, "")
            if has_receiver and position == 0 and parameter.type is None and not stars:
                yield parameter.name
            else:
                default = f" = {parameter.default}" if parameter.default else ""
                yield f"{stars}{parameter.name}: {self.type(parameter.type)}{default}"
        if previous == Kind.POSITIONAL_ONLY:
            yield "/"
