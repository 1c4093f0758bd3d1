"""Layer's parameters, buffers, sublayers and state, and the helpers that wrap a layer."""

from collections import OrderedDict
from collections.abc import Iterator
from typing import Any, assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn


class Encoder(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.dense = nn.Linear(2, 2)

    def forward(self, x: Tensor, scale: float = 1.0) -> dict[str, Tensor]:
        return {"hidden": self.dense(x) * scale}


def test_registering_gives_the_same_object_back() -> None:
    host = nn.Layer()
    check(assert_type(host.add_sublayer("fc", nn.Linear(2, 2)), nn.Linear), nn.Linear)
    check(assert_type(host.add_parameter("gain", host.create_parameter([2])), Tensor), Tensor)
    host.register_parameter("absent", None)
    host.register_buffer("cache", None)
    host.register_buffer("steps", paddle.zeros([1]), persistent=False)
    check(assert_type(host.get_buffer("steps"), Tensor), Tensor)
    check(assert_type(host.get_parameter("fc.weight"), Tensor), Tensor)
    check(assert_type(host.get_submodule("fc"), nn.Layer), nn.Layer)


def test_walking_a_model() -> None:
    net = Encoder()
    check(assert_type(next(net.children()), nn.Layer), nn.Layer)
    check(assert_type(next(net.named_modules()), tuple[str, nn.Layer]), tuple[str, nn.Layer])
    check(assert_type(dict(net.named_parameters()), dict[str, Tensor]), dict[str, Tensor])
    check(assert_type(net.parameters(recurse=False) + net.buffers(), list[Tensor]), list[Tensor])
    check(assert_type(net.train().float(excluded_layers=[nn.LayerNorm]).requires_grad_(False), Encoder), Encoder)
    with pytest.raises(TypeError):
        len(net.named_parameters())  # error


def test_state_dicts() -> None:
    net = Encoder()
    state = check(assert_type(net.state_dict(), dict[str, Tensor | Any]), dict[str, Tensor])
    check(assert_type(net.load_state_dict(state).missing_keys, list[str]), list[str])
    assert "model.dense.bias" in net.state_dict(prefix="model.")
    net.set_dict(OrderedDict((name, value.numpy()) for name, value in state.items()))
    with pytest.raises(AttributeError):
        net.set_state_dict("model.pdparams")  # error
    with pytest.raises(TypeError):
        net.set_state_dict(state, strict=False)  # error


def test_overriding_the_rest_of_layer() -> None:
    class Frozen(nn.Layer):
        def train(self, mode: bool = True) -> "Frozen":
            return super().train(False)

        def extra_repr(self) -> str:
            return f"children={len(self._sub_layers)}, own={list(self._parameters)}"

        def state_dict(self, *args: Any, **kwargs: Any) -> dict[str, Tensor]:
            return {name.lower(): value for name, value in super().state_dict(*args, **kwargs).items()}

        def __iter__(self) -> Iterator[nn.Layer]:
            return self.children()

    assert not Frozen().train().training
    assert "children=0" in repr(Frozen())


def test_wrappers_keep_the_layer() -> None:
    dense = nn.utils.weight_norm(nn.Linear(2, 2), dim=None)
    check(assert_type(nn.utils.remove_weight_norm(dense), nn.Linear), nn.Linear)
    check(assert_type(nn.utils.spectral_norm(nn.Conv2D(1, 1, 1)), nn.Conv2D), nn.Conv2D)
    check(assert_type(nn.SyncBatchNorm.convert_sync_batchnorm(Encoder()), Encoder), Encoder)
    check(assert_type(nn.SyncBatchNorm.convert_sync_batchnorm(nn.BatchNorm2D(2)), nn.SyncBatchNorm), nn.SyncBatchNorm)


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


def test_registered_buffer_acts_as_a_tensor() -> None:
    class Offset(nn.Layer):
        def __init__(self) -> None:
            super().__init__()
            self.register_buffer("steps", paddle.arange(8, dtype="float32"))

        def forward(self, signal: paddle.Tensor) -> paddle.Tensor:
            return signal + self.steps[: len(signal)].sqrt()

    Offset()(paddle.ones([3]))


def test_freezing_and_counting_parameters() -> None:
    net = nn.Sequential(nn.Linear(4, 4), nn.LayerNorm(4))
    for name, weight in net.named_parameters():
        check(assert_type(name, str), str)
        weight.stop_gradient = name.startswith("0.")
    frozen = [p for p in net.parameters() if not p.trainable]
    check(assert_type(sum(int(p.numel()) for p in frozen) + 1, int), int)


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


def test_layer_helpers_keep_the_type() -> None:
    conv = nn.Conv2D(1, 2, 3)
    check(assert_type(nn.utils.weight_norm(conv), nn.Conv2D), nn.Conv2D)
    check(assert_type(nn.Linear(2, 2).to(dtype="float64"), nn.Linear), nn.Linear)
    check(assert_type(nn.Linear(2, 2).eval(), nn.Linear), nn.Linear)


def test_module_and_parameter() -> None:
    class Scaled(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.gain = nn.Parameter(paddle.ones([4]))
            self.blocks = nn.ModuleList([nn.Linear(4, 4), nn.SiLU()])

        def forward(self, x: Tensor) -> Tensor:
            for block in self.blocks:
                x = block(x)
            return x * self.gain

    model = Scaled()
    model.load_state_dict(model.state_dict(), strict=True)
    model.zero_grad()
    check(assert_type(model.forward(paddle.ones([1, 4])), Tensor), Tensor)
