from typing import Literal

from generator.markers import amend

from paddle import Tensor

@amend
def sequence_conv(
    input: Tensor, num_filters: int, filter_size: int, filter_stride: int, padding_start: int | None, act: str | None
) -> Tensor: ...
@amend
def sequence_softmax(input: Tensor) -> Tensor: ...
@amend
def sequence_pool(
    input: Tensor, pool_type: Literal["average", "sum", "sqrt", "max", "last", "first"], pad_value: float
) -> Tensor: ...
def sequence_first_step(input: Tensor) -> Tensor: ...
def sequence_last_step(input: Tensor) -> Tensor: ...
@amend
def sequence_expand(x: Tensor, y: Tensor, ref_level: int) -> Tensor: ...
