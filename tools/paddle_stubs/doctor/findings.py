"""What doctor has to say about one thing."""

from __future__ import annotations

from dataclasses import dataclass

from paddle_stubs.remedies import Remedy


@dataclass(frozen=True)
class Finding:
    text: str
    remedies: tuple[Remedy, ...] = ()  # the best first; each is enough by itself
    is_problem: bool = False

    def lines(self) -> list[str]:
        lines = [f"{'problem' if self.is_problem else 'ok':<7}  {self.text}"]
        offered = False
        for remedy in self.remedies:
            lines += remedy.lines("or" if offered else "fix")
            offered |= bool(remedy.commands)
        return lines


def ok(text: str, *notes: str) -> Finding:
    return Finding(text, tuple(Remedy(advice=note) for note in notes))


def problem(text: str, *remedies: Remedy) -> Finding:
    return Finding(text, remedies, is_problem=True)
