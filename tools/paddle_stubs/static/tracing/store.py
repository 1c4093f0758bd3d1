"""Variables whose changes can be taken back, so that both sides of a condition start from the same state."""

from __future__ import annotations

import sys
from typing import Callable, NamedTuple

from paddle_stubs.static.values import Value


class Namespace:
    """The variables of one call, of a module, or of an object."""

    def __init__(self, initial: Callable[[str], Value], born: int = 0) -> None:
        self.values: dict[str, Value] = {}
        self.initial = initial
        self.born = born  # a reading of the store's clock


class Slot(NamedTuple):
    namespace: Namespace
    name: str

    def read(self) -> Value:
        return self.namespace.values.get(self.name) or self.namespace.initial(self.name)


Changes = dict[Slot, Value]


class Store:
    def __init__(self) -> None:
        self._clock = 0
        self._open: list[tuple[int, dict[Slot, Value | None]]] = []
        self.oldest_written = sys.maxsize  # the birth of the oldest namespace that was written to

    def tick(self) -> int:
        self._clock += 1
        return self._clock

    @property
    def depth(self) -> int:
        return len(self._open)

    def write(self, slot: Slot, value: Value) -> None:
        namespace = slot.namespace
        self.oldest_written = min(self.oldest_written, namespace.born)
        if self._open:
            opened, earlier = self._open[-1]
            if namespace.born < opened and slot not in earlier:
                earlier[slot] = namespace.values.get(slot.name)
        namespace.values[slot.name] = value

    def begin(self) -> None:
        self._open.append((self.tick(), {}))

    def undo(self) -> Changes:
        """Take back all that was written since the matching `begin`, and give it."""
        changes = {}
        for slot, earlier in self._open.pop()[1].items():
            values = slot.namespace.values
            changes[slot] = values.pop(slot.name)
            if earlier is not None:
                values[slot.name] = earlier
        return changes

    def written_since(self, depth: int, slot: Slot) -> bool:
        return any(slot in earlier for _, earlier in self._open[depth:])

    def since(self, depth: int) -> Changes:
        """All that was written since the store was `depth` deep."""
        return {slot: slot.read() for _, earlier in self._open[depth:] for slot in earlier}
