from collections.abc import Sequence
from typing import Literal

from paddle import Tensor

class FusedDropout:
    def __init__(
        self,
        p: float = ...,
        axis: int | Sequence[int] | None = ...,
        mode: Literal["upscale_in_train", "downscale_in_infer"] = ...,
        name=...,
    ) -> None: ...
    def forward(self, input: Tensor) -> Tensor: ...
