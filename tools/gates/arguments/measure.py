"""Find the calls in some programs, make their swaps in the sandbox, and gather the verdicts."""

from __future__ import annotations

import functools
import gc
import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from gates.arguments import sites, swaps
from gates.arguments.declared import Declared
from gates.arguments.running import Program, paddle
from gates.arguments.sites import Site
from gates.arguments.verdicts import TENSOR, Measured, Verdict, Verdicts, is_option, strongest
from harness import sandbox, worker
from harness.sandbox import Lost

_Batch = Sequence[tuple[Site, Sequence[str]]]  # sites of one program, each with the forms to try

_CPU_SECONDS = 20
_CLOCK_SECONDS = 240


def measure(programs: Mapping[str, str], declared: Declared, only: Collection[str] | None = None) -> Measured:
    """The verdicts on the functions in `only`, or of all that the programs call."""
    return worker.call(_measure, programs, declared, only)


def _measure(programs: Mapping[str, str], declared: Declared, only: Collection[str] | None) -> Measured:
    paddle().set_device("cpu")
    gc.freeze()  # or every child copies the heap in its first collection
    ranked = [pair for pair in sites.rank(_record(programs, declared)) if only is None or pair[0][0].function in only]
    table: Measured = defaultdict(dict)

    def open_forms(site: Site) -> list[str]:
        """The forms that no call has shown to run yet."""
        known = table[site.function].get(site.parameter, {})
        options = {verdict for form, verdict in known.items() if is_option(form)}
        runs = {form for form, verdict in known.items() if verdict == Verdict.RUNS}
        runs |= {swaps.OPTIONS} if options == {Verdict.RUNS} else set()
        takes = declared.functions[site.function][site.parameter]
        if site.function in declared.layers and TENSOR not in takes:
            runs.add(TENSOR)  # refused on purpose, whatever the runtime does
        return [form for form in swaps.forms_to_try(site.parameter, takes) if form not in runs]

    # Rounds, so that a form which has run is not tried again.
    for chosen in ([first[:1] for first, _ in ranked], [[*first[1:], *more] for first, more in ranked]):
        by_program: dict[str, list[tuple[Site, Sequence[str]]]] = defaultdict(list)
        for site in sorted(itertools.chain(*chosen)):
            if forms := open_forms(site):
                by_program[site.program].append((site, forms))
        for site, verdicts in _try_all(list(by_program.values()), programs, declared):
            if verdicts:
                table[site.function][site.parameter] = strongest(table[site.function].get(site.parameter, {}), verdicts)
    return {name: parameters for name, parameters in table.items() if parameters}


def _record(programs: Mapping[str, str], declared: Declared) -> list[tuple[int, list[Site]]]:
    jobs = [functools.partial(sites.record, name, source, declared) for name, source in programs.items()]
    return [found for found in sandbox.run_all(jobs, _CPU_SECONDS, _CLOCK_SECONDS) if not isinstance(found, Lost)]


def _try_all(
    batches: Sequence[_Batch], programs: Mapping[str, str], declared: Declared
) -> Iterator[tuple[Site, Verdicts]]:
    """A batch that kills its process is taken apart, down to the one form that does it."""
    while batches:
        jobs = [functools.partial(_try, programs[batch[0][0].program], batch, declared) for batch in batches]
        smaller: list[_Batch] = []
        for batch, found in zip(batches, sandbox.run_all(jobs, _CPU_SECONDS, _CLOCK_SECONDS), strict=True):
            site, forms = batch[0]
            if not isinstance(found, Lost):
                yield from found
            elif len(batch) > 1:
                smaller += [[part] for part in batch]
            elif len(forms) > 1:
                smaller += [[(site, [form])] for form in forms]
            elif forms[0] != swaps.OPTIONS:
                yield site, {forms[0]: Verdict.UNSURE}
        batches = smaller


def _try(source: str, batch: _Batch, declared: Declared) -> list[tuple[Site, Verdicts]]:
    program = Program(source)
    return [
        (site, swaps.Trial(program, site, declared.functions[site.function][site.parameter]).verdicts(forms))
        for site, forms in batch
    ]
