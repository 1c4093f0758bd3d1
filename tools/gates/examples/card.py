"""The whole scorecard: our stubs beside Paddle's own types."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gates.examples import accept, api, arguments, batch, skips, slips, unwitnessed, values
from gates.examples.batch import Types
from gates.examples.corpus import Corpus
from gates.examples.findings import Finding
from gates.examples.gates import WITNESSES
from gates.examples.slips import Slip
from harness import environments
from harness.checkers import CHECKERS

REPORTED_SLIPS = 0.98


@dataclass(frozen=True)
class Column:
    figures: dict[str, str]
    missed_slips: list[Finding]  # of keywords and options


def show(corpus: Corpus) -> bool:
    """Print the scorecard as Markdown, and tell whether our stubs report enough of the slips."""
    made = slips.rejected(corpus.runs)
    theirs = _measure(corpus, made, Types("paddle", environments.baseline()))
    ours = _measure(corpus, made, batch.OURS)

    calls = sum(1 for example, run in corpus.runs.items() for _ in arguments.calls(example, run))
    print(
        f"{len(corpus.examples)} examples; {len(corpus.runs)} of the {len(corpus.attempts)} offline ones run,", end=""
    )
    print(f" and make {calls} calls of the public API.\n")
    print("| measure | Paddle's own types | paddle-stubs |\n|---|---|---|")
    for label, figure in ours.figures.items():
        print(f"| {label} | {theirs.figures[label]} | {figure} |")
    print("\nIn brackets: what remains without the entries of the skip lists.")
    print("\nKeywords and options that paddle-stubs lets through:\n")
    for finding in ours.missed_slips:
        print(f"- {finding.checker}: `{textwrap.shorten(finding.line, 110)}`")
    _show_unwitnessed(corpus)

    totals = Counter(slip.kind for slip in made)
    misses = Counter((finding.checker, finding.code) for finding in ours.missed_slips)
    short = [key for key, count in misses.items() if 1 - count / totals[key[1]] < REPORTED_SLIPS]
    for checker, kind in short:
        print(f"\nFAILED: {checker} reports less than {REPORTED_SLIPS:.0%} of the {kind} slips")
    return not short


def _measure(corpus: Corpus, made: Sequence[Slip], types: Types) -> Column:
    runs = corpus.runs
    errors = accept.findings(corpus.examples, CHECKERS, types)
    tallies = batch.for_each(WITNESSES, lambda checker: values.tally(runs, checker, types))
    refused = batch.for_each(WITNESSES, lambda checker: arguments.findings(runs, checker, types))
    missed = batch.for_each(WITNESSES, lambda checker: slips.missed(made, checker, types))
    skipped = skips.load(skips.ACCEPT) | skips.load(skips.WITNESS)

    def count(findings: Sequence[Finding], by_example: bool = False) -> str:
        places = [((f.example,) if by_example else (f.example, f.line), f.key in skipped) for f in findings]
        return f"{len({p for p, _ in places})} ({len({p for p, is_skipped in places if not is_skipped})})"

    figures = {}
    for label, examples in (("examples", set(corpus.examples)), ("examples that run", set(runs))):
        for checker in CHECKERS:
            rejected = [error for error in errors if error.checker == checker and error.example in examples]
            figures[f"Accept: {label} rejected, {checker}"] = count(rejected, by_example=True)
    for checker, tally in tallies.items():
        figures[f"Witness: tensors seen as exactly Tensor, {checker}"] = _share(tally.exact, tally.tensors)
    for checker, tally in tallies.items():
        figures[f"Witness: wrong types among {tally.values} values, {checker}"] = count(tally.wrong)
    for checker, findings in refused.items():
        figures[f"Witness: calls whose real arguments are refused, {checker}"] = count(findings)
    for kind, total in sorted(Counter(slip.kind for slip in made).items()):
        for checker, findings in missed.items():
            reported = total - sum(finding.code == kind for finding in findings)
            figures[f"Slips: misspelt {kind}s reported, {checker}"] = _share(reported, total)
    return Column(figures, [f for findings in missed.values() for f in findings if f.code != slips.DEVICE])


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} of {whole}"


def _show_unwitnessed(corpus: Corpus) -> None:
    apis = api.public()
    left = unwitnessed.functions(apis, corpus.runs, environments.ROOT / "tests" / "typing")
    print(f"\n{len(left)} of {sum(a.is_function for a in apis)} public functions are witnessed by no example or test.")
    print("With the number of their calls in Paddle's own sources and docstrings:\n")
    for uses, name in unwitnessed.by_use(left, batch.OURS.packages / "paddle"):
        print(f"- {name} ({uses})")
