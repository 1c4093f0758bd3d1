"""`auto_cast`, `decorate` and the scaler."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, optimizer

ROWS = paddle.rand([4, 3])


def test_amp_decorate_keeps_types() -> None:
    net = nn.Linear(4, 2)
    opt = paddle.optimizer.Adam(parameters=net.parameters())
    check(assert_type(paddle.amp.decorate(net, level="O1"), nn.Linear), nn.Linear)
    check(
        assert_type(paddle.amp.decorate(net, opt, level="O1"), tuple[nn.Linear, paddle.optimizer.Adam]),
        tuple[nn.Linear, paddle.optimizer.Adam],
    )


def test_decorate_keeps_lists() -> None:
    nets = [nn.Linear(3, 2), nn.Linear(3, 2)]
    opts = [optimizer.SGD(parameters=net.parameters()) for net in nets]
    both = paddle.amp.decorate(models=nets, optimizers=opts, excluded_layers=[nn.LayerNorm])
    check(assert_type(both, tuple[list[nn.Linear], list[optimizer.SGD]]), tuple[list[nn.Linear], list[optimizer.SGD]])
    with pytest.raises(ValueError):
        paddle.amp.decorate(nets, dtype="float32")  # error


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
    with pytest.raises(AttributeError):
        scaler.step(loss)  # error


def test_context_decorators_keep_signatures() -> None:
    @paddle.amp.auto_cast(enable=False)
    def width(grid: paddle.Tensor) -> int:
        return grid.shape[-1]

    check(assert_type(width(paddle.ones([2])), int), int)


def test_autocast_state() -> None:
    check(assert_type(paddle.is_autocast_enabled(), bool), bool)


def test_wrong_amp_level_with_a_zero() -> None:
    with pytest.raises(ValueError), paddle.amp.auto_cast(level="01"):  # error
        pass
