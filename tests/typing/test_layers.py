"""Models, containers, hooks, state dicts, recurrent and attention layers, losses and functional ops."""

from collections import OrderedDict
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn


def test_residual_block() -> None:
    class Block(nn.Layer):
        def __init__(self, channels: int) -> None:
            super().__init__()
            self.conv = nn.Conv2D(channels, channels, 3, padding="SAME", bias_attr=False)
            self.norm = nn.BatchNorm2D(channels)

        def forward(self, x: Tensor) -> Tensor:
            return F.relu(x + self.norm(self.conv(x)))

    check(assert_type(Block(2)(paddle.rand([2, 2, 4, 4])), Tensor), Tensor)


def test_sequential_construction_forms() -> None:
    stages: list[nn.Layer] = [nn.Linear(4, 8), nn.GELU(), nn.Linear(8, 2)]
    plain = nn.Sequential(*stages)
    named = nn.Sequential(("fc", nn.Linear(2, 2)), ("act", nn.Tanh()))
    ordered = nn.Sequential(OrderedDict(fc=nn.Linear(2, 2)))
    check(assert_type(len(plain), int), int)
    assert ordered(named(plain(paddle.rand([1, 4])))).shape == [1, 2]


def test_sequential_iteration_and_slicing() -> None:
    net = nn.Sequential(nn.Linear(4, 4), nn.ReLU(), nn.Linear(4, 2))
    x = paddle.rand([1, 4])
    for layer in net:
        x = layer(x)
    trunk = net[:-1]
    assert len(trunk) == 2


def test_layer_dict_and_parameter_list() -> None:
    heads = nn.LayerDict({"cls": nn.Linear(4, 2), "box": nn.Linear(4, 4)})
    for name, head in heads.items():
        check(assert_type(name, str), str)
        head(paddle.rand([1, 4]))
    gains = nn.ParameterList([paddle.create_parameter([4], "float32") for _ in range(2)])
    check(assert_type(gains[0] * 2, Tensor), Tensor)


def test_own_parameters_and_buffers() -> None:
    class Norm(nn.Layer):
        running: Tensor

        def __init__(self, width: int) -> None:
            super().__init__()
            self.gain = self.create_parameter([width], default_initializer=nn.initializer.Constant(1.0))
            self.register_buffer("running", paddle.zeros([width]), persistable=False)

        def forward(self, x: Tensor) -> Tensor:
            if self.training:
                self.running = 0.9 * self.running + 0.1 * x.mean(axis=0).detach()
            return (x - self.running) * self.gain

    check(assert_type(Norm(3).forward(paddle.rand([2, 3])), Tensor), Tensor)


def test_freezing_and_counting_parameters() -> None:
    net = nn.Sequential(nn.Linear(4, 4), nn.LayerNorm(4))
    for name, weight in net.named_parameters():
        check(assert_type(name, str), str)
        weight.stop_gradient = name.startswith("0.")
    frozen = [p for p in net.parameters() if not p.trainable]
    check(assert_type(sum(int(p.numel()) for p in frozen) + 1, int), int)


def test_weight_initialisation_with_apply() -> None:
    def reset(layer: nn.Layer) -> None:
        if isinstance(layer, nn.Linear):
            nn.initializer.TruncatedNormal(std=0.02)(layer.weight)
        elif isinstance(layer, nn.LayerNorm) and layer.weight is not None:
            layer.weight.set_value(np.ones(4, dtype="float32"))

    net = nn.Sequential(nn.Linear(4, 4), nn.LayerNorm(4))
    net.apply(reset)
    check(assert_type(nn.Linear(4, 4).apply(reset), nn.Linear), nn.Linear)


def test_filtering_a_state_dict() -> None:
    source, target = nn.Linear(2, 2), nn.Linear(2, 2)
    weights = {k: v.astype("float32") for k, v in source.state_dict().items() if k != "bias"}
    missing, unexpected = target.set_state_dict(weights)
    check(assert_type(missing, list[str]), list[str])
    assert not unexpected


def test_loading_numpy_weights() -> None:
    fc = nn.Linear(2, 2)
    converted = {"weight": np.eye(2, dtype="float32"), "bias": np.zeros(2, dtype="float32")}
    fc.set_state_dict(converted)


def test_stepping_an_lstm_cell() -> None:
    cell = nn.LSTMCell(4, 8)
    state = (paddle.zeros([2, 8]), paddle.zeros([2, 8]))
    for step in paddle.rand([3, 2, 4]).unbind(0):
        y, state = cell.forward(step, state)
        check(assert_type(y, Tensor), Tensor)


def test_transformer_encoder() -> None:
    layer = nn.TransformerEncoderLayer(8, 2, 16, activation="gelu", normalize_before=True)
    encoder = nn.TransformerEncoder(layer, 2, norm=nn.LayerNorm(8))
    check(assert_type(encoder(paddle.rand([1, 3, 8]), src_mask=paddle.zeros([1, 2, 3, 3])), Tensor), Tensor)


def test_losses() -> None:
    logits, labels = paddle.rand([4, 3]), paddle.to_tensor([0, 1, 2, 0])
    check(assert_type(F.cross_entropy(logits, labels, ignore_index=-100, label_smoothing=0.1), Tensor), Tensor)
    check(assert_type(F.kl_div(F.log_softmax(logits), F.softmax(logits), reduction="batchmean"), Tensor), Tensor)
    check(assert_type(F.binary_cross_entropy_with_logits(logits, F.one_hot(labels, 3)), Tensor), Tensor)
    check(assert_type(nn.MSELoss(reduction="sum")(logits, logits), Tensor), Tensor)


def test_functional_image_ops() -> None:
    x = paddle.rand([1, 2, 4, 4])
    check(assert_type(F.interpolate(x, size=x.shape[2:], mode="bilinear", align_corners=False), Tensor), Tensor)
    check(assert_type(F.pad(x, [1, 1, 1, 1], mode="reflect"), Tensor), Tensor)
    check(assert_type(F.conv2d(x, paddle.rand([3, 2, 3, 3]), stride=(1, 1), padding=1), Tensor), Tensor)
    check(assert_type(F.max_pool2d(x, 2), Tensor), Tensor)
    check(assert_type(F.sigmoid(x), Tensor), Tensor)


def test_layer_helpers_keep_the_type() -> None:
    conv = nn.Conv2D(1, 2, 3)
    check(assert_type(nn.utils.weight_norm(conv), nn.Conv2D), nn.Conv2D)
    check(assert_type(nn.Linear(2, 2).to(dtype="float64"), nn.Linear), nn.Linear)
    check(assert_type(nn.Linear(2, 2).eval(), nn.Linear), nn.Linear)


def test_wrong_conv_misses_kernel_size() -> None:
    with pytest.raises(Exception):
        nn.Conv2D(3, 8)  # wrong


def test_wrong_linear_called_with_two_inputs() -> None:
    x = paddle.ones([1, 2])
    with pytest.raises(Exception):
        nn.Linear(2, 2)(x, x)  # wrong


def test_wrong_custom_layer_called_with_unknown_keyword() -> None:
    class Masked(nn.Layer):
        def forward(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
            return x if mask is None else x * mask

    with pytest.raises(Exception):
        Masked()(paddle.ones([2]), attn_mask=paddle.ones([2]))  # wrong


def test_wrong_lstm_direction() -> None:
    with pytest.raises(Exception):
        nn.LSTM(4, 8, direction="both")  # wrong


def test_wrong_loss_reduction() -> None:
    with pytest.raises(Exception):
        F.mse_loss(paddle.ones([2]), paddle.ones([2]), reduction="avg")  # wrong


def test_wrong_post_hook_misses_the_output() -> None:
    def hook(layer: nn.Layer, inputs: tuple[Tensor, ...]) -> None: ...

    fc = nn.Linear(2, 2)
    fc.register_forward_post_hook(hook)  # wrong
    with pytest.raises(Exception):
        fc(paddle.ones([1, 2]))


def test_wrong_transformer_activation() -> None:
    with pytest.raises(Exception):
        nn.TransformerEncoderLayer(8, 2, 16, activation=nn.GELU())  # wrong
