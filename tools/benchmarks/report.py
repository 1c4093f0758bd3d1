"""Turn measured costs into ratios, hold them to their targets, and lay them out as Markdown."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from benchmarks.measure import Cost

COLD = "training script, cold"
WARM = "training script, after an edit"
FIRST_COMPLETION = "first completion"
NEXT_COMPLETION = "completion after an edit"
SIZES = {0: "imports alone", 1_000: "1,000 expressions", 10_000: "10,000 expressions"}

_COLD_TIME = {"mypy": 0.5, "pyright": 0.8, "pyrefly": 1.0, "ty": 1.0}
_COLD_MEMORY = {"mypy": 0.65}
_EXPRESSIONS_TIME = 1.25
_GROWTH = 1.25  # of the time for each expression, from the small file to the large one


@dataclass(frozen=True)
class Comparison:
    ours: Cost
    paddles: Cost


Results = Mapping[tuple[str, str], Comparison]  # by case and checker


def best(costs: Sequence[Cost]) -> Cost:
    """The least of each figure, since other work on the machine can only add to one."""
    return Cost(
        min(cost.wall for cost in costs),
        min((cost.cpu for cost in costs if cost.cpu is not None), default=None),
        min((cost.memory for cost in costs if cost.memory is not None), default=None),
    )


def _targets(case: str, checker: str) -> tuple[float | None, float | None]:
    """The highest ratios of time and of memory that pass."""
    if case == COLD:
        return _COLD_TIME[checker], _COLD_MEMORY.get(checker)
    return _EXPRESSIONS_TIME if case in (SIZES[1_000], SIZES[10_000]) else None, None


def _each_expression(results: Results, checker: str, size: int) -> float:
    """Microseconds with our stubs, beyond what the imports take."""
    return (results[SIZES[size], checker].ours.wall - results[SIZES[0], checker].ours.wall) / size * 1e6


def _checkers(results: Results) -> list[str]:
    return [checker for case, checker in results if case == SIZES[0]]


def misses(results: Results) -> Iterator[str]:
    for (case, checker), each in results.items():
        time, memory = _targets(case, checker)
        for what, ours, paddles, target in (
            ("time", each.ours.wall, each.paddles.wall, time),
            ("memory", each.ours.memory, each.paddles.memory, memory),
        ):
            if target and ours and paddles and ours / paddles > target:
                yield f"{checker}, {case}: {ours / paddles:.2f} of the {what}, over {target}"
    for checker in _checkers(results):
        small, large = (_each_expression(results, checker, size) for size in (1_000, 10_000))
        if large > small * _GROWTH:
            yield f"{checker}: an expression takes {small:.0f} µs among 1,000 but {large:.0f} µs among 10,000"


def _cell(ours: float | None, paddles: float | None, digits: int, target: float | None = None) -> str:
    if ours is None or paddles is None:
        return ""
    return f"{ours:.{digits}f} / {paddles:.{digits}f} = **{ours / paddles:.2f}**" + (f" (≤ {target})" if target else "")


def markdown(results: Results) -> str:
    rows = [["case", "checker", "wall time, s", "CPU time, s", "peak memory, MB"], ["---"] * 5]
    for (case, checker), each in results.items():
        time, memory = _targets(case, checker)
        ours, paddles = each.ours, each.paddles
        cells = _cell(ours.wall, paddles.wall, 2, time), _cell(ours.cpu, paddles.cpu, 2)
        rows.append([case, checker, *cells, _cell(ours.memory, paddles.memory, 0, memory)])
    growth = [["checker", "µs for each of 1,000 expressions", "µs for each of 10,000"], ["---"] * 3]
    for checker in _checkers(results):
        growth.append([checker, *(f"{_each_expression(results, checker, size):.0f}" for size in (1_000, 10_000))])
    return "\n\n".join("\n".join(f"| {' | '.join(row)} |" for row in table) for table in (rows, growth))
