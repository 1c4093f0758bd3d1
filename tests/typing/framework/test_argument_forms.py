"""NumPy's numbers, tensors for numbers, tuples, paths and the letter case of options. `make arguments` has them all."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, assert_type

import numpy as np
import pytest
from PIL import Image
from typing_support import check

import paddle
import paddle.nn.functional as F
import paddle.vision.transforms as T
from paddle import Tensor, nn

IMAGES = paddle.rand([2, 3, 4, 4])
ONE, TWO, HALF = np.int64(1), np.int64(2), np.float32(0.5)


def test_numpy_integers_for_sizes_axes_and_seeds() -> None:
    paddle.seed(ONE)
    nn.BatchNorm2D(TWO)(nn.Conv2D(3, TWO, (ONE, ONE))(IMAGES))
    nn.LSTM(np.int64(4), 8)(IMAGES[0])
    paddle.vision.models.LeNet(num_classes=TWO)
    T.crop(Image.new("RGB", (8, 8)), ONE, ONE, 4, 4)
    check(assert_type(paddle.zeros(TWO), Tensor), Tensor)
    check(assert_type(F.softmax(IMAGES, axis=ONE), Tensor), Tensor)
    assert IMAGES.new_zeros(TWO).shape == [2]
    check(assert_type(IMAGES.size(ONE), int), int)


def test_numpy_integers_where_paddle_wants_an_int() -> None:
    with pytest.raises(ValueError):
        paddle.quantile(IMAGES, 0.5, axis=ONE)  # error
    with pytest.raises(TypeError):
        IMAGES.prod(ONE)  # error
    with pytest.raises(ValueError):
        nn.Conv2D(3, 3, ONE)  # error


def test_numpy_floats() -> None:
    paddle.clip(IMAGES, HALF, 1.0)
    nn.LeakyReLU(HALF)(IMAGES)
    F.dropout(IMAGES, np.float64(0.5))
    with pytest.raises(TypeError):
        F.dropout(IMAGES, HALF)  # error
    with pytest.raises(TypeError):
        paddle.ones([2]).fill_(HALF)  # error


def test_a_width_reaches_the_method_the_twin_and_the_alias() -> None:
    paddle.ones([2, 2]).tril(ONE).tril_(ONE).clip_(HALF).unsqueeze_([paddle.to_tensor(0)])
    IMAGES.argsort(dim=ONE)


def test_tensors_for_numbers() -> None:
    F.dropout2d(IMAGES, p=paddle.to_tensor(0.5))
    paddle.tril(IMAGES, paddle.shape(IMAGES)[1] - paddle.shape(IMAGES)[0])
    with pytest.raises(TypeError):
        paddle.optimizer.SGD(paddle.to_tensor(0.5), nn.Linear(1, 1).parameters())  # error
    with pytest.raises(ValueError):
        paddle.where_(IMAGES > 0, IMAGES.clone(), 0.0)  # error


def test_stored_sizes_stay_plain() -> None:
    conv, lstm = nn.Conv2D(np.int64(3), 2, 1), nn.LSTM(2, 2, num_layers=TWO)
    assert_type(conv._in_channels * 2, int)
    assert list(range(lstm.num_layers)) == [0, 1]


def test_overrides_may_take_a_plain_int() -> None:
    class Schedule(paddle.optimizer.lr.StepDecay):
        def step(self, epoch: int | None = None) -> None:
            super().step(epoch)

    class Sampler(paddle.io.DistributedBatchSampler):
        def set_epoch(self, epoch: int) -> None: ...

    class Logger(paddle.callbacks.ProgBarLogger):
        def on_epoch_end(self, epoch: int, logs: dict[str, Any] | None = None) -> None: ...

    class Constant(paddle.distribution.Distribution):
        def sample(self, shape: Sequence[int] = ()) -> Tensor:
            return paddle.ones(shape)

    Schedule(0.1, 2).step(1)


def test_tuples_and_lists() -> None:
    paddle.optimizer.Rprop(parameters=nn.Linear(1, 1).parameters(), etas=[0.5, 1.2])
    with pytest.raises(ValueError):
        paddle.quantile(IMAGES, 0.5, axis=(0, 1))  # error
    with pytest.raises(TypeError):
        paddle.linalg.matrix_norm(IMAGES, axis=1)  # error


def test_paths(tmp_path: Path) -> None:
    model = paddle.Model(nn.Linear(2, 2))
    model.save(str(tmp_path / "model"), training=True)
    model.load(tmp_path / "model")
    paddle.callbacks.ModelCheckpoint(save_dir=tmp_path)
    with pytest.raises(ValueError):
        paddle.save({}, tmp_path / "weights")  # error


def test_options_in_the_other_case() -> None:
    F.interpolate(IMAGES, scale_factor=2, mode="BILINEAR")
    with paddle.amp.auto_cast(level="o1"):
        pass
    with pytest.raises(ValueError):
        F.mse_loss(IMAGES, IMAGES, reduction="MEAN")  # error


def test_options_that_always_raise() -> None:
    pooled, mask = F.max_pool2d(IMAGES, 2, return_mask=True)
    with pytest.raises(ValueError):
        F.max_unpool2d(pooled, mask, 2, data_format="NHWC")  # error
    with pytest.raises(ValueError):
        paddle.vision.datasets.MNIST("images.gz", "labels.gz", download=False, backend="tensor")  # error
    with pytest.raises(AssertionError):
        T.RandomPerspective(interpolation="area")  # error
    with pytest.raises(ValueError):
        nn.BatchNorm2D(3, data_format="NCL")(IMAGES)  # error


def test_an_array_of_tensors_is_a_list() -> None:
    rows = paddle.tensor.create_array("float32")
    paddle.tensor.array_write(paddle.ones([1, 2]), paddle.zeros([1], "int64"), rows)
    check(assert_type(paddle.concat(rows), Tensor), Tensor)
