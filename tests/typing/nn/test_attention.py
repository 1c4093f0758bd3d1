"""Attention and transformers, whose results follow flags and caches."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

Pair = tuple[Tensor, Tensor]
Cache = nn.MultiHeadAttention.Cache
StaticCache = nn.MultiHeadAttention.StaticCache

STEPS = paddle.rand([2, 3, 4])


def test_attention_follows_need_weights_and_cache() -> None:
    plain, telling = nn.MultiHeadAttention(4, 2), nn.MultiHeadAttention(4, 2, need_weights=True)
    cache = check(assert_type(plain.gen_cache(STEPS), Cache), Cache)
    fixed = check(assert_type(plain.gen_cache(STEPS, STEPS, type=StaticCache), StaticCache), StaticCache)
    check(assert_type(cache.k, Tensor), Tensor)
    check(assert_type(plain(STEPS, STEPS, STEPS, paddle.zeros([2, 2, 3, 3])), Tensor), Tensor)
    check(assert_type(plain(STEPS, cache=cache), tuple[Tensor, Cache]), tuple[Tensor, Cache])
    check(assert_type(plain(STEPS, STEPS, STEPS, None, fixed), tuple[Tensor, StaticCache]), tuple[Tensor, StaticCache])
    check(assert_type(telling(STEPS), Pair), Pair)
    check(assert_type(telling(STEPS, cache=cache), tuple[Tensor, Tensor, Cache]), tuple[Tensor, Tensor, Cache])
    with pytest.raises(TypeError):
        plain(STEPS, key_padding_mask=None)  # error


def test_incremental_decoding() -> None:
    decoder = nn.TransformerDecoder(nn.TransformerDecoderLayer(4, 2, 8), 2)
    cache = decoder.gen_cache(STEPS)
    for _ in range(2):
        output, cache = decoder(STEPS[:, :1], STEPS, cache=cache)
        check(assert_type(output, Tensor), Tensor)
    check(assert_type(cache[0], tuple[Cache, StaticCache]), tuple[Cache, StaticCache])
    check(assert_type(decoder(STEPS, STEPS), Tensor), Tensor)
    check(assert_type(nn.Transformer(4, 2, 1, 1, 8)(STEPS, STEPS), Tensor), Tensor)


def test_transformer_encoder() -> None:
    layer = nn.TransformerEncoderLayer(8, 2, 16, activation="gelu", normalize_before=True)
    encoder = nn.TransformerEncoder(layer, 2, norm=nn.LayerNorm(8))
    check(assert_type(encoder(paddle.rand([1, 3, 8]), src_mask=paddle.zeros([1, 2, 3, 3])), Tensor), Tensor)


def test_wrong_transformer_activation() -> None:
    with pytest.raises(TypeError):
        nn.TransformerEncoderLayer(8, 2, 16, activation=nn.GELU())  # error
