from collections.abc import Sequence
from typing import Literal, overload

from paddle import Tensor

@overload
def moe_permute(
    hidden_states,
    scale,
    expert_routemap_topk,
    expert_prob_topk,
    num_experts,
    tokens_per_expert: Sequence[int],
    padding_alignment,
    do_gather=...,
    using_ue8m0_scale=...,
    return_expert_indices: Literal[False] = ...,
    override_buffer_size=...,
    name=...,
) -> tuple[Tensor, Tensor, Tensor, Tensor]: ...
@overload
def moe_permute(
    hidden_states,
    scale,
    expert_routemap_topk,
    expert_prob_topk,
    num_experts,
    tokens_per_expert: Sequence[int],
    padding_alignment,
    do_gather=...,
    using_ue8m0_scale=...,
    return_expert_indices: Literal[True] = ...,
    override_buffer_size=...,
    name=...,
) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]: ...
