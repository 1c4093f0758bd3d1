from collections.abc import Callable
from typing import Any

from typing_extensions import TypeVar

_T = TypeVar("_T")

def static_pylayer(
    forward_fn: Callable[..., _T], inputs: list[Any], backward_fn: Callable[..., object] | None = ..., name=...
) -> _T: ...
