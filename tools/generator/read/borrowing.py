"""Annotations for an older Paddle, taken from the same definitions in a newer one. Paddle 2.6 has none of its own."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterable, Iterator

from generator.read.sources import (
    Binding,
    FunctionNode,
    Import,
    Source,
    bound_names,
    index,
    parameter_nodes,
    statements,
)


def borrow(source: Source, newer: Source) -> None:
    """Fill in what `source` leaves unannotated, and bind for checkers the names that this brings along."""
    borrowed = list(_scope(source.tree.body, newer.tree.body))
    if not source.checking_only:  # other modules import such helpers, and rules read them
        borrowed += [ast.Name(name) for name in sorted(newer.checking_only) if name.startswith("_")]
    source.rebind()
    while borrowed:
        for name in sorted(_names(borrowed.pop()) - source.bindings.keys()):
            if (binding := newer.bindings.get(name, [None])[-1]) and not isinstance(binding, FunctionNode):
                source.bind_for_checkers(name, binding)
                borrowed += [] if isinstance(binding, Import) else [binding]


def _scope(old: list[ast.stmt], new: list[ast.stmt]) -> Iterator[ast.AST]:
    """Annotate the definitions of one scope, and give each piece of syntax that was copied."""
    twins = index(new)
    for name, definitions in index(old).items():
        match definitions[-1], twins.get(name, [None])[-1]:
            case ast.ClassDef() as cls, ast.ClassDef() as twin:
                yield from _class(cls, twin)
            case ast.FunctionDef() as function, ast.FunctionDef():
                yield from _functions(old, definitions, twins[name])
                yield from _scope(function.body, twins[name][-1].body)  # type: ignore[union-attr]  # matched above


def _functions(body: list[ast.stmt], definitions: list[Binding], twins: list[Binding]) -> Iterator[ast.AST]:
    """A name has several definitions where it is a property with a setter, or is overloaded."""
    own, newer = ([node for node in nodes if isinstance(node, ast.FunctionDef)] for nodes in (definitions, twins))
    overloads = [node for node in newer if _is_overload(node)]
    plain = [node for node in newer if node not in overloads]
    outdated = [node for node in own if _is_overload(node)]  # newer ones are mended, if they fit
    for function, twin in zip([node for node in own if not _is_overload(node)], plain, strict=False):
        yield from _annotate(function, twin)
    if all(node in body for node in own):
        fitted = [_as_overload(own[-1], overload) for overload in overloads]
        if len(fitted) > 1 and all(fitted):
            at = body.index(own[-1])
            body[at - len(outdated) : at] = filter(None, fitted)
            yield from filter(None, fitted)


def _annotate(function: ast.FunctionDef, twin: ast.FunctionDef) -> Iterator[ast.AST]:
    annotations = {arg.arg: arg.annotation for arg, _, _ in parameter_nodes(twin.args)}
    for arg, _, _ in parameter_nodes(function.args):
        if arg.annotation is None and (annotation := annotations.get(arg.arg)):
            arg.annotation = annotation
            yield annotation
    if function.returns is None and twin.returns:
        function.returns = twin.returns
        yield twin.returns


def _as_overload(function: ast.FunctionDef, overload: ast.FunctionDef) -> ast.FunctionDef | None:
    """A newer overload with the parameters of `function`; None if it speaks of others."""
    stated = {arg.arg: (arg, default) for arg, _, default in parameter_nodes(overload.args)}
    real = [arg.arg for arg, _, _ in parameter_nodes(function.args)]
    if set(real) - stated.keys() or any(default is None for name, (_, default) in stated.items() if name not in real):
        return None
    fitted = copy.copy(function)
    fitted.args, fitted.body = copy.deepcopy(function.args), [ast.Pass()]
    fitted.decorator_list = [ast.Name("overload", ast.Load(), lineno=function.lineno)]
    fitted.returns = overload.returns
    for arg, _, _ in parameter_nodes(fitted.args):
        arg.annotation = stated[arg.arg][0].annotation or arg.annotation
    return fitted


def _class(cls: ast.ClassDef, twin: ast.ClassDef) -> Iterator[ast.AST]:
    yield from _scope(cls.body, twin.body)
    generic = {ast.unparse(base.value): base for base in twin.bases if isinstance(base, ast.Subscript)}
    if not any(isinstance(base, ast.Subscript) for base in cls.bases):
        cls.bases = [generic.pop(ast.unparse(base), base) for base in cls.bases]
        cls.bases += [generic["Generic"]] if "Generic" in generic else []
        yield from (base for base in cls.bases if base in twin.bases)
    assigned = {n.attr for n in ast.walk(cls) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    own, sets_any = index(cls.body), "setattr" in _names(cls)
    for node, is_checking_only in statements(twin.body):
        name = next(iter(bound_names(node)), "")
        match node, own.get(name):
            case ast.AnnAssign(value=None), None if sets_any or name in assigned:
                cls.body.insert(0, node)
                yield node.annotation
            case ast.AnnAssign(), [ast.Assign([ast.Name() as target]) as bare] if bare in cls.body:
                typed = ast.AnnAssign(target, node.annotation, bare.value, simple=1)
                cls.body[cls.body.index(bare)] = ast.copy_location(typed, bare)
                yield node.annotation
            case ast.FunctionDef(), None if is_checking_only:
                cls.body.append(node)
                yield node


def _is_overload(function: ast.FunctionDef) -> bool:
    return any(ast.unparse(decorator).endswith("overload") for decorator in function.decorator_list)


def _names(node: ast.AST) -> set[str]:
    found = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    quoted: Iterable[object] = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return found | {text for text in quoted if isinstance(text, str) and text.removeprefix("_")[:1].isupper()}
