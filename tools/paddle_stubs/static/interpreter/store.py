"""Variables whose changes can be taken back, so that both sides of a condition start from the same state."""

from __future__ import annotations

import sys
from typing import NamedTuple

from paddle_stubs.static.values import UNBOUND, Instance, Items, Namespace, Value, tick


class Slot(NamedTuple):
    """A variable, an attribute, or the content of a container."""

    owner: Namespace | Items
    name: str = ""

    def read(self) -> Value:
        return self.owner.get(self.name) or UNBOUND

    def __str__(self) -> str:
        if isinstance(self.owner, Items):
            return self.owner.label
        return f"self.{self.name}" if isinstance(self.owner, Instance) else self.name


Changes = dict[Slot, Value]


class Store:
    def __init__(self) -> None:
        self._open: list[tuple[int, Changes]] = []
        self.oldest_written = sys.maxsize  # the birth of the oldest owner that was written to

    def write(self, slot: Slot, value: Value) -> None:
        born = slot.owner.born
        self.oldest_written = min(self.oldest_written, born)
        if self._open:
            opened, earlier = self._open[-1]
            if born < opened and slot not in earlier:
                earlier[slot] = slot.read()
        slot.owner.put(slot.name, value)

    def begin(self) -> int:
        """Start to record, and give a mark for `since`."""
        self._open.append((tick(), {}))
        return len(self._open) - 1

    def undo(self) -> Changes:
        """Take back all that was written since the matching `begin`, and give it."""
        changes = {}
        for slot, earlier in self._open.pop()[1].items():
            changes[slot] = slot.read()
            slot.owner.put(slot.name, earlier)
        return changes

    def since(self, mark: int) -> Changes:
        return {slot: slot.read() for _, earlier in self._open[mark:] for slot in earlier}
