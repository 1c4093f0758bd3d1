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
    vague: list[Finding] = field(default_factory=list)  # tensors seen as Any or as a union


@dataclass(frozen=True)
class _Question:
    expression: str
    value: Observed
    probe: Probe
    fields: Probe | None  # for a named tuple, which pyright prints by its name alone


def tally(runs: Mapping[Example, Run], checker: str, types: batch.Types) -> Tally:
    questions = {example: list(_questions(example, run)) for example, run in runs.items()}
    programs = [
        (example.source, [probe for q in asked for probe in (q.probe, q.fields) if probe])
        for example, asked in questions.items()
    ]
    result = Tally()
    for (example, asked), answers in zip(questions.items(), probes.ask(checker, programs, types), strict=True):
        for question in asked:
            value, printed = question.value, revealed.text(answers[question.probe])
            if question.fields and printed == value.classes[0]:
                printed = revealed.text(answers[question.fields])
            inferred = revealed.parse(printed)
            exact = list(compare.tensors(value, inferred))
            result.values += 1
            result.tensors += len(exact)
            result.exact += sum(exact)
            message = f"is {value} at run time, but is inferred as {printed}"
            if not compare.fits(value, inferred, structural.names(types)):
                result.wrong.append(Finding(example, checker, "wrong-type", question.expression, message))
            elif not all(exact):
                result.vague.append(Finding(example, checker, "vague-type", question.expression, message))
    return result


def _questions(example: Example, run: Run) -> Iterator[_Question]:
    for node, line in probes.sites(example.source):
        value = run.values.get(span(node))
        is_bound = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if value and (is_bound or isinstance(node, _MAKERS)) and not _is_lookup(node, value):
            expression = ast.unparse(node)
            fields = Probe(line, f"reveal_type((*({expression}),))") if "tuple" in value.classes[1:] else None
            yield _Question(expression, value, Probe(line, f"reveal_type({expression})"), fields)


def _is_lookup(node: ast.expr, value: Observed) -> bool:
    """Whether the expression only names a module, function, class or type. Those are for stubtest."""
    is_function = "Callable" in value.classes and "Layer" not in value.classes
    return isinstance(node, ast.Attribute | ast.Subscript) and (is_function or "module" in value.classes)
