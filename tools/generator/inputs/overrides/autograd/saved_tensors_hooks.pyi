from collections.abc import Callable
from typing import Any

from typing_extensions import TypeVar

from paddle import Tensor

_PackedT = TypeVar("_PackedT")

class saved_tensors_hooks:
    pack_hook: Callable[[Tensor], Any]
    unpack_hook: Callable[[Any], Tensor | None]
    def __init__(
        self, pack_hook: Callable[[Tensor], _PackedT], unpack_hook: Callable[[_PackedT], Tensor | None]
    ) -> None: ...
