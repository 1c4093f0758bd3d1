from collections.abc import Sequence
from typing import Literal, overload

from generator.inputs.markers import amend
from paddle import Tensor

@overload
def flashmask_attention(
    query,
    key,
    value,
    startend_row_indices=...,
    *,
    dropout=...,
    causal=...,
    window_size: int | tuple[int, int] | None = ...,
    return_softmax_lse: Literal[False] = ...,
    return_seed_offset: Literal[False] = ...,
    fixed_seed_offset=...,
    rng_name=...,
    training=...,
    name=...,
    softmax_scale=...,
    block_mask=...,
) -> Tensor: ...
@overload
def flashmask_attention(
    query,
    key,
    value,
    startend_row_indices=...,
    *,
    dropout=...,
    causal=...,
    window_size: int | tuple[int, int] | None = ...,
    return_softmax_lse: Literal[True],
    return_seed_offset: bool = ...,
    fixed_seed_offset=...,
    rng_name=...,
    training=...,
    name=...,
    softmax_scale=...,
    block_mask=...,
) -> list[Tensor]: ...
@overload
def flashmask_attention(
    query,
    key,
    value,
    startend_row_indices=...,
    *,
    dropout=...,
    causal=...,
    window_size: int | tuple[int, int] | None = ...,
    return_softmax_lse: bool = ...,
    return_seed_offset: Literal[True],
    fixed_seed_offset=...,
    rng_name=...,
    training=...,
    name=...,
    softmax_scale=...,
    block_mask=...,
) -> list[Tensor]: ...
@amend
def flash_attention_v3_varlen(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    cu_seqlens_q: Tensor,
    cu_seqlens_k: Tensor,
    max_seqlen_q: int,
    max_seqlen_k: int,
    seqused_q: Tensor | None,
    seqused_k: Tensor | None,
    softmax_scale: float | None,
    qv: None,
    q_descale: Tensor | None,
    k_descale: Tensor | None,
    v_descale: Tensor | None,
    window_size: Sequence[int],
    softcap: float,
    num_splits: int,
    pack_gqa: bool | None,
    sm_margin: int,
) -> tuple[Tensor, Tensor]: ...
def _math_attention(
    query,
    key,
    value,
    mask: Tensor | None = ...,
    dropout_rate=...,
    causal=...,
    return_softmax: bool = ...,
    training=...,
    scale=...,
) -> tuple[Tensor, Tensor | None]: ...
