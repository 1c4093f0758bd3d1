"""`paddle.save` and `paddle.load`."""

import io
from pathlib import Path

import pytest

import paddle
from paddle import nn, optimizer
from paddle.optimizer import lr


def test_checkpoint_in_memory() -> None:
    buffer = io.BytesIO()
    paddle.save(nn.Linear(2, 2).state_dict(), buffer, protocol=4)
    buffer.seek(0)
    assert "weight" in paddle.load(buffer, return_numpy=True)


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
    with pytest.raises(ValueError):
        paddle.save(net.state_dict(), Path("last.pd"))  # error


def test_wrong_save_arguments_swapped() -> None:
    with pytest.raises(ValueError):
        paddle.save(io.BytesIO(), nn.Linear(2, 2).state_dict())  # error


def test_wrong_load_with_map_location() -> None:
    buffer = io.BytesIO()
    paddle.save(paddle.ones([1]), buffer)
    buffer.seek(0)
    with pytest.raises(ValueError):
        paddle.load(buffer, map_location="cpu")  # error


def test_saving_takes_anything_but_a_layer() -> None:
    layer = nn.Linear(2, 2)
    paddle.save(layer.state_dict(), "weights")
    paddle.save(Path(), "any object")
    with pytest.raises(ValueError):
        paddle.save(layer, "layer")  # error
