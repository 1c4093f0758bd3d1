from collections.abc import Sequence

from paddle.incubate.cc.typing import DimVar

class DTypeVar:
    candidates: tuple[str, ...]
    def __init__(self, name: str, *candidates: str) -> None: ...

class Tensor:
    def __init__(self, shape: Sequence[DimVar | int], dtype: DTypeVar) -> None: ...
