"""Slips: misspell a keyword or a string option in an example, and see whether checkers report what Paddle refuses."""

from __future__ import annotations

import ast
import copy
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from gates.examples import batch, probes, runtime
from gates.examples.examples import Example
from gates.examples.findings import Finding
from gates.examples.instrument import span
from gates.examples.probes import Probe
from gates.examples.runtime import Run

KEYWORD = "keyword"
OPTION = "option"
DEVICE = "device name"  # no closed set of options: any "gpu:7", and whatever a plug-in calls its device

_WORD = re.compile(r"[A-Za-z][\w-]*")  # unlike a path, a sentence or an einsum equation


@dataclass(frozen=True)
class Slip:
    kind: str
    place: str  # the parameter and its API
    example: Example
    correct: Probe
    misspelt: Probe
    programs: tuple[str, ...]  # Paddle must refuse each of them

    def finding(self, checker: str) -> Finding:
        return Finding(self.example, checker, self.kind, self.misspelt.statement, "raises unreported", self.place)


def candidates(runs: Mapping[Example, Run]) -> list[Slip]:
    """One slip of each kind for each parameter of each API."""
    found: dict[str, Slip] = {}
    for example, run in runs.items():
        for slip in _candidates(example, run):
            found.setdefault(slip.place, slip)
    return list(found.values())


def rejected(slips: Sequence[Slip]) -> list[Slip]:
    """The slips that raise."""
    programs = [program for slip in slips for program in slip.programs]
    outcomes = dict(zip(programs, runtime.run(programs, observe=False), strict=True))
    return [slip for slip in slips if all(outcomes[program].failed_lines for program in slip.programs)]


def unreported(slips: Sequence[Slip], checker: str, types: batch.Types) -> list[Slip]:
    """The slips that draw no error beyond those of the correct call."""
    grouped = defaultdict(list)
    for slip in slips:
        grouped[slip.example].append(slip)
    programs = [(e.source, [p for s in group for p in (s.correct, s.misspelt)]) for e, group in grouped.items()]
    found = []
    for group, answers in zip(grouped.values(), probes.ask(checker, programs, types), strict=True):
        errors = {probe: {d.message for d in said if d.is_error} for probe, said in answers.items()}
        found += [slip for slip in group if errors[slip.misspelt] <= errors[slip.correct]]
    return found


def misspell(word: str) -> str:
    middle = len(word) // 2
    return word[: middle + 1] + word[middle:]


def _candidates(example: Example, run: Run) -> Iterator[Slip]:
    for call, line in probes.sites(example.source):
        callee = run.values.get(span(call.func)) if isinstance(call, ast.Call) else None
        if not (isinstance(call, ast.Call) and callee and callee.api):
            continue
        for kind, parameter, variant, word in _variants(call):
            programs = [_replace(example.source, call, variant)]
            if word:  # a name that the example makes up still works when it is misspelt throughout: it is no option
                programs.append(example.source.replace(repr(word), repr(misspell(word))))
            correct, misspelt = Probe(line, ast.unparse(call)), Probe(line, ast.unparse(variant))
            yield Slip(kind, f"{callee.api}: {kind} {parameter}", example, correct, misspelt, tuple(programs))


def _variants(call: ast.Call) -> Iterator[tuple[str, str, ast.Call, str | None]]:
    for index, keyword in enumerate(call.keywords):
        if keyword.arg:
            variant = copy.deepcopy(call)
            variant.keywords[index].arg = misspell(keyword.arg)
            yield KEYWORD, keyword.arg, variant, None
    parameters = [*(f"at {index}" for index in range(len(call.args))), *(str(keyword.arg) for keyword in call.keywords)]
    for index, parameter in enumerate(parameters):
        variant = copy.deepcopy(call)
        node = [*variant.args, *(keyword.value for keyword in variant.keywords)][index]
        if isinstance(node, ast.Constant) and isinstance(word := node.value, str) and _WORD.fullmatch(word):
            node.value = misspell(word)
            yield DEVICE if word == "cpu" else OPTION, parameter, variant, word


def _replace(source: str, old: ast.expr, new: ast.expr) -> str:
    lines = source.encode().splitlines(keepends=True)  # columns count bytes; an expression is on one line
    line = lines[old.lineno - 1]
    lines[old.lineno - 1] = line[: old.col_offset] + ast.unparse(new).encode() + line[old.end_col_offset :]
    return b"".join(lines).decode()
