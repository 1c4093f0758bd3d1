"""Optimizers, autograd, mixed precision, metrics and `paddle.Model`, used and subclassed."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, optimizer
from paddle.autograd import PyLayer, PyLayerContext
from paddle.optimizer import lr

ROWS = paddle.rand([4, 3])
LABELS = paddle.to_tensor([[0], [1], [1], [0]])


def test_parameters_come_from_any_iterable() -> None:
    first, second = nn.Linear(3, 3), nn.Linear(3, 2)
    optimizer.SGD(parameters=chain(first.parameters(), second.parameters()))
    optimizer.Adam(parameters=filter(lambda p: not p.stop_gradient, first.parameters()))
    optimizer.AdamW(parameters=dict(first.named_parameters()).values())
    optimizer.RMSProp(0.1, parameters=nn.ParameterList(first.parameters()))
    groups: list[dict[str, Any]] = [{"params": first.parameters(), "name": "body"}]
    optimizer.Lamb(lr.StepDecay(0.1, 2), parameters=groups)
    optimizer.Adagrad(lr.StepDecay(0.1, 2), parameters=groups)


def test_wrong_optimizer_arguments() -> None:
    net = nn.Linear(3, 2)
    with pytest.raises(Exception):
        optimizer.SGD(parameters=net.weight)  # wrong
    with pytest.raises(Exception):
        optimizer.SGD(parameters=net.parameters)  # wrong
    with pytest.raises(Exception):
        optimizer.SGD(parameters={"params": net.parameters()})  # wrong
    with pytest.raises(Exception):
        optimizer.SGD(parameters=net.named_parameters())  # wrong
    with pytest.raises(Exception):
        optimizer.Momentum(paddle.to_tensor(0.1), parameters=net.parameters())  # wrong
    with pytest.raises(Exception):
        optimizer.AdamW(parameters=net.parameters(), weight_decay=paddle.regularizer.L2Decay(0.1))  # wrong


def test_a_checkpoint_holds_anything() -> None:
    net = nn.Linear(3, 2)
    opt = optimizer.Adam(lr.StepDecay(0.1, 2), parameters=net.parameters())
    opt._learning_rate.step()
    opt.clear_gradients()
    paddle.save({"epoch": 3, "model": net.state_dict(), "optimizer": opt.state_dict(), "note": None}, "last.pd")
    checkpoint = paddle.load("last.pd")
    net.set_state_dict(checkpoint["model"])
    opt.set_state_dict(checkpoint["optimizer"])
    assert opt.state_dict()["LR_Scheduler"]["last_epoch"] == 1
    with pytest.raises(Exception):
        paddle.save(net.state_dict(), Path("last.pd"))  # wrong


def test_lbfgs_gives_the_loss_of_its_closure() -> None:
    net = nn.Linear(3, 1)
    opt = optimizer.LBFGS(max_iter=1, parameters=net.parameters(), line_search_fn="strong_wolfe")

    def closure() -> Tensor:
        loss = net(ROWS).square().mean()
        loss.backward()
        return loss

    check(assert_type(opt.step(closure), Tensor), Tensor)
    with pytest.raises(Exception):
        opt.step()  # wrong


def test_an_optimizer_and_a_scheduler_of_ones_own() -> None:
    class Sign(optimizer.Optimizer):
        def __init__(self, learning_rate: lr.LRScheduler, parameters: list[Tensor]) -> None:
            super().__init__(learning_rate, parameters)

        @paddle.no_grad()
        def step(self) -> None:
            for weight in self._parameter_list:
                weight.subtract_(self.get_lr() * weight.grad.sign())

        def state_dict(self) -> dict[str, Any]:
            return {**super().state_dict(), "kind": "sign"}

    class Restarts(lr.LRScheduler):
        restarts = 0

        def get_lr(self) -> float:
            return self.base_lr / (1 + self.restarts)

        def step(self, epoch: int | None = None) -> None:
            super().step(epoch)

        def state_keys(self) -> None:
            super().state_keys()
            self.keys.append("restarts")

        def state_dict(self) -> dict[str, float]:
            return super().state_dict()

    net = nn.Linear(3, 1)
    opt = Sign(Restarts(0.1), net.parameters())
    net(ROWS).sum().backward()
    opt.step()
    assert opt.state_dict()["kind"] == "sign"


def test_a_scaled_step() -> None:
    net = nn.Linear(3, 2)
    opt = optimizer.SGD(parameters=net.parameters())
    scaler = paddle.amp.GradScaler(enable=False, init_loss_scaling=1024)
    with paddle.amp.auto_cast(enable=False, custom_black_list={"mean"}, level="O2"):
        loss = net(ROWS).mean()
    check(assert_type(scaler.scale(loss), Tensor), Tensor).backward()
    scaler.unscale_(opt)
    scaler.step(opt)
    scaler.update()
    scaler.load_state_dict(scaler.state_dict())
    with pytest.raises(Exception):
        scaler.step(loss)  # wrong


def test_decorate_keeps_lists() -> None:
    nets = [nn.Linear(3, 2), nn.Linear(3, 2)]
    opts = [optimizer.SGD(parameters=net.parameters()) for net in nets]
    both = paddle.amp.decorate(models=nets, optimizers=opts, excluded_layers=[nn.LayerNorm])
    check(assert_type(both, tuple[list[nn.Linear], list[optimizer.SGD]]), tuple[list[nn.Linear], list[optimizer.SGD]])
    with pytest.raises(Exception):
        paddle.amp.decorate(nets, dtype="float32")  # wrong


def test_grad_modes_keep_methods_and_generators() -> None:
    class Sampler(nn.Layer):
        @paddle.no_grad()
        def forward(self, x: Tensor) -> Tensor:
            return x

        @paddle.enable_grad()
        def stream(self, count: int) -> Iterator[int]:
            yield from range(count)

    def inside() -> int:
        with paddle.no_grad(), paddle.set_grad_enabled(False), paddle.autocast("cpu", enabled=False):
            return 1

    check(assert_type(Sampler()(ROWS), Tensor), Tensor)
    check(assert_type(next(Sampler().stream(inside())), int), int)


def test_unused_inputs_have_no_gradient() -> None:
    used, unused = (paddle.to_tensor([1.0], stop_gradient=False) for _ in range(2))
    check(assert_type(paddle.grad(used * 2, used), list[Tensor]), list[Tensor])
    slopes = assert_type(paddle.grad(used * 2, [used, unused], allow_unused=True), list[Tensor | None])
    assert slopes[1] is None
    check(assert_type(paddle.autograd.hessian((used**3).sum(), used) * 2, Tensor), Tensor)


def test_py_layer_with_several_inputs_and_outputs() -> None:
    class Spread(PyLayer):
        @staticmethod
        def forward(ctx: PyLayerContext, x: Tensor, bias: Tensor | None, gain: float = 1.0) -> tuple[Tensor, Tensor]:
            ctx.save_for_backward(x, bias)
            return x * gain, x / gain

        @staticmethod
        def backward(ctx: PyLayerContext, high: Tensor, low: Tensor) -> Tensor:
            return high + low

    x = paddle.to_tensor([1.0], stop_gradient=False)
    high, low = check(assert_type(Spread.apply(x, None, gain=2.0), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    (high + low).backward()
    with pytest.raises(Exception):
        Spread.apply(x, None, gian=2.0)  # wrong


def test_saved_tensor_hooks_agree_on_what_is_packed() -> None:
    def pack(x: Tensor) -> npt.NDArray[Any]:
        return x.numpy()

    def unpack(array: npt.NDArray[Any]) -> Tensor:
        return paddle.to_tensor(array)

    x = paddle.to_tensor([3.0], stop_gradient=False)
    with paddle.autograd.saved_tensors_hooks(pack, unpack):
        square = x * x
    assert paddle.grad(square, x)[0].item() == 6


def test_accuracy_follows_topk() -> None:
    one, two = paddle.metric.Accuracy(), paddle.metric.Accuracy(topk=(1, 2))
    check(assert_type(one.update(one.compute(ROWS, LABELS).numpy()), float), float)
    check(assert_type(one.accumulate(), float), float)
    check(assert_type(two.accumulate(), list[float]), list[float])


class MeanError(paddle.metric.Metric):
    def __init__(self) -> None:
        super().__init__()
        self.errors: list[float] = []

    def compute(self, scores: Tensor, labels: Tensor) -> Tensor:
        return (scores.argmax(axis=1) - labels.flatten()).abs()

    def update(self, errors: npt.NDArray[np.int64]) -> float:
        self.errors.append(float(errors.mean()))
        return self.errors[-1]

    def accumulate(self) -> float:
        return sum(self.errors) / len(self.errors)

    def reset(self) -> None:
        self.errors.clear()

    def name(self) -> str:
        return "error"


class StopEarly(paddle.callbacks.Callback):
    def on_epoch_end(self, epoch: int, logs: dict[str, Any] | None = None) -> None:
        self.model.stop_training = logs is not None and logs["error"] < self.params["epochs"]


def test_the_high_level_model() -> None:
    data = paddle.io.TensorDataset([ROWS, LABELS])
    model = paddle.Model(nn.Linear(3, 2), paddle.static.InputSpec([None, 3], name="rows"))
    metrics = [paddle.metric.Accuracy(), MeanError()]
    model.prepare(optimizer.SGD(parameters=model.parameters()), nn.CrossEntropyLoss(), metrics)
    model.fit(data, batch_size=2, epochs=2, verbose=0, callbacks=[StopEarly(), paddle.callbacks.LRScheduler()])
    assert model.stop_training
    assert model.evaluate(paddle.io.DataLoader(data), verbose=0)["loss"][0] > 0
    losses, _ = model.train_batch([ROWS], [LABELS])
    assert losses[0] > 0
    stacked = model.predict(paddle.io.TensorDataset([ROWS]), stack_outputs=True, verbose=0)
    check(assert_type(stacked, list[npt.NDArray[Any]]), list[npt.NDArray[Any]])
    batches = model.predict(paddle.io.TensorDataset([ROWS]), verbose=0)
    check(assert_type(batches, list[tuple[npt.NDArray[Any], ...]]), list[tuple[npt.NDArray[Any], ...]])
    assert paddle.summary(model.network, (None, 3))["total_params"] == 8
    check(assert_type(paddle.flops(model.network, (1, 3)), int), int)


def test_a_metric_must_be_complete() -> None:
    with pytest.raises(Exception):
        paddle.metric.Metric()  # wrong
