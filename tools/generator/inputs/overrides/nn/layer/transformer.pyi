from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, overload

from typing_extensions import TypeAlias, TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.nn import Layer, LayerList

_Cache: TypeAlias = MultiHeadAttention.Cache
_StaticCache: TypeAlias = MultiHeadAttention.StaticCache
# The constructor's `need_weights`, which decides what a call gives.
_NeedWeightsT = TypeVar("_NeedWeightsT", bound=bool, default=Literal[False], covariant=True)

_MaskT = TypeVar("_MaskT", bound=Tensor | None)

@amend
def _convert_attention_mask(attn_mask: _MaskT) -> _MaskT: ...

class MultiHeadAttention(Layer, Generic[_NeedWeightsT]):
    class Cache(NamedTuple):
        k: Tensor
        v: Tensor

    class StaticCache(NamedTuple):
        k: Tensor
        v: Tensor

    @overload
    def __init__(
        self: MultiHeadAttention[Literal[False]],
        embed_dim,
        num_heads,
        dropout=...,
        kdim=...,
        vdim=...,
        need_weights: Literal[False] = ...,
        weight_attr=...,
        bias_attr=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MultiHeadAttention[Literal[True]],
        embed_dim,
        num_heads,
        dropout=...,
        kdim=...,
        vdim=...,
        need_weights: Literal[True] = ...,
        weight_attr=...,
        bias_attr=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MultiHeadAttention[Any],
        embed_dim,
        num_heads,
        dropout=...,
        kdim=...,
        vdim=...,
        need_weights: bool = ...,
        weight_attr=...,
        bias_attr=...,
    ) -> None: ...
    @overload
    def forward(
        self: MultiHeadAttention[Literal[False]],
        query: Tensor,
        key: Tensor | None = ...,
        value: Tensor | None = ...,
        attn_mask: Tensor | None = ...,
        cache: None = ...,
    ) -> Tensor: ...
    @overload
    def forward(
        self: MultiHeadAttention[Literal[False]],
        query: Tensor,
        key: Tensor | None = ...,
        value: Tensor | None = ...,
        attn_mask: Tensor | None = ...,
        cache: _Cache = ...,
    ) -> tuple[Tensor, _Cache]: ...
    @overload
    def forward(
        self: MultiHeadAttention[Literal[False]],
        query: Tensor,
        key: Tensor | None = ...,
        value: Tensor | None = ...,
        attn_mask: Tensor | None = ...,
        cache: _StaticCache = ...,
    ) -> tuple[Tensor, _StaticCache]: ...
    @overload  # with the attention weights
    def forward(
        self: MultiHeadAttention[Literal[True]],
        query: Tensor,
        key: Tensor | None = ...,
        value: Tensor | None = ...,
        attn_mask: Tensor | None = ...,
        cache: None = ...,
    ) -> tuple[Tensor, Tensor]: ...
    @overload  # with the attention weights
    def forward(
        self: MultiHeadAttention[Literal[True]],
        query: Tensor,
        key: Tensor | None = ...,
        value: Tensor | None = ...,
        attn_mask: Tensor | None = ...,
        cache: _Cache = ...,
    ) -> tuple[Tensor, Tensor, _Cache]: ...
    @overload  # with the attention weights
    def forward(
        self: MultiHeadAttention[Literal[True]],
        query: Tensor,
        key: Tensor | None = ...,
        value: Tensor | None = ...,
        attn_mask: Tensor | None = ...,
        cache: _StaticCache = ...,
    ) -> tuple[Tensor, Tensor, _StaticCache]: ...

class TransformerEncoderLayer:
    activation: Callable[[Tensor], Tensor]

class TransformerEncoder:
    layers: LayerList[TransformerEncoderLayer]
    norm: Layer | None
    @amend
    def __init__(encoder_layer: Layer, norm: Layer | None): ...

class TransformerDecoderLayer:
    activation: Callable[[Tensor], Tensor]
    @amend
    def forward(memory: Tensor | None): ...

class TransformerDecoder:
    layers: LayerList[TransformerDecoderLayer]
    norm: Layer | None
    @amend
    def __init__(decoder_layer: Layer, norm: Layer | None): ...
    @amend
    def forward(memory: Tensor | None): ...
    @overload
    def gen_cache(self, memory: Tensor, do_zip: Literal[False] = ...) -> list[tuple[_Cache, _StaticCache]]: ...
    @overload
    def gen_cache(
        self, memory: Tensor, do_zip: Literal[True] = ...
    ) -> list[tuple[_Cache, ...] | tuple[_StaticCache, ...]]: ...
