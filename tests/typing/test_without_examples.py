"""The most used of the functions that none of Paddle's offline examples calls; `make scorecard` lists the rest."""

from pathlib import Path
from typing import assert_type

import pytest
from PIL import Image
from typing_support import check

import paddle
import paddle.distributed as dist
import paddle.nn.functional as F
from paddle import Tensor, nn, static
from paddle.pir_utils import OldIrGuard


def test_in_place_shape_ops() -> None:
    x = paddle.ones([2, 3])
    check(assert_type(paddle.transpose_(x, [1, 0]), Tensor), Tensor)
    check(assert_type(paddle.unsqueeze_(x, 0), Tensor), Tensor)
    check(assert_type(paddle.reshape_(x, [3, 2]), Tensor), Tensor)
    check(assert_type(paddle.flatten_(x), Tensor), Tensor)
    check(assert_type(paddle.cast_(x, "float64"), Tensor), Tensor)
    with pytest.raises(Exception):
        paddle.cast_(x, "flaot64")  # wrong


def test_in_place_arithmetic() -> None:
    x, y = paddle.ones([2]), paddle.ones([2])
    check(assert_type(paddle.abs_(x), Tensor), Tensor)
    check(assert_type(paddle.sin_(x), Tensor), Tensor)
    check(assert_type(paddle.cos_(x), Tensor), Tensor)
    check(assert_type(paddle.cumsum_(x, axis=0), Tensor), Tensor)
    check(assert_type(paddle.multiply_(x, y), Tensor), Tensor)
    check(assert_type(paddle.divide_(x, y), Tensor), Tensor)
    with pytest.raises(Exception):
        paddle.multiply_(x)  # wrong


def test_selecting_and_filling() -> None:
    x, index = paddle.ones([3]), paddle.to_tensor([1])
    check(assert_type(paddle.where_(x > 0, x, paddle.zeros([3])), Tensor), Tensor)
    check(assert_type(paddle.index_put_(x, (index,), paddle.zeros([1])), Tensor), Tensor)
    check(assert_type(paddle.scatter_(x, index, paddle.zeros([1])), Tensor), Tensor)
    check(assert_type(paddle.masked_fill(x, x > 0, 2.0), Tensor), Tensor)
    check(assert_type(paddle.strided_slice(x, [0], [0], [3], [2]), Tensor), Tensor)


def test_sampling_and_spectra() -> None:
    check(assert_type(paddle.log_normal(shape=[2]), Tensor), Tensor)
    check(assert_type(paddle.fft.ihfftn(paddle.ones([2, 2]), norm="ortho"), Tensor), Tensor)


def test_functional() -> None:
    x = paddle.ones([1, 2, 2, 2])
    check(assert_type(F.softplus(x, beta=2), Tensor), Tensor)
    check(assert_type(F.avg_pool1d(x[0], 2), Tensor), Tensor)
    check(assert_type(F.grid_sample(x, x, mode="nearest", padding_mode="border"), Tensor), Tensor)
    check(assert_type(F.scaled_dot_product_attention(x, x, x, is_causal=True), Tensor), Tensor)
    check(assert_type(paddle.compat.nn.functional.scaled_dot_product_attention(x, x, x), Tensor), Tensor)
    with pytest.raises(Exception):
        F.grid_sample(x, x, padding_mode="boarder")  # wrong


def test_sparse() -> None:
    dense = paddle.eye(2)
    sparse = dense.to_sparse_coo(2)
    check(assert_type(paddle.sparse.transpose(sparse, [1, 0]), Tensor), Tensor)
    check(assert_type(paddle.sparse.deg2rad(sparse), Tensor), Tensor)


def test_autocast_state() -> None:
    check(assert_type(paddle.is_autocast_enabled(), bool), bool)


def test_counting_devices() -> None:
    check(assert_type(paddle.cuda.device_count(), int), int)
    check(assert_type(paddle.cuda.is_initialized(), bool), bool)


def test_reading_an_image_file(tmp_path: Path) -> None:
    Image.new("RGB", (2, 2)).save(tmp_path / "black.jpg")
    check(assert_type(paddle.vision.ops.read_file(str(tmp_path / "black.jpg")), Tensor), Tensor)


def test_distributed_in_one_process() -> None:
    check(assert_type(dist.is_available(), bool), bool)
    mesh = dist.ProcessMesh([0], dim_names=["x"])
    sharded = dist.shard_tensor(paddle.ones([2]), mesh, [dist.Replicate()])
    check(assert_type(dist.reshard(sharded, mesh, [dist.Replicate()]), Tensor), Tensor)
    check(assert_type(dist.unshard_dtensor(sharded), Tensor), Tensor)


@pytest.mark.usefixtures("static_graph")
def test_layers_of_the_old_graph() -> None:
    with OldIrGuard(), static.program_guard(static.Program(), static.Program()):
        image, ids = static.data("image", [1, 2, 4, 4]), static.data("ids", [1], "int64")
        with static.name_scope("features"), static.device_guard("cpu"):
            assert isinstance(assert_type(static.nn.conv2d(image, 2, 3), Tensor), static.Variable)
        assert isinstance(assert_type(static.nn.batch_norm(image), Tensor), static.Variable)
        assert isinstance(assert_type(static.nn.embedding(ids, [4, 2]), Tensor), static.Variable)
        assert isinstance(assert_type(static.create_global_var([1], 0.0, "float32"), Tensor), static.Variable)


@pytest.mark.usefixtures("static_graph")
def test_append_backward() -> None:
    loss = nn.Linear(2, 1)(static.data("x", [1, 2])).mean()
    check(assert_type(static.append_backward(loss), list[tuple[Tensor, Tensor]]), list[tuple[Tensor, Tensor]])
