from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from generator.markers import amend

_T = TypeVar("_T")

@amend
def flatten() -> list[_T]: ...

# The result has the shape of the arguments, which no annotation can follow.
def map_structure(func: Callable[..., object], *structure: object) -> Any: ...
def pack_sequence_as(structure: object, flat_sequence: Sequence[object]) -> Any: ...
