from typing import Any, overload

from paddle import Tensor

@overload
def fused_rotary_position_embedding(
    q,
    k: Tensor,
    v: Tensor,
    sin=...,
    cos=...,
    position_ids=...,
    use_neox_rotary_style=...,
    time_major=...,
    rotary_emb_base=...,
) -> tuple[Tensor, Tensor, Tensor]: ...
@overload
def fused_rotary_position_embedding(
    q,
    k: Tensor,
    v: None = ...,
    sin=...,
    cos=...,
    position_ids=...,
    use_neox_rotary_style=...,
    time_major=...,
    rotary_emb_base=...,
) -> tuple[Tensor, Tensor, None]: ...
@overload
def fused_rotary_position_embedding(
    q,
    k: None = ...,
    v: None = ...,
    sin=...,
    cos=...,
    position_ids=...,
    use_neox_rotary_style=...,
    time_major=...,
    rotary_emb_base=...,
) -> tuple[Tensor, None, None]: ...
@overload  # which are absent is not known
def fused_rotary_position_embedding(
    q,
    k: Tensor | None = ...,
    v: Tensor | None = ...,
    sin=...,
    cos=...,
    position_ids=...,
    use_neox_rotary_style=...,
    time_major=...,
    rotary_emb_base=...,
) -> tuple[Tensor, Tensor | Any, Tensor | Any]: ...
