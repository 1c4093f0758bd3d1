from collections.abc import Callable, Iterable, Sequence
from typing import Any

from typing_extensions import TypeAlias

# A sample is a sequence of (slot name, values) pairs.
_Sample: TypeAlias = Iterable[Sequence[Any]]

class DataGenerator:
    batch_size_: int
    def set_batch(self, batch_size: int) -> None: ...
    def generate_sample(self, line: str | Any) -> Callable[[], Iterable[_Sample | None]]: ...
    def generate_batch(self, samples: list[Any]) -> Callable[[], Iterable[_Sample]]: ...
