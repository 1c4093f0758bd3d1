from collections.abc import Sequence

class DTypeVar:
    name: type[str]  # Paddle stores the class, not the argument
    candidates: tuple[str, ...]
    def __init__(self, name: str, *candidates: str) -> None: ...

class Tensor:
    def __init__(self, shape: Sequence[DimVar | int], dtype: DTypeVar) -> None: ...

class DimVar:
    name_or_value: str | int
