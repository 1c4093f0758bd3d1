"""Recurrent layers, cells and decoding."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

Pair = tuple[Tensor, Tensor]

STEPS = paddle.rand([2, 3, 4])


def test_recurrent_layers_give_their_own_state() -> None:
    lengths = paddle.to_tensor([3, 2])
    outputs, state = check(assert_type(nn.LSTM(4, 4)(STEPS), tuple[Tensor, Pair]), tuple[Tensor, Pair])
    nn.LSTM(4, 4)(outputs, state, sequence_length=lengths)
    check(assert_type(nn.GRU(4, 4, direction="bidirect")(STEPS), Pair), Pair)
    check(assert_type(nn.SimpleRNN(4, 4)(STEPS), Pair), Pair)
    with pytest.raises(AttributeError):
        nn.LSTM(4, 4)(STEPS)[1].mean()  # error
    with pytest.raises(TypeError):
        nn.LSTM(4, 4, batch_first=True)  # error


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

    check(assert_type(nn.RNN(Sum())(STEPS)[0], Tensor), Tensor)  # limit: mypy - it gives up on a class with `Any`


def test_stepping_an_lstm_cell() -> None:
    cell = nn.LSTMCell(4, 8)
    state = (paddle.zeros([2, 8]), paddle.zeros([2, 8]))
    for step in paddle.rand([3, 2, 4]).unbind(0):
        y, state = cell.forward(step, state)
        check(assert_type(y, Tensor), Tensor)


def test_beam_search() -> None:
    cell = nn.GRUCell(4, 4)
    decoder = nn.BeamSearchDecoder(cell, 0, 1, 2, embedding_fn=nn.Embedding(5, 4), output_fn=nn.Linear(4, 5))
    start = cell.get_initial_states(STEPS)
    check(assert_type(nn.dynamic_decode(decoder, start, max_step_num=2)[0], Tensor), Tensor)
    check(assert_type(nn.dynamic_decode(decoder, start, max_step_num=2, return_length=True)[2], Tensor), Tensor)


def test_viterbi_gives_scores_and_paths() -> None:
    decoder = paddle.text.ViterbiDecoder(paddle.rand([4, 4]))
    check(assert_type(decoder(STEPS, paddle.to_tensor([3, 2])), Pair), Pair)


def test_wrong_lstm_direction() -> None:
    with pytest.raises(ValueError):
        nn.LSTM(4, 8, direction="both")  # error
