"""Mistakes of shape and dtype, which an eager run raises and `--no-weights` has to find in the graph."""

# ruff: noqa: F841, RUF012  # INPUTS is read by the tests

import numpy as np

import paddle
import paddle.nn.functional as F
from paddle import nn


class Block(nn.Layer):
    def __init__(self, width, inner):
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.up = nn.Linear(width, 16)
        self.down = nn.Linear(inner, width)

    def forward(self, x):
        hidden = F.gelu(self.up(self.norm(x)))
        return x + self.down(hidden)  # shape: `blocks.1.down` (Linear) takes 12 features, and gets float32[?,?,16]


class breaks_in_the_second_block(nn.Layer):
    INPUTS = ["int64[?,?]"]

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(30, 8)
        self.blocks = nn.LayerList([Block(8, 16), Block(8, 12)])

    def forward(self, ids):
        x = self.words(ids)
        for block in self.blocks:
            x = block(x)
        return x


class breaks_channels_last(nn.Layer):
    INPUTS = ["float32[?,8,8,3]"]

    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2D(3, 4, 3), nn.ReLU())

    def forward(self, x):
        return self.stem(x)  # shape: `stem.0` (Conv2D) takes 3 channels, and gets float32[?,8,8,3]; transpose


class breaks_norm_after_a_wider_convolution(nn.Layer):
    INPUTS = ["float32[?,3,?,?]"]

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2D(3, 6, 3, stride=8)
        self.norm = nn.BatchNorm2D(4)

    def forward(self, x):
        y = self.conv(x)
        return self.norm(y)  # shape: `norm` (BatchNorm2D) takes 4 channels, and gets float32[?,6,?,?]


class breaks_picture_without_a_batch(nn.Layer):
    INPUTS = ["float32[3,8,8]"]

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2D(3, 6, 3)

    def forward(self, x):
        return self.conv(x)  # shape: takes 4 axes, and gets float32[3,8,8]


class breaks_kernel_outgrows_the_picture(nn.Layer):
    INPUTS = ["float32[?,1,4,4]"]

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2D(1, 2, 5)
        self.head = nn.Linear(2, 2)

    def forward(self, x):
        y = self.conv(x)  # shape: smaller than its kernel
        return self.head(y.flatten(1))


class breaks_flattening_takes_from_the_batch(nn.Layer):
    INPUTS = ["float32[?,2,4,4]"]

    def __init__(self):
        super().__init__()
        self.head = nn.Linear(64, 2)

    def forward(self, x):
        rows = x.reshape([-1, 64])  # shape: it runs on float32[2,2,4,4], but not on float32[3,2,4,4]
        return self.head(rows)


class breaks_size_is_not_dynamic_after_all(nn.Layer):
    INPUTS = ["float32[?,1,?,?]"]

    def __init__(self):
        super().__init__()
        self.head = nn.Linear(64 * 64, 2)

    def forward(self, x):
        return self.head(x.flatten(1))  # shape: takes 4096 features, and gets float32[2,6144]


class breaks_state_of_another_width(nn.Layer):
    INPUTS = ["float32[?,?,4]"]

    def __init__(self):
        super().__init__()
        self.memory = nn.GRU(4, 3)

    def forward(self, x):
        start = paddle.zeros([1, x.shape[0], 5])
        return self.memory(x, start)  # shape: float32[1,


class breaks_both_directions_double_the_width(nn.Layer):
    INPUTS = ["int64[?,?]", "int64[?]"]

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(9, 4)
        self.memory = nn.LSTM(4, 6, direction="bidirect")
        self.tags = nn.Linear(6, 3)

    def forward(self, ids, lengths):
        out, _ = self.memory(self.words(ids), sequence_length=lengths)
        return self.tags(out)  # shape: takes 6 features, and gets float32[?,?,12]


def breaks_mask_lacks_the_axes_of_the_heads(scores, mask):
    INPUTS = ["float32[batch,2,length,length]", "float32[batch,length]"]
    return F.softmax(scores + mask)  # shape: `scores` is float32[2,2,5,5], `mask` is float32[2,5]


def breaks_sides_are_swapped(x):
    INPUTS = ["float32[?,2,height,width]"]
    return x + x.transpose([0, 1, 3, 2])  # shape: cannot broadcast


def breaks_levels_are_joined_unscaled(inputs):
    INPUTS = ["{fine: float32[?,2,8,8], coarse: float32[?,2,4,4]}"]
    return paddle.concat(  # shape: dimension
        [inputs["fine"], inputs["coarse"]],
        axis=1,
    )


def breaks_expand_of_a_wide_axis(x):
    INPUTS = ["float32[2,3]"]
    return x.expand([2, 4])  # shape: float32[2,3]


def breaks_functional_convolution(x):
    INPUTS = ["float32[?,3,8]"]
    return F.conv1d(x, paddle.ones([4, 5, 1]))  # shape: channels


class breaks_table_from_numpy_is_double(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.register_buffer("shift", paddle.to_tensor(np.ones(4)))
        self.norm = nn.LayerNorm(4)

    def forward(self, x):
        return self.norm(x + self.shift)  # dtype: `norm` (LayerNorm) takes float32, and gets float64[?,4]


class breaks_positions_are_floats(nn.Layer):
    INPUTS = ["int64[?,6]"]

    def __init__(self):
        super().__init__()
        self.positions = nn.Embedding(6, 4)

    def forward(self, ids):
        return self.positions(paddle.ones(ids.shape[1:]))  # dtype: takes integer ids, and gets float32[6]


def breaks_integer_mask_meets_floats(x, mask):
    INPUTS = ["float32[?,4]", "mask=int64[?,4]"]
    return x * mask  # dtype: does not mix float32 and int64


def breaks_indices_are_floats(x):
    INPUTS = ["float32[?,4]"]
    return paddle.gather(x, paddle.zeros([2]))  # dtype: int


def breaks_condition_is_no_bool(x):
    INPUTS = ["float32[?,4]"]
    return paddle.where(x, x, -x)  # dtype: bool


def breaks_softmax_of_integers(x):
    INPUTS = ["int64[?,4]"]
    return F.softmax(x)  # dtype: int64


class breaks_misspelt_sublayer(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.encoder = nn.Linear(4, 2)

    def forward(self, x):
        return self.encodr(x)  # attribute: did you mean `encoder`?


class breaks_base_is_not_initialized(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        self.dense = nn.Linear(4, 2)  # attribute: call `super().__init__()` first


class breaks_heads_do_not_divide_the_width(nn.Layer):
    INPUTS = ["float32[?,?,10]"]

    def __init__(self):
        super().__init__()
        self.attention = nn.MultiHeadAttention(10, 4)  # shape: divisible
