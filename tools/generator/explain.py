"""`make explain`: a declaration, and each source, rule, override and table that shaped it."""

from __future__ import annotations

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from generator.api import Api, Step
from generator.emit.render import declaration_lines
from generator.errors import GeneratorError
from generator.expressions import TENSOR, Name
from generator.inputs import INPUTS
from generator.model import Class, Declaration, Function, Module, Reexport, walk
from generator.read.native import DOCS
from generator.read.reader import read_module
from generator.read.sources import Import, Source, index
from generator.rules import overrides
from generator.rules.alias_decorators import DECORATORS
from generator.rules.annotations import PARAMETER_RULES, AnnotationRules
from generator.rules.tensor_methods import OPS
from harness.environments import ROOT


class Explanation:
    """Watches the generator. Which declaration a name means is known only at the end, so it follows all namesakes."""

    def __init__(self, dotted: str) -> None:
        self.dotted = dotted
        self._last: dict[Name, str] = {}
        self._steps: dict[Name, list[Step]] = defaultdict(list)
        self._rules: dict[Name, list[Step]] = {}
        self._wanted: set[str] = set()

    def observe(self, api: Api, step: Step, modules: Iterable[Module]) -> None:
        self._wanted = self._wanted or self._namesakes(api)
        for module in modules:
            for path, _, declaration in walk(module):
                name = Name(module.name, path)
                if declaration.name in self._wanted and self._last.get(name) != (state := repr(declaration)):
                    self._last[name] = state
                    self._steps[name].append(step)
                    if step is read_module:
                        self._rules[name] = list(_parameter_rules(declaration))

    def _namesakes(self, api: Api) -> set[str]:
        head, _, last = self.dotted.rpartition(".")
        defined = [api.names.locate(module, last) for module in (head, "paddle.tensor")]
        own = {last, *(name.path for name in defined if name)}
        return own | {name.removesuffix("_") for name in own}

    def report(self, api: Api) -> str:
        name = _resolve(api, self.dotted)
        declaration = api.find(name)
        assert declaration is not None
        lines = list(declaration_lines(api.modules[name.module], declaration))
        for origin in dict.fromkeys([*_origins(api, name), name]):
            lines += ["", f"{origin}:", *(f"  {kind:<12} {place}" for kind, place in self._history(api, origin))]
        return "\n".join(lines)

    def _history(self, api: Api, name: Name) -> Iterator[tuple[str, str]]:
        if stub := api.names.hand_written(name.module):
            yield "hand-written", _place(stub, name)
            return
        declaration = api.find(name)
        for step in self._steps[name]:
            if step is read_module:
                yield "source", _source(api, name)
            elif step is AnnotationRules.apply:
                yield from (("rule", _rule(rule)) for rule in self._rules[name] or [step])
            elif step is overrides.apply and (override := api.names.override(name.module)):
                yield "override", _place(override, name)
            else:
                yield "rule", _rule(step)
        table = Path(inspect.getfile(DECORATORS["sum_decorator"]))
        for decorator in declaration.decorators if isinstance(declaration, Function) else ():
            yield from (("decorator", place) for place in _entries(table, [decorator.name.path]))
        keys = [
            name.path,
            str(name),
            self.dotted,
            *([name.path.partition(".")[2]] if name.module == OPS.module else []),
        ]
        for file in sorted(INPUTS.glob("*.toml")):
            yield from (("table", place) for place in _entries(file, keys))


def _parameter_rules(declaration: Declaration) -> Iterator[Step]:
    """Those that change a declaration as it was read. The generator applies them all in one step."""
    members = declaration.members.values() if isinstance(declaration, Class) else [declaration]
    parameters = [p for f in members if isinstance(f, Function) for s in f.signatures for p in s.parameters]
    for rule in PARAMETER_RULES:
        mended = [replace(p, type=rule(p) or p.type) for p in parameters]
        if mended != parameters:
            yield rule
        parameters = mended


def _resolve(api: Api, dotted: str) -> Name:
    """Where the stubs declare what a user writes as `dotted`."""
    first, *parts = dotted.split(".")
    name: Name | None = Name(first) if first == "paddle" else None
    for part in parts:
        if name and not name.path:
            name = api.names.locate(name.module, part) or Name(f"{name.module}.{part}")
        elif name and isinstance(cls := api.find(name), Class):
            owners = [name, *dict(api.ancestors(cls)), *([OPS] if name == TENSOR else [])]
            name = next(filter(api.find, (Name(owner.module, f"{owner.path}.{part}") for owner in owners)), None)
        else:
            name = None
    if name is None or isinstance(api.find(name), Reexport | None):
        raise GeneratorError(f"the stubs declare no function, class or variable `{dotted}`")
    return name


def _origins(api: Api, name: Name) -> Iterator[Name]:
    """The op that an in-place twin follows, and the function that a method of Tensor is made from."""
    if not name.module.startswith(TENSOR.module.rpartition(".")[0]) or api.modules[name.module].is_hand_written:
        return
    own = name.path.removeprefix(f"{OPS.path}.")
    for op in (own.removesuffix("_"), own):
        if (found := api.names.locate("paddle.tensor", op)) and isinstance(api.find(found), Function):
            yield found


def _short(file: Path) -> str:
    return str(file.relative_to(ROOT) if file.is_relative_to(ROOT) else file)


def _rule(step: Step) -> str:
    return f"{_short(Path(inspect.getfile(step)))}:{inspect.getsourcelines(step)[1]}  {step.__name__}"


def _source(api: Api, name: Name) -> str:
    declaration = api.find(name)
    if isinstance(declaration, Function) and declaration.is_native and (docs := api.names.source(DOCS)):
        return f"{_short(docs.path)}:{api.names.native.lines[declaration.name]}  a C++ op"
    source = api.names.source(name.module)
    assert source is not None
    return _place(source, name)


def _place(source: Source, name: Name) -> str:
    """The line of the declaration, or of the class that assigns it."""
    line, bindings = 1, source.bindings
    for part in name.path.split("."):
        node = next((binding for binding in bindings.get(part, []) if not isinstance(binding, Import)), None)
        line = node.lineno if node else line
        bindings = index(node.body) if isinstance(node, ast.ClassDef) else {}
    return f"{_short(source.path)}:{line}"


def _entries(file: Path, keys: list[str]) -> Iterator[str]:
    entry = re.compile(rf"""\s*\[?"?({"|".join(map(re.escape, keys))})["\] ]""")
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if entry.match(line):
            yield f"{_short(file)}:{number}  {line.strip()[:60]}"
