"""Optimizers, schedulers, mixed precision, autograd, checkpoints, metrics and the high-level Model."""

import io
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn
from paddle.autograd import PyLayer, PyLayerContext
from paddle.optimizer import lr


def test_plain_training_step() -> None:
    net = nn.Linear(4, 2)
    opt = paddle.optimizer.Adam(1e-3, parameters=net.parameters(), weight_decay=1e-4)
    loss = F.cross_entropy(net(paddle.rand([3, 4])), paddle.to_tensor([0, 1, 1]))
    loss.backward()
    opt.step()
    opt.clear_grad()
    check(assert_type(opt.get_lr(), float), float)


def test_parameter_groups_built_in_a_variable() -> None:
    net = nn.Linear(4, 2)
    groups = [
        {"params": [p for p in net.parameters() if p.ndim > 1], "weight_decay": 0.01},
        {"params": [p for p in net.parameters() if p.ndim == 1], "weight_decay": 0.0},
    ]
    paddle.optimizer.AdamW(parameters=groups)


def test_momentum_with_parameter_groups() -> None:
    body, head = nn.Linear(4, 4), nn.Linear(4, 2)
    paddle.optimizer.Momentum(
        0.1, 0.9, parameters=[{"params": body.parameters()}, {"params": head.parameters(), "learning_rate": 10.0}]
    )


def test_warmup_then_cosine() -> None:
    schedule = lr.LinearWarmup(lr.CosineAnnealingDecay(0.1, T_max=10), 2, start_lr=0.0, end_lr=0.1)
    opt = paddle.optimizer.SGD(schedule, parameters=nn.Linear(2, 2).parameters())
    schedule.step()
    check(assert_type(schedule.get_lr(), float), float)
    check(assert_type(schedule.last_epoch, int), int)
    schedule.set_state_dict(schedule.state_dict())
    opt.set_lr_scheduler(lr.PiecewiseDecay([3, 6], [0.1, 0.01, 0.001]))


def test_custom_and_plateau_schedulers() -> None:
    class InverseRoot(lr.LRScheduler):
        def get_lr(self) -> float:
            return self.base_lr / (self.last_epoch + 1) ** 0.5

    check(assert_type(InverseRoot(0.1)(), float), float)
    plateau = lr.ReduceOnPlateau(0.1, mode="max", patience=2)
    plateau.step(0.93)
    plateau.step(paddle.to_tensor(0.94))
    lr.LambdaDecay(0.1, lambda epoch: 0.95**epoch).step()


def test_amp_decorate_keeps_types() -> None:
    net = nn.Linear(4, 2)
    opt = paddle.optimizer.Adam(parameters=net.parameters())
    check(assert_type(paddle.amp.decorate(net, level="O1"), nn.Linear), nn.Linear)
    check(
        assert_type(paddle.amp.decorate(net, opt, level="O1"), tuple[nn.Linear, paddle.optimizer.Adam]),
        tuple[nn.Linear, paddle.optimizer.Adam],
    )


def test_gradient_penalty() -> None:
    x = paddle.rand([3, 2])
    x.stop_gradient = False
    (slope,) = paddle.grad((x * x).sum(), x, create_graph=True)
    penalty = ((paddle.linalg.norm(slope, axis=1) - 1) ** 2).mean()
    penalty.backward()
    assert x.grad is not None
    check(assert_type(x.grad.abs().max(), Tensor), Tensor)
    x.clear_gradient()


def test_straight_through_pylayer() -> None:
    class Round(PyLayer):
        @staticmethod
        def forward(ctx: PyLayerContext, x: Tensor) -> Tensor:
            ctx.save_for_backward(x)
            return x.round()

        @staticmethod
        def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor:
            (x,) = ctx.saved_tensor()
            return grad * (x.abs() < 1).astype(grad.dtype)

    check(assert_type(Round.apply(paddle.to_tensor([0.4], stop_gradient=False)), Tensor), Tensor)


def test_pylayer_context_carries_attributes() -> None:
    class Reverse(PyLayer):
        @staticmethod
        def forward(ctx: PyLayerContext, x: Tensor, strength: float) -> Tensor:
            ctx.strength = strength
            return x.clone()

        @staticmethod
        def backward(ctx: PyLayerContext, grad: Tensor) -> Tensor:
            return grad * -ctx.strength

    Reverse.apply(paddle.to_tensor([1.0], stop_gradient=False), 0.5).sum().backward()


def test_moving_average_of_weights() -> None:
    student, teacher = nn.Linear(2, 2), nn.Linear(2, 2)
    with paddle.no_grad():
        for fast, slow in zip(student.parameters(), teacher.parameters(), strict=True):
            slow.set_value(0.99 * slow + 0.01 * fast)
        paddle.assign(student.weight, teacher.weight)
        teacher.weight.copy_(student.weight)


def test_jacobian() -> None:
    x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
    check(assert_type(paddle.autograd.jacobian(x * x, x)[:], Tensor), Tensor)


def test_checkpoint_in_memory() -> None:
    buffer = io.BytesIO()
    paddle.save(nn.Linear(2, 2).state_dict(), buffer, protocol=4)
    buffer.seek(0)
    assert "weight" in paddle.load(buffer, return_numpy=True)


def test_metrics() -> None:
    scores, labels = paddle.rand([4, 3]), paddle.to_tensor([[0], [1], [2], [0]])
    check(assert_type(paddle.metric.accuracy(scores, labels, k=2), Tensor), Tensor)
    top1 = paddle.metric.Accuracy()
    top1.update(top1.compute(scores, labels))
    assert top1.accumulate() >= 0.0
    precision = paddle.metric.Precision()
    precision.update(np.array([0.9, 0.2]), np.array([1, 0]))
    check(assert_type(precision.accumulate(), float), float)


def test_wrong_optimizer_lr_keyword() -> None:
    with pytest.raises(Exception):
        paddle.optimizer.Adam(lr=1e-3, parameters=nn.Linear(2, 2).parameters())  # wrong


def test_wrong_parameters_passed_first() -> None:
    with pytest.raises(Exception):
        paddle.optimizer.SGD(nn.Linear(2, 2).parameters(), 0.1)  # wrong


def test_wrong_grad_clip_is_a_number() -> None:
    with pytest.raises(Exception):
        paddle.optimizer.AdamW(parameters=nn.Linear(2, 2).parameters(), grad_clip=1.0)  # wrong


def test_wrong_optimizer_step_takes_no_loss() -> None:
    net = nn.Linear(2, 2)
    opt = paddle.optimizer.Adam(parameters=net.parameters())
    with pytest.raises(Exception):
        opt.step(paddle.mean(net(paddle.ones([1, 2]))))  # wrong


def test_wrong_amp_level_with_a_zero() -> None:
    with pytest.raises(Exception), paddle.amp.auto_cast(level="01"):  # wrong
        pass


def test_wrong_grad_result_used_as_tensor() -> None:
    x = paddle.to_tensor([1.0], stop_gradient=False)
    with pytest.raises(Exception):
        paddle.grad(x * x, x).mean()  # wrong


def test_wrong_save_arguments_swapped() -> None:
    with pytest.raises(Exception):
        paddle.save(io.BytesIO(), nn.Linear(2, 2).state_dict())  # wrong


def test_wrong_load_with_map_location() -> None:
    buffer = io.BytesIO()
    paddle.save(paddle.ones([1]), buffer)
    buffer.seek(0)
    with pytest.raises(Exception):
        paddle.load(buffer, map_location="cpu")  # wrong
