from paddle import Tensor
from paddle._typing import DTypeLike

def int_bincount(x: Tensor, low: int, high: int, dtype: DTypeLike | None = ..., name: str | None = ...) -> Tensor: ...
