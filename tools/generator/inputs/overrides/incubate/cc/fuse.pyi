from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from typing_extensions import TypedDict, Unpack

from paddle import Tensor

_T = TypeVar("_T")

class _MatmulOptions(TypedDict, total=False):
    transpose_x: bool
    transpose_y: bool
    name: str | None

def by_register() -> AbstractContextManager[None]: ...
def matmul(x: Tensor, w: Tensor, epilogue: Callable[[Tensor], _T], **kwargs: Unpack[_MatmulOptions]) -> _T: ...
