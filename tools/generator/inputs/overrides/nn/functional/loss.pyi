from typing import Literal, overload

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import KLReduceMode, ReduceMode
from paddle.distributed.communication.group import Group

@amend
def cross_entropy(ignore_index: int | Tensor): ...
@amend
def kl_div(reduction: KLReduceMode): ...
@overload
def margin_cross_entropy(
    logits: Tensor,
    label: Tensor,
    margin1: float = ...,
    margin2: float = ...,
    margin3: float = ...,
    scale: float = ...,
    group: Group | Literal[False] | None = ...,
    return_softmax: Literal[False] = ...,
    reduction: ReduceMode | None = ...,
) -> Tensor: ...
@overload
def margin_cross_entropy(
    logits: Tensor,
    label: Tensor,
    margin1: float = ...,
    margin2: float = ...,
    margin3: float = ...,
    scale: float = ...,
    group: Group | Literal[False] | None = ...,
    return_softmax: Literal[True] = ...,
    reduction: ReduceMode | None = ...,
) -> tuple[Tensor, Tensor]: ...
