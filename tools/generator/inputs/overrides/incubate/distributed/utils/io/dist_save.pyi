from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

class _SaveConfig(TypedDict, total=False):
    use_binary_format: bool
    gather_to: int | Sequence[int] | None
    state_type: Literal["params", "opt"]
    max_grouped_size: str | int
