"""Sound models, which careless sizes or values would make fail."""

# ruff: noqa: F841, RUF012  # INPUTS is read by the tests

import math

import paddle
import paddle.nn.functional as F
from paddle import nn


class fine_ids_masks_and_a_single_token_type(nn.Layer):
    INPUTS = ["int64[?,?]", "types=int64[?,?]", "mask=float32[?,?]"]

    def __init__(self):
        super().__init__()
        self.words, self.types, self.positions = nn.Embedding(11, 8), nn.Embedding(1, 8), nn.Embedding(4, 8)
        self.encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 16), 1)

    def forward(self, ids, mask=None, types=None):
        x = self.words(ids) + self.types(types) + self.positions(paddle.arange(ids.shape[1]))
        x = self.encoder(x, (1 - mask[:, None, None, :]) * -1e4)
        return {"pooled": x[:, 0], "states": (x, [x.mean(-1), None])}


class fine_causal_attention(nn.Layer):
    INPUTS = ["int64[?,?]"]

    def __init__(self):
        super().__init__()
        self.words, self.qkv = nn.Embedding(7, 8, padding_idx=0), nn.Linear(8, 24)
        self.register_buffer("past", paddle.tril(paddle.ones([16, 16], "bool")), persistable=False)

    def forward(self, ids):
        batch, length = ids.shape
        q, k, v = self.qkv(self.words(ids)).reshape([batch, length, 3, 2, 4]).transpose([2, 0, 3, 1, 4])
        scores = q @ k.transpose([0, 1, 3, 2]) / math.sqrt(4)
        scores = paddle.where(self.past[:length, :length], scores, paddle.full_like(scores, -1e9))
        mixed = (F.softmax(scores) @ v).transpose([0, 2, 1, 3]).reshape([batch, length, 8])
        return paddle.matmul(mixed, self.words.weight, transpose_y=True)


class fine_recurrence_with_lengths(nn.Layer):
    INPUTS = ["float32[?,?,4]", "int64[?]"]

    def __init__(self):
        super().__init__()
        self.memory = nn.LSTM(4, 3, num_layers=2, dropout=0.5)

    def forward(self, x, lengths):
        return self.memory(x, sequence_length=lengths)


class fine_time_major_with_a_state(nn.Layer):
    INPUTS = ["float32[?,batch,4]", "float32[batch,3]"]

    def __init__(self):
        super().__init__()
        self.cell = nn.GRUCell(4, 3)

    def forward(self, x, state):
        for step in range(x.shape[0]):
            _, state = self.cell(x[step], state)
        return state


class fine_skips_need_a_multiple_of_64(nn.Layer):
    INPUTS = ["float32[?,1,?,?]"]

    def __init__(self):
        super().__init__()
        self.down, self.up = nn.Conv2D(1, 2, 64, stride=64), nn.Upsample(scale_factor=64)

    def forward(self, x):
        return paddle.concat([x, self.up(self.down(x))], axis=1)


class fine_kernel_needs_a_large_picture(nn.Layer):
    INPUTS = ["float32[?,1,?,?]"]

    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.AvgPool2D(20), nn.Conv2D(1, 2, 5), nn.AdaptiveAvgPool2D(1), nn.Flatten())

    def forward(self, x):
        return self.body(x)


class fine_detector_takes_a_dict(nn.Layer):
    INPUTS = ["{image: float32[?,3,?,?], 'scale factor': float32[?,2]}"]

    def __init__(self):
        super().__init__()
        self.stem, self.head = nn.Conv2D(3, 4, 16, stride=16), nn.Conv2D(4, 5, 1)

    def forward(self, inputs):
        cells = self.head(self.stem(inputs["image"])).flatten(2).transpose([0, 2, 1])
        scores, best = F.sigmoid(cells[..., 4]).topk(10)
        boxes = cells[..., :4] / inputs["scale factor"].tile([1, 2]).unsqueeze(1)
        return {"scores": scores, "boxes": boxes, "best": best, "kept": scores[scores > 0.5]}


def fine_pyramid_halves(levels):
    INPUTS = ["[float32[?,2,?,?], float32[?,2,?,?]]"]
    return levels[0] + F.interpolate(levels[1], scale_factor=2)


def fine_graph_has_a_square_adjacency(features, adjacency):
    INPUTS = ["float32[nodes,4]", "float32[nodes,nodes]"]
    return adjacency @ features


def fine_edges_point_at_nodes(features, edges):
    INPUTS = ["float32[?,4]", "int64[2,?]"]
    return paddle.gather(features, edges[0]) - paddle.gather(features, edges[1])


def fine_needs_many_boxes(boxes):
    INPUTS = ["float32[?,4]"]
    return boxes[:, 0].topk(10)[0]


def fine_pairs_of_a_vector(x):
    INPUTS = ["float32[?]"]
    return x.reshape([-1, 2]).sum(1)


def fine_loss_of_probabilities(scores, labels, classes):
    INPUTS = ["float32[?,3]", "float32[?,3]", "int64[?]"]
    return F.binary_cross_entropy(scores, labels) + F.cross_entropy(scores, classes) + scores.log().sum()


def fine_loop_ends_only_for_positive_values(x):
    INPUTS = ["float32[2]"]
    while x.sum() < 20:
        x = x * 2
    return x


def fine_asserts_its_range(x):
    INPUTS = ["float32[?]"]
    assert x.min() >= 1
    return x.log()


def fine_range_is_given(ids):
    INPUTS = ["int64[?](3,5)"]
    return F.one_hot(ids - 3, 3)


def fine_constants_and_a_scalar(x, gain, how, bias=None, *, flip=False):
    INPUTS = ["uint8[?,2]", "float32[]", "'what?'", "flip=True"]
    assert how == "what?" and flip
    return x.astype("float32") * gain


def fine_refusal_prints_a_dtype(x):
    INPUTS = ["float32[?]"]
    if paddle.in_dynamic_mode() and x.min() < 0:
        raise ValueError(f"expected positive values, got {x}")
    return x.log()


def fine_values_are_indices(x):
    INPUTS = ["float32[2]"]
    return paddle.arange(1.0, 5.0)[x.astype("int64")]
