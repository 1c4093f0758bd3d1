"""The whole scorecard: our stubs beside Paddle's own types."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from gates.examples import accept, api, arguments, batch, misses, skips, slips, unwitnessed, values
from gates.examples.batch import Types
from gates.examples.corpus import Corpus
from gates.examples.findings import Finding
from gates.examples.misses import WITNESSES
from gates.examples.slips import Slip
from harness import baseline, environments, pages
from harness.checkers import CHECKERS

PAGE = pages.DOCS / "maintainers" / "scorecard.md"


def write(everything: Corpus) -> None:
    """Print the scorecard and write it into the manual. Our own programs stay out of the comparison."""
    corpus = everything.only({example.api for example in everything.examples if not example.is_ours})
    for region, text in (("figures", _figures(corpus)), ("unwitnessed", _unwitnessed(everything))):
        print(text, end="\n\n")
        pages.write(PAGE, f"make scorecard: {region}", text)


def _figures(corpus: Corpus) -> str:
    made = slips.rejected(slips.candidates(corpus.runs))
    theirs = _measure(corpus, made, Types("paddle", environments.baseline()))
    ours = _measure(corpus, made, batch.OURS)
    calls = sum(1 for example, run in corpus.runs.items() for _ in arguments.calls(example, run))
    rows = [(label, theirs[label], figure) for label, figure in ours.items()]
    return (
        f"{len(corpus.examples):,} examples; {len(corpus.runs):,} of the {len(corpus.attempts):,} offline ones run, "
        f"and make {calls:,} calls of the public API.\n\n"
        + pages.table(["measure", "Paddle's own types", "paddle-stubs"], rows)
    )


def _measure(corpus: Corpus, made: Sequence[Slip], types: Types) -> dict[str, str]:
    runs = corpus.runs
    errors = accept.findings(corpus.examples, CHECKERS, types)
    tallies = batch.for_each(WITNESSES, lambda checker: values.tally(runs, checker, types))
    refused = batch.for_each(WITNESSES, lambda checker: arguments.findings(runs, checker, types))
    missed = batch.for_each(WITNESSES, lambda checker: slips.unreported(made, checker, types))
    skipped = skips.load(skips.ACCEPT) | skips.load(skips.WITNESS)

    def count(findings: Sequence[Finding], by_example: bool = False) -> str:
        places = [((f.example,) if by_example else (f.example, f.line), f.key in skipped) for f in findings]
        return f"{len({p for p, _ in places})} ({len({p for p, is_skipped in places if not is_skipped})})"

    figures = {}
    for label, examples in (("All examples", set(corpus.examples)), ("Examples that run", set(runs))):
        for checker in CHECKERS:
            rejected = [error for error in errors if error.checker == checker and error.example in examples]
            figures[f"{label}: rejected, {checker}"] = count(rejected, by_example=True)
    for checker, tally in tallies.items():
        figures[f"Tensors known to be `Tensor`, {checker}"] = _share(tally.exact, tally.tensors)
    for checker, tally in tallies.items():
        figures[f"Wrong types among {tally.values:,} values, {checker}"] = count(tally.wrong)
    for checker, findings in refused.items():
        figures[f"Calls that run but whose arguments are refused, {checker}"] = count(findings)
    for kind, total in sorted(Counter(slip.kind for slip in made).items()):
        for checker, unreported in missed.items():
            reported = total - sum(slip.kind == kind for slip in unreported)
            figures[f"Misspelled {kind}s reported, {checker}"] = _share(reported, total)
    return figures


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} of {whole:,}"


def _unwitnessed(corpus: Corpus) -> str:
    apis, members = api.public(), api.members()
    left, reasons = unwitnessed.names(apis, members, corpus.runs), baseline.read(misses.UNWITNESSED)
    counts = Counter((reasons.get(name, "Not listed."), name in members) for name in left)
    rows = [(reason, counts[reason, False], counts[reason, True]) for reason in sorted({r for r, _ in counts})]
    rows.append(("Not compared, in all", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    rows.append(("Out of", sum(each.is_function for each in apis), len(members)))
    return pages.table(["why no real value is compared with the type", "functions", "members"], rows)
