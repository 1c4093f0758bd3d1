"""Layer itself: calls, hooks, state, containers and the usual ways to subclass."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from typing import Any, assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn

ROWS = paddle.ones([1, 2])


class Encoder(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.dense = nn.Linear(2, 2)

    def forward(self, x: Tensor, scale: float = 1.0) -> dict[str, Tensor]:
        return {"hidden": self.dense(x) * scale}


def test_a_subclass_inherits_or_widens_forward() -> None:
    class Same(Encoder): ...

    class Gated(nn.Linear):
        def forward(self, input: Tensor, gate: float = 1.0) -> Tensor:
            return super().forward(input) * gate

    check(assert_type(Same()(ROWS, scale=2)["hidden"], Tensor), Tensor)
    check(assert_type(Gated(2, 2)(ROWS, gate=0.5), Tensor), Tensor)
    with pytest.raises(Exception):
        Same()(ROWS, scale="double")  # wrong


def test_subclasses_of_layers_whose_call_has_overloads() -> None:
    class Padded(nn.Conv2D):
        def forward(self, x: Tensor, margin: int = 1) -> Tensor:
            return super().forward(nn.functional.pad(x, [margin] * 4))

    class Positions(nn.Embedding):
        def forward(self, x: Tensor) -> Tensor:
            return super().forward(paddle.arange(len(x)))

    class Residual(nn.Sequential):
        def forward(self, x: Tensor) -> Tensor:
            return x + super().forward(x)

    image = paddle.ones([1, 1, 2, 2])
    check(assert_type(Residual(nn.Tanh())(ROWS), Tensor), Tensor)
    check(nn.Sequential(nn.Tanh())(input=ROWS), Tensor)
    check(assert_type(Padded(1, 1, 3)(image, margin=2), Tensor), Tensor)
    check(assert_type(nn.Conv2D(1, 1, 1)(input=image), Tensor), Tensor)
    check(assert_type(Positions(2, 2)(ROWS), Tensor), Tensor)
    with pytest.raises(Exception):
        nn.Conv2D(1, 1, 1)(image, margin=2)  # wrong


def test_layers_pass_as_functions() -> None:
    def apply(function: Callable[[Tensor], Tensor], x: Tensor) -> Tensor:
        return function(x)

    check(apply(nn.Conv1D(1, 1, 1), ROWS[None]), Tensor)
    check(apply(nn.Sequential(nn.Tanh()), ROWS), Tensor)
    check(apply(nn.MultiHeadAttention(2, 1), ROWS[None]), Tensor)
    with pytest.raises(Exception):
        apply(nn.MSELoss(), ROWS)  # wrong


def test_either_of_two_layers() -> None:
    for layer in (nn.Linear(2, 2), nn.Identity(), nn.Softmax()):
        check(layer(ROWS), Tensor)


def test_a_layer_of_unknown_class_takes_any_arguments() -> None:
    def run(layer: nn.Layer) -> Any:
        return layer(ROWS, scale=2.0)

    assert "hidden" in run(Encoder())


def test_a_layer_calls_itself_and_passes_as_a_function() -> None:
    class Twice(nn.Layer):
        def forward(self, x: Tensor) -> Tensor:
            return x * 2

        def predict(self, x: Tensor) -> Tensor:
            return check(assert_type(self(x), Tensor), Tensor)

    Twice().predict(ROWS)
    check(assert_type(list(map(Twice(), [ROWS])), list[Tensor]), list[Tensor])


def test_identity_gives_what_it_gets() -> None:
    check(assert_type(nn.Identity()(ROWS), Tensor), Tensor)
    check(assert_type(nn.Identity()([ROWS]), list[Tensor]), list[Tensor])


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
    with pytest.raises(Exception):
        len(net.named_parameters())  # wrong


def test_hooks_follow_with_kwargs() -> None:
    def before(layer: Encoder, inputs: tuple[Tensor], kwargs: dict[str, Any]) -> tuple[tuple[Tensor], dict[str, Any]]:
        return inputs, {**kwargs, "scale": 2.0}

    def after(layer: nn.Layer, inputs: tuple[Tensor], kwargs: dict[str, Any], output: dict[str, Tensor]) -> None: ...

    net, seen = Encoder(), list[str]()
    handles = [
        net.register_forward_pre_hook(before, with_kwargs=True),
        net.register_forward_post_hook(after, with_kwargs=True),
        net.register_forward_hook(lambda layer, inputs, output: seen.append(layer.full_name())),
    ]
    net(ROWS)
    for handle in handles:
        handle.remove()
    assert len(seen) == 1
    net.register_forward_pre_hook(before)  # wrong
    with pytest.raises(Exception):
        net(ROWS)


def test_state_dicts() -> None:
    net = Encoder()
    state = check(assert_type(net.state_dict(), dict[str, Tensor]), dict[str, Tensor])
    check(assert_type(net.load_state_dict(state).missing_keys, list[str]), list[str])
    assert "model.dense.bias" in net.state_dict(prefix="model.")
    net.set_dict(OrderedDict((name, value.numpy()) for name, value in state.items()))
    with pytest.raises(Exception):
        net.set_state_dict("model.pdparams")  # wrong
    with pytest.raises(Exception):
        net.set_state_dict(state, strict=False)  # wrong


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


def test_containers_follow_their_annotation() -> None:
    heads: nn.LayerDict[nn.Linear] = nn.LayerDict({"box": nn.Linear(2, 4)})
    stages: nn.Sequential[Encoder] = nn.Sequential(Encoder())
    blocks: nn.LayerList[nn.Linear] = nn.LayerList(nn.Linear(2, 2) for _ in range(3))
    check(assert_type(heads["box"](ROWS), Tensor), Tensor)
    check(assert_type(stages[:1][0], Encoder), Encoder)
    check(assert_type(list(blocks[::-1]), list[nn.Linear]), list[nn.Linear])
    check(assert_type(blocks.pop(-1), nn.Linear), nn.Linear)
    check(assert_type(blocks[np.int64(0)], nn.Linear), nn.Linear)
    with pytest.raises(Exception):
        blocks[0](ROWS, ROWS)  # wrong


def test_containers_without_an_annotation() -> None:
    net = nn.Sequential(nn.Linear(2, 2)).append(nn.Tanh())
    net[1] = nn.ReLU()
    net.add_sublayer("out", nn.Linear(2, 1))
    assert net[0].weight.shape == [2, 2]
    check(assert_type(net[1:], nn.Sequential), nn.Sequential)
    blocks = nn.LayerList()
    blocks += [nn.Tanh(), nn.Linear(2, 2)]
    check(assert_type(blocks[:1], nn.LayerList), nn.LayerList)
    gains = nn.ParameterDict({"a": paddle.create_parameter([1], "float32")})
    check(assert_type(gains["a"], Tensor), Tensor)


def test_wrong_container_contents() -> None:
    with pytest.raises(Exception):
        nn.Sequential([nn.Tanh(), nn.Tanh(), nn.Tanh()])  # wrong
    with pytest.raises(Exception):
        nn.Sequential(nn.Linear(2, 2), nn.ReLU)  # wrong
    with pytest.raises(Exception):
        nn.Sequential(nn.Linear(2, 2), paddle.tanh)  # wrong
    with pytest.raises(Exception):
        nn.LayerList(nn.Tanh(), nn.Tanh())  # wrong
    with pytest.raises(Exception):
        nn.LayerList([nn.Tanh()])["first"]  # wrong


def test_wrappers_keep_the_layer() -> None:
    dense = nn.utils.weight_norm(nn.Linear(2, 2), dim=None)
    check(assert_type(nn.utils.remove_weight_norm(dense), nn.Linear), nn.Linear)
    check(assert_type(nn.utils.spectral_norm(nn.Conv2D(1, 1, 1)), nn.Conv2D), nn.Conv2D)
    check(assert_type(nn.SyncBatchNorm.convert_sync_batchnorm(Encoder()), Encoder), Encoder)
    check(assert_type(nn.SyncBatchNorm.convert_sync_batchnorm(nn.BatchNorm2D(2)), nn.SyncBatchNorm), nn.SyncBatchNorm)
