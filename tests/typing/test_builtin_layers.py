"""Paddle's layers and functional ops: results that follow flags, caches, options and initializers."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn

Pair = tuple[Tensor, Tensor]
Cache = nn.MultiHeadAttention.Cache
StaticCache = nn.MultiHeadAttention.StaticCache

STEPS = paddle.rand([2, 3, 4])
IMAGES = paddle.rand([1, 2, 4, 4])
VOLUMES = paddle.rand([1, 2, 4, 4, 4])


def test_pooling_functions_follow_return_mask() -> None:
    check(assert_type(F.max_pool1d(STEPS, 2, return_mask=True), Pair), Pair)
    check(assert_type(F.max_pool2d(IMAGES, 2, 2, 0, True), Pair), Pair)
    check(assert_type(F.max_pool3d(VOLUMES, 2, return_mask=False), Tensor), Tensor)
    check(assert_type(F.adaptive_max_pool2d(IMAGES, (None, 2), True), Pair), Pair)
    check(assert_type(F.adaptive_max_pool2d(IMAGES, 2, return_indices=True), Pair), Pair)
    check(assert_type(F.fractional_max_pool2d(IMAGES, 2, return_mask=True), Pair), Pair)
    with pytest.raises(Exception):
        F.max_pool2d(IMAGES, 2, return_mask=True).mean()  # wrong


def test_pooling_layers_follow_return_mask() -> None:
    check(assert_type(nn.MaxPool2D(2)(IMAGES), Tensor), Tensor)
    pooled, mask = check(assert_type(nn.MaxPool2D(2, return_mask=True)(IMAGES), Pair), Pair)
    check(assert_type(nn.MaxUnPool2D(2)(pooled, mask), Tensor), Tensor)
    check(assert_type(nn.AdaptiveMaxPool1D(2, True)(STEPS), Pair), Pair)
    check(assert_type(nn.AdaptiveMaxPool3D(2, return_indices=True)(VOLUMES), Pair), Pair)
    check(assert_type(nn.FractionalMaxPool3D(2)(VOLUMES), Tensor), Tensor)
    check(assert_type(nn.AvgPool2D(2)(IMAGES), Tensor), Tensor)
    check(assert_type(nn.MaxPool1D(2), nn.MaxPool1D), nn.MaxPool1D)


@pytest.mark.parametrize("flag", [False, True])
def test_flags_take_a_plain_bool(flag: bool) -> None:
    check(assert_type(F.max_pool2d(IMAGES, 2, return_mask=flag), Tensor | Pair), Tensor | Pair)
    check(nn.MaxPool2D(2, return_mask=flag)(IMAGES), Pair if flag else Tensor)
    check(nn.MultiHeadAttention(4, 2, need_weights=flag)(STEPS), Pair if flag else Tensor)


def test_recurrent_layers_give_their_own_state() -> None:
    lengths = paddle.to_tensor([3, 2])
    outputs, state = check(assert_type(nn.LSTM(4, 4)(STEPS), tuple[Tensor, Pair]), tuple[Tensor, Pair])
    nn.LSTM(4, 4)(outputs, state, sequence_length=lengths)
    check(assert_type(nn.GRU(4, 4, direction="bidirect")(STEPS), Pair), Pair)
    check(assert_type(nn.SimpleRNN(4, 4)(STEPS), Pair), Pair)
    with pytest.raises(Exception):
        nn.LSTM(4, 4)(STEPS)[1].mean()  # wrong
    with pytest.raises(Exception):
        nn.LSTM(4, 4, batch_first=True)  # wrong


def test_cells_and_their_wrappers() -> None:
    check(assert_type(nn.LSTMCell(4, 4)(STEPS[:, 0]), tuple[Tensor, Pair]), tuple[Tensor, Pair])
    check(assert_type(nn.SimpleRNNCell(4, 4)(STEPS[:, 0]), Pair), Pair)
    check(assert_type(nn.RNN(nn.LSTMCell(4, 4))(STEPS), tuple[Tensor, Pair]), tuple[Tensor, Pair])
    check(assert_type(nn.RNN(nn.GRUCell(4, 4))(STEPS), Pair), Pair)
    both = nn.BiRNN(nn.LSTMCell(4, 4), nn.LSTMCell(4, 4))
    check(assert_type(both(STEPS)[1], tuple[Pair, Pair]), tuple[Pair, Pair])


def test_a_cell_of_ones_own() -> None:
    class Sum(nn.RNNCellBase):
        @property
        def state_shape(self) -> tuple[int]:
            return (4,)

        def forward(self, inputs: Tensor, states: Tensor) -> Pair:
            return inputs + states, inputs + states

    check(assert_type(nn.RNN(Sum())(STEPS)[0], Tensor), Tensor)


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
    with pytest.raises(Exception):
        plain(STEPS, key_padding_mask=None)  # wrong


def test_incremental_decoding() -> None:
    decoder = nn.TransformerDecoder(nn.TransformerDecoderLayer(4, 2, 8), 2)
    cache = decoder.gen_cache(STEPS)
    for _ in range(2):
        output, cache = decoder(STEPS[:, :1], STEPS, cache=cache)
        check(assert_type(output, Tensor), Tensor)
    check(assert_type(cache[0], tuple[Cache, StaticCache]), tuple[Cache, StaticCache])
    check(assert_type(decoder(STEPS, STEPS), Tensor), Tensor)
    check(assert_type(nn.Transformer(4, 2, 1, 1, 8)(STEPS, STEPS), Tensor), Tensor)


def test_beam_search() -> None:
    cell = nn.GRUCell(4, 4)
    decoder = nn.BeamSearchDecoder(cell, 0, 1, 2, embedding_fn=nn.Embedding(5, 4), output_fn=nn.Linear(4, 5))
    start = cell.get_initial_states(STEPS)
    check(assert_type(nn.dynamic_decode(decoder, start, max_step_num=2)[0], Tensor), Tensor)
    check(assert_type(nn.dynamic_decode(decoder, start, max_step_num=2, return_length=True)[2], Tensor), Tensor)


def test_sizes_that_are_computed() -> None:
    check(assert_type(F.interpolate(IMAGES, scale_factor=(0.5, 0.5), antialias=False), Tensor), Tensor)
    check(assert_type(F.interpolate(IMAGES, paddle.shape(IMAGES)[2:], mode="bicubic"), Tensor), Tensor)
    check(assert_type(F.upsample(IMAGES, scale_factor=2.0), Tensor), Tensor)
    check(assert_type(nn.AdaptiveAvgPool2D((None, 1))(IMAGES), Tensor), Tensor)
    check(assert_type(F.sequence_mask(paddle.to_tensor([1, 2]), paddle.to_tensor(2)), Tensor), Tensor)
    check(assert_type(nn.Linear(np.int64(4), 2)(STEPS), Tensor), Tensor)
    check(assert_type(nn.InstanceNorm2D(2, data_format="NCHW")(IMAGES), Tensor), Tensor)


def test_options_that_belong_to_another_op() -> None:
    with pytest.raises(Exception):
        F.pad(IMAGES, [1, 1, 1, 1], mode="zeros")  # wrong
    with pytest.raises(Exception):
        nn.Conv2D(2, 2, 3, padding_mode="constant")  # wrong
    with pytest.raises(Exception):
        F.mse_loss(STEPS, STEPS, reduction="batchmean")  # wrong
    with pytest.raises(Exception):
        nn.SimpleRNN(4, 4, activation="gelu")  # wrong
    with pytest.raises(Exception):
        nn.initializer.calculate_gain("gelu")  # wrong


def test_initializers() -> None:
    class Halves(nn.initializer.Initializer):
        def __call__(self, param: Tensor, block: object = None) -> None:
            param.set_value(paddle.full_like(param, 0.5))

    dense = nn.Linear(2, 2, bias_attr=False)
    nn.initializer.Assign([[1.0, 0], [0, 1.0]])(dense.weight)
    nn.initializer.KaimingNormal(nonlinearity="leaky_relu", mode="fan_out")(dense.weight)
    Halves()(dense.weight)
    assert dense.bias is None
    check(assert_type(nn.BatchNorm2D(2)._mean, Tensor), Tensor)


def test_viterbi_gives_scores_and_paths() -> None:
    decoder = paddle.text.ViterbiDecoder(paddle.rand([4, 4]))
    check(assert_type(decoder(STEPS, paddle.to_tensor([3, 2])), Pair), Pair)
