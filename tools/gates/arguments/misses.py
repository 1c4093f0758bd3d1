"""Where the stubs disagree with the verdicts, and where two measurements disagree with one another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gates.arguments.declared import Declared
from generator.verdicts import Entry, Verdict, as_text, is_option
from harness import pages


class _Swap(NamedTuple):
    call: str
    form: str
    runs: bool
    is_taken: bool


def _swaps(table: Mapping[str, Entry], declared: Declared) -> Iterator[_Swap]:
    for function, entry in table.items():
        for parameter, verdicts in entry.parameters.items():
            takes = declared.functions.get(function, {}).get(parameter, frozenset())
            for form, verdict in verdicts.items():
                if verdict != Verdict.UNSURE:
                    call = f"{function.removeprefix('paddle.').removesuffix('.__init__')}({parameter}={form})"
                    yield _Swap(call, form, verdict == Verdict.RUNS, form in takes)


def misses(table: Mapping[str, Entry], declared: Declared) -> list[str]:
    wrong = (swap for swap in _swaps(table, declared) if swap.runs != swap.is_taken)
    return [f"{'takes' if swap.is_taken else 'refuses'} {swap.call}" for swap in wrong]


def figures(table: Mapping[str, Entry], declared: Declared) -> str:
    """A row for each form, with its sequences."""
    groups: dict[str, list[_Swap]] = defaultdict(list)
    for swap in _swaps(table, declared):
        groups["option" if is_option(swap.form) else swap.form.strip("[]")].append(swap)
    rows = []
    for form, swaps in [*sorted(groups.items()), ("all", list(_swaps(table, declared)))]:
        run, raising = ([swap.is_taken for swap in swaps if swap.runs == runs] for runs in (True, False))
        rows.append((form, len(run), run.count(False), len(raising), raising.count(True)))
    return pages.table(("form", "swaps that run", "of them refused", "swaps that raise", "of them taken"), rows)


def changes(table: Mapping[str, Entry], measured: Mapping[str, Entry]) -> Iterator[str]:
    for function in sorted({*table, *measured}):
        old, new = (entries.get(function, Entry()).parameters for entries in (table, measured))
        for parameter in sorted({*old, *new}):
            was, now = (as_text(parameters.get(parameter, {})) or "nothing" for parameters in (old, new))
            if was != now:
                yield f"{function}({parameter}): the table has {was}, the runtime gives {now}"
