from collections.abc import Sequence

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle.static import InputSpec

_Shape: TypeAlias = Sequence[int | None] | InputSpec
_InputSize: TypeAlias = int | _Shape | Sequence[_Shape]

@amend
def summary(input_size: _InputSize | None): ...
