"""A GPU program. The checkers always read it, and it runs only where Paddle has a GPU."""

import ctypes
from pathlib import Path
from typing import assert_type

import numpy as np
import pytest

import paddle
import paddle.nn.functional as F
from paddle import Tensor, inference, nn
from paddle.base import core

pytestmark = pytest.mark.skipif(not paddle.device.cuda.device_count(), reason="needs a GPU build and a GPU")


def test_training_with_a_copy_stream() -> None:
    with paddle.device.device_guard("gpu:0"):
        net = nn.Linear(8, 2)
        optimizer = paddle.optimizer.AdamW(parameters=net.parameters())
        scaler = paddle.amp.GradScaler()
        copying = paddle.device.Stream(paddle.CUDAPlace(0), priority=1)
        start, end = paddle.device.Event(enable_timing=True), paddle.device.Event(enable_timing=True)
        start.record()
        for rows in np.ones((3, 4, 8), "float32"):
            pinned = paddle.to_tensor(rows, place=paddle.CUDAPinnedPlace())
            with paddle.device.stream_guard(copying):
                batch = assert_type(pinned.cuda(0, blocking=False), Tensor)
            paddle.device.current_stream().wait_stream(copying)
            batch._record_stream()
            paddle.cuda.nvtx.range_push("step")
            with paddle.autocast("cuda", dtype=paddle.float16, cache_enabled=None):
                loss = F.mse_loss(net(batch), paddle.zeros([4, 2]))
            scaler.scale(loss).backward()
            scaler.step(optimizer)
            scaler.update()
            optimizer.clear_grad()
            paddle.cuda.nvtx.range_pop()
        end.record()
        paddle.device.synchronize()
    assert assert_type(start.elapsed_time(end), float) > 0
    assert start.event_base.elapsed_time(end.event_base) > 0
    assert paddle.device.max_memory_allocated(0) <= paddle.device.get_device_properties(0).total_memory
    paddle.device.empty_cache()


def test_handles_for_other_libraries() -> None:
    with paddle.device.device_guard("gpu:0"):
        stream = paddle.device.current_stream()
        pointer = ctypes.c_void_p(stream.stream_base.cuda_stream)
        assert stream.device.get_device_id() == paddle.framework._current_expected_place().get_device_id()
        assert paddle.device.get_stream_from_external(pointer.value or 0, stream.device).query()
        assert paddle.ones([2]).get_tensor()._share_cuda()
    with pytest.raises(AttributeError):
        stream.stream_base.cuda_strem  # error
    with pytest.raises(AttributeError):
        stream.cuda_stream  # error: torch's place for it


def opened_in_another_process(handle: tuple[object, ...]) -> Tensor:
    return paddle.Tensor(core.DenseTensor._new_shared_cuda(handle))


def test_cuda_graphs() -> None:
    assert assert_type(paddle.device.cuda.graphs.is_cuda_graph_supported(), bool)
    with paddle.device.device_guard("gpu:0"):
        x = paddle.zeros([2])
        graph = paddle.device.cuda.graphs.CUDAGraph(paddle.CUDAPlace(0), mode="relaxed")
        graph.capture_begin()
        y = x + 1
        graph.capture_end()
        graph.replay()
        assert y.tolist() == [1, 1]
        graph.reset()
        graphed = paddle.device.cuda.cuda_graphed_layer.CUDAGraphedLayer(nn.Linear(2, 2), num_warmup_steps=2)
        assert graphed(x).shape == [2]
    with pytest.raises(AssertionError):
        paddle.device.cuda.graphs.CUDAGraph(mode="local")  # error
    with pytest.raises(AttributeError):
        graph.capture_start()  # error


def test_inference_on_own_streams(tmp_path: Path) -> None:
    paddle.jit.save(nn.Linear(2, 2), str(tmp_path / "net"), [paddle.static.InputSpec([None, 2])])
    config = inference.Config(str(tmp_path), "net")
    config.enable_use_gpu(256, 0, inference.PrecisionType.Half)
    first, second = paddle.device.Stream("gpu:0"), paddle.device.cuda.Stream(0)
    config.set_exec_stream(first.stream_base)
    predictor = assert_type(inference.create_predictor(config).clone(second), inference.Predictor)
    (result,) = predictor.run([paddle.ones([1, 2]).cuda()])
    assert assert_type(result.cpu(), Tensor).shape == [1, 2]
    with pytest.raises(TypeError):
        config.set_exec_stream(first)  # error: it takes the `stream_base`
