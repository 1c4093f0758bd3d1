"""The three gates. Each prints what it finds and tells whether the stubs pass."""

from __future__ import annotations

from collections.abc import Sequence

from gates.examples import accept, api, arguments, batch, misses, skips, slips, unwitnessed, values
from gates.examples.batch import OURS, Types
from gates.examples.corpus import Corpus
from gates.examples.findings import Finding
from harness import baseline


def accept_gate(corpus: Corpus, checkers: Sequence[str], types: Types = OURS) -> bool:
    skipped = skips.load(skips.ACCEPT)
    findings = accept.findings(corpus.examples, checkers, types)
    print(f"Accept: {len(corpus.examples)} examples checked by {', '.join(checkers)}")
    return _report(findings, skips.judge(findings, skipped, checkers, corpus.apis), skips.ACCEPT.name)


def witness_gate(corpus: Corpus, checkers: Sequence[str], types: Types = OURS, show_vague: bool = False) -> bool:
    skipped, runs = skips.load(skips.WITNESS), corpus.runs
    print(f"Witness: {len(runs)} of {len(corpus.attempts)} offline examples ran")
    problems = _not_running(corpus)
    if corpus.is_whole and any(example.is_ours for example in corpus.examples):  # they are there to close the gaps
        problems += baseline.differences(unwitnessed.names(api.public(), api.members(), runs), misses.UNWITNESSED)

    tallies = batch.for_each(checkers, lambda checker: values.tally(runs, checker, types))
    refused = batch.for_each(checkers, lambda checker: arguments.findings(runs, checker, types))
    for checker, tally in tallies.items():
        print(f"{checker}: {tally.values} values; {tally.exact} of {tally.tensors} tensors seen as exactly Tensor")
    vague = [finding for tally in tallies.values() for finding in tally.vague]
    for finding in vague if show_vague else ():
        print(finding)
    problems += misses.differences(vague, misses.VAGUE, checkers, corpus.apis)
    findings = [finding for checker in checkers for finding in tallies[checker].wrong + refused[checker]]
    return _report(findings, skips.judge(findings, skipped, checkers, corpus.apis), skips.WITNESS.name, problems)


def slips_gate(corpus: Corpus, checkers: Sequence[str], types: Types = OURS) -> bool:
    """Only the slips that a checker lets through are run, since the others pass whether they raise or not."""
    made = slips.candidates(corpus.runs)
    unreported = batch.for_each(checkers, lambda checker: slips.unreported(made, checker, types))
    raising = set(slips.rejected([slip for found in unreported.values() for slip in found]))
    missed = [slip.finding(checker) for checker, found in unreported.items() for slip in found if slip in raising]
    problems = misses.differences(missed, misses.SLIPS, checkers, corpus.apis) if made else ["no example has a slip"]
    print(f"Slips: {len(made)} misspellings checked by {', '.join(checkers)}; {len(raising)} raise unreported")
    print(*problems, f"{'FAILED' if problems else 'passed'}: {len(problems)} problems", sep="\n")
    return not problems


def _not_running(corpus: Corpus) -> list[str]:
    """An example that stops running takes its evidence with it."""
    known = baseline.read(misses.NOT_RUNNING)
    failures = {str(example): run.failure for example, run in corpus.attempts.items() if run.failure}
    for name, failure in failures.items():
        if name not in known or not corpus.is_whole:
            print(f"{name} did not run: {' '.join(failure.split())}")
    untried = () if corpus.is_whole else known.keys() - set(map(str, corpus.attempts))
    problems = baseline.differences([*failures, *untried], misses.NOT_RUNNING)
    return problems if corpus.runs else [*problems, "at least one example must run"]


def _report(findings: Sequence[Finding], verdict: skips.Verdict, skip_list: str, problems: Sequence[str] = ()) -> bool:
    for finding in verdict.unexpected:
        print(finding)
    if verdict.unexpected:
        print(f"\nMend the stubs. Only if the fault is not theirs, add under a reason in {skip_list}:")
        print(skips.entries(finding.key for finding in verdict.unexpected))
    if verdict.stale:
        print(f"\nStale, to be removed from {skip_list}:\n{skips.entries(verdict.stale)}")
    passed = verdict.passed and not problems
    counts = f"{len(verdict.unexpected)} findings, {len(verdict.stale)} stale entries, {len(problems)} other problems"
    skipped = len(findings) - len(verdict.unexpected)
    print(*problems, f"{'passed' if passed else 'FAILED'}: {counts}, {skipped} findings skipped", sep="\n")
    return passed
