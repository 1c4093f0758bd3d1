"""The public functions, and the members of Tensor, Layer and the optimizers, of which Witness sees no value."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping

from gates.examples import values
from gates.examples.api import Api
from gates.examples.examples import Example
from gates.examples.instrument import span
from gates.examples.runtime import Run


def names(apis: Iterable[Api], members: Iterable[str], runs: Mapping[Example, Run]) -> list[str]:
    """`members` are named after the class that defines them, as in `paddle.optimizer.Adam.step`."""
    wanted = {tuple(member.split(".")[-2:]): member for member in members}
    seen = set()
    for example, run in runs.items():
        for question in values.questions(example, run):
            seen.add(question.api)
            node = question.node.func if isinstance(question.node, ast.Call) else question.node
            if isinstance(node, ast.Attribute) and (owner := run.values.get(span(node.value))):
                seen.add(next(filter(None, (wanted.get((cls, node.attr)) for cls in owner.classes)), ""))
    functions = [api.name for api in apis if api.is_function and seen.isdisjoint(api.names)]
    return sorted([*functions, *set(wanted.values()) - seen])
