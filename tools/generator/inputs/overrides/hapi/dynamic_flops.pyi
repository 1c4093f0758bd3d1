from collections.abc import Callable, Mapping, Sequence
from typing import Any

from typing_extensions import TypeAlias

from generator.inputs.markers import amend

_CustomOpsAlias: TypeAlias = Mapping[Any, Callable[..., object]]  # keyed by layer class; keys are invariant

@amend
def flops(input_size: Sequence[int]): ...
