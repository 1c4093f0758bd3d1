"""Merges an override file into the module that it mends. docs/maintainers/maintaining.md has the format."""

from __future__ import annotations

import ast
import re
from dataclasses import replace

from generator.api import Api
from generator.expressions import Name, Type
from generator.model import (
    Class,
    Declaration,
    Function,
    Module,
    Parameter,
    Property,
    Reexport,
    Signature,
    TypeAlias,
    TypeVariable,
    Variable,
    referenced_names,
)
from generator.read.names import Names
from generator.read.sources import Binding, FunctionNode, Import, Source, index
from generator.read.syntax import CHECK_ONLY, CLASSMETHOD, STATICMETHOD, Syntax

AMEND, ADDED, REMOVED, EXACT = (Name("generator.inputs.markers", m) for m in ("amend", "added", "removed", "exact"))
_STRUCTURAL = ("TypedDict", "Protocol")


def apply(names: Names, module: Module, source: Source | None) -> list[str]:
    """Apply overrides to a module, and say which of them do not fit."""
    if source is None:
        return []
    merger = _Merger(source, module)
    syntax = Syntax(names, source)
    merger.merge(syntax, module, source.bindings)
    for node in syntax.unresolved:
        merger.report(node, f"no stub defines `{ast.unparse(node)}`")
    return list(dict.fromkeys(merger.problems))


def unused_helpers(api: Api) -> list[str]:
    """The private types that overrides add and nothing mentions."""
    used = {name for module in api.modules.values() for name in referenced_names(module)}
    used |= {found.target for _, _, found in api.declarations() if isinstance(found, Reexport)}
    problems = []
    for module in api.generated():
        override, source = api.names.override(module.name), api.names.source(module.name)
        if override and source:
            paddles = {*source.bindings, *api.names.runtime.namespace(module.name)}
            helpers = [
                name for name, (first, *_) in override.bindings.items() if not isinstance(first, (Import, FunctionNode))
            ]
            unused = [
                name
                for name in helpers
                if name.startswith("_") and name not in paddles and Name(module.name, name) not in used
            ]
            problems += [f"{override.path}: nothing uses {name}" for name in unused]
    return problems


def _typed(function: Function) -> set[tuple[str, Type | None]]:
    return {(p.name, p.type) for signature in function.signatures for p in signature.parameters}


def _is_idle(old: Declaration | None, new: Declaration) -> bool:
    """A class is judged by its members, and a file has to declare the type variables that it uses."""
    return old == new and not isinstance(new, (Class, TypeVariable))


def _on_real_parameters(signature: Signature, function: Function) -> Signature:
    """Where an older Paddle names parameters otherwise, an override still gives the types of the rest."""
    real = function.signatures[0] if len(function.signatures) == 1 else function.runtime
    typed = real.map(lambda p: replace(p, type=(signature.parameter(p.name) or p).type))
    return replace(signature, parameters=typed.parameters)


class _Merger:
    def __init__(self, source: Source, module: Module) -> None:
        self.source = source
        self.module = module
        self.problems: list[str] = []

    def report(self, node: ast.stmt | ast.expr, message: str) -> None:
        self.problems.append(f"{self.source.path}:{node.lineno}: {message}")

    def merge(self, syntax: Syntax, owner: Module | Class, bindings: dict[str, list[Binding]]) -> None:
        for name, nodes in bindings.items():
            first = nodes[0]
            if isinstance(first, Import):
                if first.is_reexport:
                    self._reexport(syntax.names, name)
                continue
            definitions = [node for node in nodes if isinstance(node, (FunctionNode, ast.ClassDef))]
            markers = {decorator.name for node in definitions for decorator in syntax.decorators(node)}
            old, new = owner.members.get(name), syntax.declaration(name, nodes)
            is_stated_here = isinstance(new, TypeAlias) or markers & {ADDED, EXACT}
            if isinstance(old, Reexport) and isinstance(owner, Module) and not is_stated_here:
                self.report(first, f"{name} is defined in {old.target.module}: override it there")
                continue
            if old is None and not (markers & {ADDED, CHECK_ONLY} or self._may_add(syntax, owner, new)):
                self.report(first, f"Paddle does not define {name} here")
                continue
            if REMOVED in markers:
                del owner.members[name]
                continue
            if isinstance(new, Class) and isinstance(first, ast.ClassDef):
                new = self._class(syntax, first, old, new)
            elif isinstance(new, Function):
                new.is_exact = EXACT in markers
                new.decorators = []
                if isinstance(old, Function):
                    new = self._amend(first, old, new) if AMEND in markers else self._replace(first, old, new)
                elif AMEND in markers:
                    self.report(first, f"{name} is no function of Paddle's, so there is nothing to amend")
            elif isinstance(old, Property) and isinstance(new, Variable):
                new = replace(old, type=new.type, setter_type=None, comment=new.comment)
            if _is_idle(old, new):
                self.report(first, f"the override of {name} changes nothing")
            if isinstance(old, Function) and isinstance(new, Function):
                new.overridden = frozenset(name for name, _ in _typed(new) - _typed(old))
            owner.members[name] = new

    def _reexport(self, names: Names, name: str) -> None:
        if target := names.locate(self.module.name, name):
            self.module.members[name] = Reexport(name, target)
            listed = names.runtime.namespace(self.module.name).get("__all__")
            if isinstance(listed, list) and name in listed:  # also where only another build of Paddle defines it
                self.module.exported = list(dict.fromkeys([*(self.module.exported or ()), name]))
        else:
            self.problems.append(f"{self.source.path}: no stub defines `{name}`")

    def _may_add(self, syntax: Syntax, owner: Module | Class, new: Declaration) -> bool:
        """Private helper types need no marker; nor do attributes, which cannot carry one."""
        if isinstance(owner, Module):
            return new.name.startswith("_") and not isinstance(new, (Function, Variable))
        source = syntax.names.source(self.module.name)
        cls = syntax.names.runtime.namespace(self.module.name).get(syntax.owner)
        is_mentioned = bool(source and re.search(rf"\b{new.name}\b", "\n".join(source.lines)))
        return not isinstance(new, (Function, Property)) and (is_mentioned or hasattr(cls, new.name))

    def _class(self, syntax: Syntax, node: ast.ClassDef, old: Declaration | None, new: Class) -> Class:
        is_structural = any(isinstance(base, Name) and base.path in _STRUCTURAL for base in new.bases)
        if not isinstance(old, Class) or is_structural:
            for member in new.members.values():
                if isinstance(member, Function):
                    member.is_exact = True
            return new
        self.merge(syntax.inside(node), old, index(node.body))
        return replace(
            old,
            bases=new.bases if node.bases else old.bases,
            keywords=old.keywords | new.keywords,
            modifiers=list(dict.fromkeys([*old.modifiers, *new.modifiers])),
            comment=new.comment,
        )

    def _amend(self, node: ast.stmt, old: Function, new: Function) -> Function:
        stated = new.runtime
        types = {p.name: p.type for p in stated.parameters if p.type}
        known = {p.name for signature in old.signatures for p in signature.parameters}
        for name in sorted(types.keys() - known):
            self.report(node, f"{old.name} has no parameter {name}")
        for name in sorted(types.keys() & known):
            if {type_ for other, type_ in _typed(old) if other == name} == {types[name]}:
                self.report(node, f"{name} of {old.name} has that type already")
        if stated.result and {signature.result for signature in old.signatures} == {stated.result}:
            self.report(node, f"{old.name} has that result already")
        signatures = [
            replace(
                signature.map(lambda p: replace(p, type=types.get(p.name, p.type))),
                result=stated.result or signature.result,
                comment=stated.comment,
            )
            for signature in old.signatures
        ]
        return replace(old, signatures=signatures)

    def _replace(self, node: ast.stmt, old: Function, new: Function) -> Function:
        def known_type(name: str) -> Type | None:
            candidates = [old.runtime, *old.signatures] if len(old.signatures) > 1 else old.signatures
            return next((p.type for s in candidates if (p := s.parameter(name)) and p.type), None)

        def complete(parameter: Parameter) -> Parameter:
            real = old.runtime.parameter(parameter.name)
            is_real = real and parameter.default == "..." and (real.default or len(new.signatures) == 1)
            default = real.default if real and is_real else parameter.default
            return replace(parameter, type=parameter.type or known_type(parameter.name), default=default)

        result = (old.runtime if len(old.signatures) > 1 else old.signatures[0]).result
        signatures = [replace(s.map(complete), result=s.result or result) for s in new.signatures]
        if not new.is_exact and not self._compare(node, old, signatures):
            signatures = [_on_real_parameters(signature, old) for signature in signatures]
        binding = (STATICMETHOD, CLASSMETHOD)
        rebinds = new.is_exact or any(modifier in binding for modifier in new.modifiers)
        kept = [modifier for modifier in old.modifiers if not (rebinds and modifier in binding)]
        return replace(
            old,
            signatures=signatures,
            is_exact=new.is_exact,
            has_receiver=new.has_receiver if rebinds else old.has_receiver,
            modifiers=list(dict.fromkeys([*new.modifiers, *kept])),
        )

    def _compare(self, node: ast.stmt, old: Function, signatures: list[Signature]) -> bool:
        skipped = int(old.has_receiver)
        real = [p.name for p in old.runtime.parameters[skipped:] if not p.is_variadic]
        stated = list(dict.fromkeys(p.name for s in signatures for p in s.parameters[skipped:] if not p.is_variadic))
        takes_more = any(p.is_variadic for p in old.runtime.parameters)
        if set(real) - set(stated) or (set(stated) - set(real) and not takes_more):
            self.report(node, f"{old.name} takes ({', '.join(real)}), not ({', '.join(stated)})")
            return False
        return True
