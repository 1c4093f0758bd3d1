"""What is measured, how often, and in which order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from benchmarks import report, workloads
from benchmarks.measure import Bench, Cost

_Costs = dict[str, Cost]  # by the name of a row


@dataclass(frozen=True)
class Case:
    run: Callable[[Bench], _Costs]
    # For each checker that the case applies to. A long run averages its own noise, and a short one needs repeating.
    rounds: Mapping[str, int]
    # The work of `run` in another shape, with our stubs. How much more `run` costs is the row on growth.
    control: Callable[[Bench], Cost] | None = None


def _cold(bench: Bench) -> _Costs:
    return {report.COLD: bench.check(workloads.TRAINING_SCRIPT, cold=True)}


def _edit(bench: Bench) -> _Costs:
    return {report.WARM: bench.check(workloads.TRAINING_SCRIPT)}


def _completion(bench: Bench) -> _Costs:
    return dict(zip(report.COMPLETIONS, bench.complete(workloads.TRAINING_SCRIPT), strict=True))


def _expressions(count: int) -> Callable[[Bench], _Costs]:
    return lambda bench: {report.SIZES[count]: bench.check(*workloads.expressions(count))}


def _in_ten_files(bench: Bench) -> Cost:
    return bench.check(*workloads.expressions(10_000, files=10))


CASES = {
    "cold": Case(_cold, {"mypy": 2, "pyright": 3, "pyrefly": 9, "ty": 9}),
    "edit": Case(_edit, {"mypy": 5}),
    "completion": Case(_completion, {"pyright": 5, "pyrefly": 5, "ty": 7}),
    "imports": Case(_expressions(0), {"mypy": 5, "pyright": 3, "pyrefly": 9, "ty": 9}),
    "small": Case(_expressions(1_000), {"mypy": 3, "pyright": 2, "pyrefly": 5, "ty": 7}),
    "large": Case(_expressions(10_000), {"mypy": 3, "pyright": 1, "pyrefly": 5, "ty": 5}, _in_ten_files),
}


def compare(case: Case, ours: Bench, paddles: Bench, rounds: int) -> list[report.Row]:
    """Each run with our stubs lies next to those that it is compared with, and every other round is in reverse."""
    pairs: dict[str, list[tuple[Cost, Cost]]] = defaultdict(list)
    steps: dict[str, Callable[[], _Costs]] = {"paddles": lambda: case.run(paddles), "ours": lambda: case.run(ours)}
    if control := case.control:
        steps["control"] = lambda: {report.GROWTH: control(ours)}
    for number in range(rounds):
        costs = {step: steps[step]() for step in (reversed(steps) if number % 2 else steps)}
        for name, cost in costs["ours"].items():
            pairs[name].append((cost, costs["paddles"][name]))
            if control:
                pairs[report.GROWTH].append((Cost(cost.seconds), Cost(costs["control"][report.GROWTH].seconds)))
    return [report.Row(name, ours.checker, each) for name, each in pairs.items()]
