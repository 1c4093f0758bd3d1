from collections.abc import Sequence
from typing import Any, overload

from generator.inputs.markers import amend
from paddle import Tensor

# In a graph the array is a value, which the same functions take.
@amend
def create_array() -> list[Tensor] | Any: ...
@overload
def array_write(x, i, array: Sequence[Tensor] | None = ...) -> list[Tensor] | Any: ...
@overload
def array_write(x, i, array: Tensor) -> Tensor: ...
