from collections.abc import Sequence

from generator.inputs.markers import amend
from paddle import dtype as _dtype
from paddle._typing import DTypeLike

class InputSpec:
    shape: tuple[int, ...]
    dtype: _dtype
    name: str | None
    stop_gradient: bool
    @amend
    def __init__(shape: Sequence[int | None], dtype: DTypeLike | None): ...
    def __eq__(self, other: object) -> bool: ...
    def __ne__(self, other: object) -> bool: ...
