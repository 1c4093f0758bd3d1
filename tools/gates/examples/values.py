"""Witness, first half: the type that a checker infers for each value of an example, against the value itself."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gates.examples import batch, compare, probes, revealed, structural
from gates.examples.examples import Example
from gates.examples.findings import Finding
from gates.examples.instrument import span
from gates.examples.observe import Observed
from gates.examples.probes import Probe
from gates.examples.runtime import Run

# Expressions that make a value. Reading a variable only repeats one.
_MAKERS = ast.Call | ast.Attribute | ast.Subscript | ast.BinOp | ast.UnaryOp | ast.Compare


@dataclass
class Tally:
    values: int = 0
    tensors: int = 0
    exact: int = 0  # of the tensors
    wrong: list[Finding] = field(default_factory=list)
    vague: list[Finding] = field(default_factory=list)  # inexact tensors, and other results of Paddle's that are Any


@dataclass(frozen=True)
class Question:
    node: ast.expr
    api: str  # the public function, method or attribute that gave the value, if one did
    value: Observed
    probe: Probe
    fields: Probe | None  # for a named tuple, which pyright prints by its name alone


def tally(runs: Mapping[Example, Run], checker: str, types: batch.Types) -> Tally:
    by_example = {example: list(questions(example, run)) for example, run in runs.items()}
    programs = [
        (example.source, [probe for q in asked for probe in (q.probe, q.fields) if probe])
        for example, asked in by_example.items()
    ]
    result = Tally()
    for (example, asked), answers in zip(by_example.items(), probes.ask(checker, programs, types), strict=True):
        for question in asked:
            value, printed = question.value, revealed.text(answers[question.probe])
            if question.fields and printed == value.classes[0]:
                printed = revealed.text(answers[question.fields])
            inferred = revealed.parse(printed)
            exact = list(compare.tensors(value, inferred))
            result.values += 1
            result.tensors += len(exact)
            result.exact += sum(exact)
            expression = ast.unparse(question.node)
            subject = question.api or _subject(question.node)
            message = f"{subject} gives {value} at run time, but is inferred as {printed}"
            if not compare.fits(value, inferred, structural.names(types)):
                result.wrong.append(Finding(example, checker, "wrong-type", expression, message))
            elif not all(exact) or (question.api and compare.is_untyped(value, inferred)):
                place = f"{subject} in {example.api}"
                result.vague.append(Finding(example, checker, "vague-type", expression, message, place))
    return result


def questions(example: Example, run: Run) -> Iterator[Question]:
    for node, line in probes.sites(example.source):
        value = run.values.get(span(node))
        is_bound = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if value and (is_bound or isinstance(node, _MAKERS)) and not _is_lookup(node, value):
            expression = ast.unparse(node)
            fields = Probe(line, f"reveal_type((*({expression}),))") if "tuple" in value.classes[1:] else None
            yield Question(node, _api(node, run), value, Probe(line, f"reveal_type({expression})"), fields)


def _api(node: ast.expr, run: Run) -> str:
    match node:
        case ast.Call(ast.Name("list" | "dict" | "next"), [iterable]):  # an iterator shows its items only this way
            return _api(iterable, run)
        case ast.Call(function) if callee := run.values.get(span(function)):
            return callee.api
        case ast.Attribute(value, name) if (owner := run.values.get(span(value))) and owner.public_class:
            return f"{owner.public_class}.{name}"
    return ""


def _subject(node: ast.expr) -> str:
    """A name for a value that no public API gave."""
    match node:
        case ast.Call(function):
            return f"{ast.unparse(function).rpartition('.')[2]}()"
        case ast.Attribute(_, name) | ast.Name(name):
            return name
    return "an item" if isinstance(node, ast.Subscript) else "an operator"


def _is_lookup(node: ast.expr, value: Observed) -> bool:
    """Whether the expression only names a module, function, class or type. Those are for stubtest."""
    is_function = "Callable" in value.classes and "Layer" not in value.classes
    return isinstance(node, ast.Attribute | ast.Subscript) and (is_function or "module" in value.classes)
