from collections.abc import Callable, Mapping
from typing import Any

from typing_extensions import TypeAlias

_CustomOpsAlias: TypeAlias = Mapping[Any, Callable[..., object]]  # keyed by layer class; keys are invariant
