"""Schedulers of the learning rate."""

from typing import assert_type

from typing_support import check

import paddle
from paddle import nn
from paddle.optimizer import lr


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
