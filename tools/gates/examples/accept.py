"""Accept: the errors that the checkers find in the examples."""

from __future__ import annotations

from collections.abc import Sequence

from gates.examples import batch
from gates.examples.examples import Example
from gates.examples.findings import Finding


def findings(examples: Sequence[Example], checkers: Sequence[str], types: batch.Types) -> list[Finding]:
    sources = [example.source for example in examples]
    said = batch.for_each(checkers, lambda checker: batch.check(checker, sources, types))
    found = []
    for index, example in enumerate(examples):
        lines = example.source.splitlines()
        for checker in checkers:
            if example.syntax_error:  # kept from the checkers, since mypy would stop at it
                message, _, line = example.syntax_error.partition(": ")
                found.append(Finding(example, checker, "syntax", line, message))
            found += [
                Finding(example, checker, diagnostic.code, lines[diagnostic.line - 1], diagnostic.message)
                for diagnostic in said[checker][index]
                if diagnostic.is_error
            ]
    return found
