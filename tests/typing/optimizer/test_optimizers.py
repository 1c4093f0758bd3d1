"""Optimizers, used and subclassed."""

from itertools import chain
from typing import Any, assert_type

import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn, optimizer
from paddle.optimizer import lr

ROWS = paddle.rand([4, 3])


def test_plain_training_step() -> None:
    net = nn.Linear(4, 2)
    opt = paddle.optimizer.Adam(1e-3, parameters=net.parameters(), weight_decay=1e-4)
    loss = F.cross_entropy(net(paddle.rand([3, 4])), paddle.to_tensor([0, 1, 1]))
    loss.backward()
    opt.step()
    opt.clear_grad()
    check(assert_type(opt.get_lr(), float), float)


def test_parameter_groups_inline() -> None:
    body, head = nn.Linear(2, 2), nn.Linear(2, 1)
    paddle.optimizer.Momentum(
        parameters=[{"params": body.parameters(), "learning_rate": 0.1}, {"params": head.parameters()}]
    )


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


def test_parameters_come_from_any_iterable() -> None:
    first, second = nn.Linear(3, 3), nn.Linear(3, 2)
    optimizer.SGD(parameters=chain(first.parameters(), second.parameters()))
    optimizer.Adam(parameters=filter(lambda p: not p.stop_gradient, first.parameters()))
    optimizer.AdamW(parameters=dict(first.named_parameters()).values())
    optimizer.RMSProp(0.1, parameters=nn.ParameterList(first.parameters()))
    groups: list[dict[str, Any]] = [{"params": first.parameters(), "name": "body"}]
    optimizer.Lamb(lr.StepDecay(0.1, 2), parameters=groups)
    optimizer.Adagrad(lr.StepDecay(0.1, 2), parameters=groups)


def test_lbfgs_gives_the_loss_of_its_closure() -> None:
    net = nn.Linear(3, 1)
    opt = optimizer.LBFGS(max_iter=1, parameters=net.parameters(), line_search_fn="strong_wolfe")

    def closure() -> Tensor:
        loss = net(ROWS).square().mean()
        loss.backward()
        return loss

    check(assert_type(opt.step(closure), Tensor), Tensor)
    with pytest.raises(TypeError):
        opt.step()  # error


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


def test_wrong_optimizer_arguments() -> None:
    net = nn.Linear(3, 2)
    with pytest.raises(TypeError):
        optimizer.SGD(parameters=net.weight)  # error
    with pytest.raises(TypeError):
        optimizer.SGD(parameters=net.parameters)  # error
    with pytest.raises(TypeError):
        optimizer.SGD(parameters={"params": net.parameters()})  # error
    with pytest.raises(AttributeError):
        optimizer.SGD(parameters=net.named_parameters())  # error
    with pytest.raises(TypeError):
        optimizer.Momentum(paddle.to_tensor(0.1), parameters=net.parameters())  # error
    with pytest.raises(TypeError):
        optimizer.AdamW(parameters=net.parameters(), weight_decay=paddle.regularizer.L2Decay(0.1))  # error


def test_wrong_optimizer_lr_keyword() -> None:
    with pytest.raises(TypeError):
        paddle.optimizer.Adam(lr=1e-3, parameters=nn.Linear(2, 2).parameters())  # error


def test_wrong_parameters_passed_first() -> None:
    with pytest.raises(TypeError):
        paddle.optimizer.SGD(nn.Linear(2, 2).parameters(), 0.1)  # error


def test_wrong_grad_clip_is_a_number() -> None:
    with pytest.raises(TypeError):
        paddle.optimizer.AdamW(parameters=nn.Linear(2, 2).parameters(), grad_clip=1.0)  # error


def test_wrong_optimizer_step_takes_no_loss() -> None:
    net = nn.Linear(2, 2)
    opt = paddle.optimizer.Adam(parameters=net.parameters())
    with pytest.raises(TypeError):
        opt.step(paddle.mean(net(paddle.ones([1, 2]))))  # error
