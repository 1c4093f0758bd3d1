"""The two gates. Each prints what it finds and tells whether the stubs pass."""

from __future__ import annotations

from collections.abc import Sequence

from gates.examples import accept, arguments, batch, skips, values
from gates.examples.corpus import Corpus
from gates.examples.findings import Finding

WITNESSES = ("mypy", "pyright")  # the checkers whose printed types we can read
EXACT_TENSORS = 0.97
FEWEST_RUNS = 1300  # with fewer, something has broken the examples, and passing would prove little


def accept_gate(corpus: Corpus, checkers: Sequence[str]) -> bool:
    skipped = skips.load(skips.ACCEPT)
    findings = accept.findings(corpus.examples, checkers, batch.OURS)
    print(f"Accept: {len(corpus.examples)} examples checked by {', '.join(checkers)}")
    return _report(findings, skips.judge(findings, skipped, checkers, corpus.apis), skips.ACCEPT.name)


def witness_gate(corpus: Corpus, checkers: Sequence[str], show_vague: bool = False) -> bool:
    skipped, runs = skips.load(skips.WITNESS), corpus.runs
    print(f"Witness: {len(runs)} of {len(corpus.attempts)} offline examples ran")
    if corpus.is_whole:
        passed = _holds(len(runs) >= FEWEST_RUNS, f"at least {FEWEST_RUNS} examples must run")
    else:
        passed = _holds(bool(runs), "at least one example must run")
        for example, run in corpus.attempts.items():
            if run.failure:
                print(f"{example} did not run: {run.failure}")

    tallies = batch.for_each(checkers, lambda checker: values.tally(runs, checker, batch.OURS))
    refused = batch.for_each(checkers, lambda checker: arguments.findings(runs, checker, batch.OURS))
    for checker, tally in tallies.items():
        for finding in tally.vague if show_vague else ():
            print(finding)
        print(f"{checker}: {tally.values} values; {tally.exact} of {tally.tensors} tensors seen as exactly Tensor")
        if corpus.is_whole:
            passed &= _holds(tally.exact >= EXACT_TENSORS * tally.tensors, f"{EXACT_TENSORS:.0%} must be; see --vague")
    findings = [finding for checker in checkers for finding in tallies[checker].wrong + refused[checker]]
    return _report(findings, skips.judge(findings, skipped, checkers, corpus.apis), skips.WITNESS.name) and passed


def _holds(condition: bool, demand: str) -> bool:
    if not condition:
        print(f"FAILED: {demand}")
    return condition


def _report(findings: Sequence[Finding], verdict: skips.Verdict, skip_list: str) -> bool:
    for finding in verdict.unexpected:
        print(finding)
    if verdict.unexpected:
        print(f"\nMend the stubs. Only if the fault is not theirs, add under a reason in {skip_list}:")
        print(skips.entries(finding.key for finding in verdict.unexpected))
    if verdict.stale:
        print(f"\nStale, to be removed from {skip_list}:\n{skips.entries(verdict.stale)}")
    skipped = len(findings) - len(verdict.unexpected)
    counts = f"{len(verdict.unexpected)} findings, {len(verdict.stale)} stale entries, {skipped} findings skipped"
    print(f"{'passed' if verdict.passed else 'FAILED'}: {counts}")
    return verdict.passed
