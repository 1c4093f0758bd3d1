"""Turn measured costs into ratios, hold them to their targets, and lay them out as Markdown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from benchmarks.measure import Cost
from harness import pages

COLD = "training script, cold"
WARM = "training script, after an edit"
COMPLETIONS = ("first completion", "completion after an edit", "completion after later edits")
SIZES = {0: "imports alone", 1_000: "1,000 expressions", 10_000: "10,000 expressions"}
GROWTH = "growth: one file against ten"
_ORDER = [COLD, WARM, *COMPLETIONS, *SIZES.values(), GROWTH]

# The highest ratio that passes. Any other figure may be as high as with Paddle's own types.
_TARGETS = {(COLD, "mypy", "time"): 0.40, (COLD, "mypy", "memory"): 0.55, (COLD, "pyright", "time"): 0.60}
_LINEAR = 1.25


@dataclass(frozen=True)
class Figure:
    pairs: Sequence[tuple[float, float]]  # for each round: with our stubs, and what that is compared with
    target: float

    @property
    def ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in self.pairs]

    @property
    def middle(self) -> tuple[float, float]:
        """The round with the median ratio, or the mean of the two that share that place."""
        ranked = sorted(self.pairs, key=lambda pair: pair[0] / pair[1])
        ours, theirs = map(mean, zip(ranked[(len(ranked) - 1) // 2], ranked[len(ranked) // 2], strict=True))
        return ours, theirs

    @property
    def ratio(self) -> float:
        ours, theirs = self.middle
        return round(ours / theirs, 2)

    def cell(self, digits: int) -> str:
        ours, theirs = self.middle
        verdict = f" (over {self.target})" if self.ratio > self.target else ""
        return f"{ours:.{digits}f} / {theirs:.{digits}f} = **{self.ratio:.2f}**{verdict}"


@dataclass(frozen=True)
class Row:
    name: str
    checker: str
    rounds: Sequence[tuple[Cost, Cost]]

    def figures(self) -> dict[str, Figure]:
        measured = {
            "time": [(ours.seconds, theirs.seconds) for ours, theirs in self.rounds],
            "memory": [(ours.memory, theirs.memory) for ours, theirs in self.rounds if ours.memory and theirs.memory],
        }
        usual = _LINEAR if self.name == GROWTH else 1.0
        return {
            what: Figure(pairs, _TARGETS.get((self.name, self.checker, what), usual))
            for what, pairs in measured.items()
            if pairs
        }


def misses(rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        for what, figure in row.figures().items():
            if figure.ratio > figure.target:
                yield f"{row.checker}, {row.name}: {figure.ratio:.2f} of the {what}, over {figure.target}"


def markdown(rows: Sequence[Row]) -> str:
    lines = []
    for row in sorted(rows, key=lambda row: _ORDER.index(row.name)):
        figures = row.figures()
        time, memory = figures["time"], figures.get("memory")
        spread = f": {min(time.ratios):.2f} to {max(time.ratios):.2f}" if len(row.rounds) > 1 else ""
        lines.append(
            [row.name, row.checker, time.cell(2), f"{len(row.rounds)}{spread}", memory.cell(0) if memory else ""]
        )
    return pages.table(["case", "checker", "time, s", "rounds and their ratios", "peak memory, MB"], lines, labels=2)
