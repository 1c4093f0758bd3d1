"""Where the stubs disagree with the verdicts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gates.arguments.declared import Declared
from gates.arguments.verdicts import Measured, Verdict, is_option
from generator.inputs.kinds import label
from harness import pages


class _Swap(NamedTuple):
    call: str
    form: str
    runs: bool
    is_taken: bool


def _verdicts(measured: Measured) -> Iterator[tuple[str, str, str, Verdict]]:
    for function, parameters in measured.items():
        for parameter, verdicts in parameters.items():
            yield from ((function, parameter, form, verdict) for form, verdict in verdicts.items())


def _swaps(measured: Measured, declared: Declared) -> Iterator[_Swap]:
    for function, parameter, form, verdict in _verdicts(measured):
        if verdict != Verdict.UNSURE:
            is_taken = form in declared.functions[function][parameter]
            yield _Swap(f"{label(function)}({parameter}={form})", form, verdict == Verdict.RUNS, is_taken)


def unjudged(known: Iterable[str], measured: Measured, is_chosen: Callable[[str], bool]) -> list[str]:
    """The known misses of other functions, and those in doubt, as on a processor that lacks their kernel."""
    unsure = {f"{label(f)}({p}={form})" for f, p, form, verdict in _verdicts(measured) if verdict == Verdict.UNSURE}
    calls = {entry: entry.partition(" ")[2] for entry in known}
    return [entry for entry, call in calls.items() if call in unsure or not is_chosen(call.partition("(")[0])]


def misses(measured: Measured, declared: Declared) -> list[str]:
    wrong = (swap for swap in _swaps(measured, declared) if swap.runs != swap.is_taken)
    return [f"{'takes' if swap.is_taken else 'refuses'} {swap.call}" for swap in wrong]


def figures(measured: Measured, declared: Declared) -> str:
    """A row for each form, with its sequences."""
    groups: dict[str, list[_Swap]] = defaultdict(list)
    for swap in _swaps(measured, declared):
        groups["option" if is_option(swap.form) else swap.form.strip("[]")].append(swap)
    rows = []
    for form, swaps in [*sorted(groups.items()), ("all", list(_swaps(measured, declared)))]:
        run, raising = ([swap.is_taken for swap in swaps if swap.runs == runs] for runs in (True, False))
        rows.append((form, len(run), run.count(False), len(raising), raising.count(True)))
    return pages.table(("form", "swaps that run", "of them refused", "swaps that raise", "of them taken"), rows)
