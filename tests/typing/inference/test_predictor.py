"""Configuring and running a predictor."""

import tempfile
from pathlib import Path
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, inference, nn, static
from paddle.static import InputSpec


def test_inference_config() -> None:
    config = inference.Config()
    config.disable_gpu()
    config.set_cpu_math_library_num_threads(1)
    config.switch_ir_optim(True)
    check(assert_type(config.use_gpu(), bool), bool)
    check(assert_type(config.cpu_math_library_num_threads(), int), int)
    assert inference.PrecisionType.Half != inference.PrecisionType.Float32


def test_predictor_with_handles() -> None:
    with tempfile.TemporaryDirectory() as tmp:
        paddle.jit.save(nn.Linear(4, 2), f"{tmp}/net", input_spec=[InputSpec([-1, 4])])
        config = inference.Config(f"{tmp}/net.json", f"{tmp}/net.pdiparams")
        config.disable_glog_info()
        predictor = inference.create_predictor(config)
    check(assert_type(predictor.get_input_names(), list[str]), list[str])
    handle = predictor.get_input_handle(predictor.get_input_names()[0])
    handle.reshape([1, 4])
    handle.copy_from_cpu(np.ones((1, 4), dtype="float32"))
    predictor.run()
    assert predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu().shape == (1, 2)


def test_predictor(tmp_path: Path) -> None:
    paddle.jit.save(nn.Linear(4, 2), str(tmp_path / "net"), input_spec=[static.InputSpec([-1, 4])])
    config = inference.Config(str(tmp_path), "net")
    config.disable_glog_info()
    config.enable_memory_optim(False)
    check(assert_type(config.tensorrt_precision_mode(), inference.PrecisionType), inference.PrecisionType)
    pool = inference.PredictorPool(config, 1)
    predictor = pool.retrieve(0)
    check(assert_type(predictor.run([paddle.ones([1, 4])]), list[Tensor]), list[Tensor])
    handle = predictor.get_output_handle(predictor.get_output_names()[0])
    check(assert_type(handle, inference.Tensor), inference.Tensor)
    check(assert_type(handle.type(), inference.DataType), inference.DataType)
    check(assert_type(inference.get_num_bytes_of_data_type(inference.DataType.INT64), int), int)
    with pytest.raises(TypeError):
        inference.Config(tmp_path)  # error
    with pytest.raises(TypeError):
        config.enable_use_gpu()  # error
    with pytest.raises(TypeError):
        handle.copy_from_cpu(paddle.ones([1, 4]))  # error
    with pytest.raises(TypeError):
        predictor.get_input_handle(0)  # error


def test_wrong_misspelt_config_method() -> None:
    with pytest.raises(AttributeError):
        inference.Config().disable_gpus()  # error


def test_wrong_thread_count_read_from_a_string() -> None:
    with pytest.raises(TypeError):
        inference.Config().set_cpu_math_library_num_threads("4")  # error
