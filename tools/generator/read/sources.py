"""A parsed Python or stub file, indexed by the names that it binds."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from textwrap import indent

from generator.errors import GeneratorError
from generator.model import Kind
from paddle_stubs import marks


@dataclass(frozen=True)
class Import:
    module: str
    name: str  # empty for `import module`
    is_reexport: bool = False  # written `import name as name`


FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef
Binding = Import | ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign
Edit = tuple[ast.stmt, str]  # a statement, and the text that takes its place


def find_file(root: Path, module: str, suffix: str) -> Path | None:
    """The file for `module` in a tree whose root stands for the package `paddle`."""
    path = root.joinpath(*module.split(".")[1:])
    candidates = [path / f"__init__{suffix}", *([path.with_name(path.name + suffix)] if path != root else [])]
    return next((candidate for candidate in candidates if candidate.is_file()), None)


def module_of(root: Path, file: Path) -> str:
    parts = file.relative_to(root).with_suffix("").parts
    return ".".join(("paddle", *(parts[:-1] if parts[-1] == "__init__" else parts)))


def statements(body: list[ast.stmt], checking: bool = False) -> Iterator[tuple[ast.stmt, bool]]:
    """The statements of a scope with its branches opened, and whether each is under `if TYPE_CHECKING`."""
    for node in body:
        match node:
            case ast.If(ast.UnaryOp(ast.Not(), ast.Name("TYPE_CHECKING"))):
                yield from statements(node.orelse, checking=True)
            case ast.If():
                yield from statements(node.body, checking or ast.unparse(node.test).endswith("TYPE_CHECKING"))
                yield from statements(node.orelse, checking)
            case ast.Try():
                handlers = [statement for handler in node.handlers for statement in handler.body]
                yield from statements([*handlers, *node.body, *node.orelse, *node.finalbody], checking)
            case ast.With():
                yield from statements(node.body, checking)
            case _:
                yield node, checking


def bound_names(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return [node.name]
        case ast.Assign():
            return [target.id for target in node.targets if isinstance(target, ast.Name)]
        case ast.AnnAssign(target=ast.Name(id=name)):
            return [name]
    return []


def parameter_nodes(args: ast.arguments) -> Iterator[tuple[ast.arg, Kind, ast.expr | None]]:
    """Each parameter with its kind and its default."""
    kinds = [Kind.POSITIONAL_ONLY] * len(args.posonlyargs) + [Kind.POSITIONAL] * len(args.args)
    defaults = [*[None] * (len(kinds) - len(args.defaults)), *args.defaults]
    yield from zip([*args.posonlyargs, *args.args], kinds, defaults, strict=True)
    if args.vararg:
        yield args.vararg, Kind.VAR_POSITIONAL, None
    for arg, default in zip(args.kwonlyargs, args.kw_defaults, strict=True):
        yield arg, Kind.KEYWORD_ONLY, default
    if args.kwarg:
        yield args.kwarg, Kind.VAR_KEYWORD, None


def index(body: list[ast.stmt]) -> dict[str, list[Binding]]:
    """The definitions in a class body, by name."""
    found: dict[str, list[Binding]] = defaultdict(list)
    for node, _ in statements(body):
        if isinstance(node, Binding):
            for name in bound_names(node):
                found[name].append(node)
    return dict(found)


class Source:
    def __init__(self, module: str, path: Path, text: str | None = None) -> None:
        self.module = module
        self.path = path
        self.is_package = path.stem == "__init__"
        self.is_stub = path.suffix == ".pyi"
        self.text = path.read_text(encoding="utf-8") if text is None else text
        self.lines = self.text.split("\n")
        try:
            self.tree = ast.parse(self.text)
        except SyntaxError as error:
            raise GeneratorError(f"{path}:{error.lineno}: {error.msg}") from None
        self._borrowed: dict[str, Binding] = {}
        self.rebind()

    def rebind(self) -> None:
        """Index the tree, as is needed again once it has changed."""
        self.bindings: dict[str, list[Binding]] = {name: [binding] for name, binding in self._borrowed.items()}
        self.checking_only = set(self._borrowed)
        self.stars: list[str] = []
        for node, checking in statements(self.tree.body):
            for name, binding in self._bindings_of(node):
                if checking and name not in self.checking_only:
                    self.checking_only.add(name)
                    self.bindings[name] = []
                if checking or name not in self.checking_only:
                    self.bindings.setdefault(name, []).append(binding)

    def definitions(self) -> list[str]:
        """The names that it defines or re-exports."""
        return [name for name, (*_, last) in self.bindings.items() if not isinstance(last, Import) or last.is_reexport]

    def bind_for_checkers(self, name: str, binding: Binding) -> None:
        self._borrowed[name] = binding
        self.bindings[name] = [binding]
        self.checking_only.add(name)

    def _bindings_of(self, node: ast.stmt) -> Iterator[tuple[str, Binding]]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                first = alias.name.partition(".")[0]
                yield alias.asname or first, Import(alias.name if alias.asname else first, "")
        elif isinstance(node, ast.ImportFrom):
            module = self._absolute(node)
            for alias in node.names:
                if alias.name == "*":
                    self.stars.append(module)
                else:
                    yield alias.asname or alias.name, Import(module, alias.name, alias.asname == alias.name)
        elif isinstance(node, Binding):
            yield from ((name, node) for name in bound_names(node))

    def _absolute(self, node: ast.ImportFrom) -> str:
        parts = [*self.module.split("."), *(["__init__"] if self.is_package else [])]
        package = parts[: -node.level] if node.level else []
        return ".".join([*package, *([node.module] if node.module else [])])

    @cached_property
    def loop_variables(self) -> set[str]:
        """What top-level loops leave behind. After a loop over a set, the values differ from run to run."""
        nodes = (node for loop in self.tree.body if isinstance(loop, ast.For) for node in ast.walk(loop))
        return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}

    @cached_property
    def functions(self) -> dict[int, ast.FunctionDef]:
        """Every `def`, nested ones too, by the line at which its code object starts."""
        return {first_line(node): node for node in _nested(self.tree) if isinstance(node, ast.FunctionDef)}

    def comment(self, node: ast.stmt | ast.expr) -> str:
        """The comment on a node's first line. Paddle's comments are not ours to carry over."""
        line = marks.split(self.lines[node.lineno - 1])[0] if self.is_stub else ""
        return line.partition("  # ")[2].strip()


def _nested(node: ast.AST) -> Iterator[ast.AST]:
    """Every statement at any depth. `ast.walk` would spend most of its time in expressions."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from _nested(child)


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def edited(source: Source, edits: Sequence[Edit]) -> Source:
    """The source with these statements replaced, and all else as it was. An attribute's docstring goes with it."""
    lines = list(source.lines)
    for node, text in sorted(edits, key=lambda edit: -edit[0].lineno):
        end = node.end_lineno or node.lineno
        end += isinstance(node, (ast.Assign, ast.AnnAssign)) and lines[end].lstrip().startswith('"""')
        lines[first_line(node) - 1 : end] = indent(text, " " * node.col_offset).splitlines()
    return Source(source.module, source.path, "\n".join(lines)) if edits else source
