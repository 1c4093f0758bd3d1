from collections.abc import Callable, Sequence

from typing_extensions import TypeVar

_T = TypeVar("_T")

def static_pylayer(
    forward_fn: Callable[..., _T], inputs: Sequence[object], backward_fn: Callable[..., object] | None = ..., name=...
) -> _T: ...
