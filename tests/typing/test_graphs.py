"""Dynamic-to-static conversion, export, static programs, control flow and inference."""

import tempfile
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor, inference, nn, static
from paddle.static import InputSpec


def test_bare_to_static_decorator() -> None:
    @paddle.jit.to_static
    def swish(x: Tensor) -> Tensor:
        return x * paddle.nn.functional.sigmoid(x)

    check(assert_type(swish(paddle.ones([2])), Tensor), Tensor)


def test_to_static_layer_still_trains() -> None:
    net = paddle.jit.to_static(nn.Linear(2, 2), full_graph=True)
    check(assert_type(net, nn.Linear), nn.Linear)
    opt = paddle.optimizer.SGD(parameters=net.parameters())
    net(paddle.ones([1, 2])).sum().backward()
    opt.step()


def test_not_to_static_keeps_the_signature() -> None:
    @paddle.jit.not_to_static
    def describe(x: Tensor) -> str:
        return str(x.shape)

    check(assert_type(describe(paddle.ones([2])), str), str)
    paddle.jit.enable_to_static(True)
    check(assert_type(paddle.in_dynamic_mode(), bool), bool)


def test_export_and_reload() -> None:
    with tempfile.TemporaryDirectory() as tmp:
        paddle.jit.save(nn.Linear(4, 2), f"{tmp}/net", input_spec=[InputSpec([-1, 4])])
        loaded = paddle.jit.load(f"{tmp}/net")
    loaded.eval()
    assert loaded(paddle.ones([3, 4])).shape == [3, 2]


def test_static_program_runs() -> None:
    paddle.enable_static()
    try:
        main, startup = static.Program(), static.Program()
        with static.program_guard(main, startup):
            x = static.data("x", [None, 4], "float32")
            y = paddle.mean(static.nn.fc(x, 2, activation="relu"))
        exe = static.Executor(paddle.CPUPlace())
        exe.run(startup)
        (value,) = exe.run(main, feed={"x": np.ones((2, 4), "float32")}, fetch_list=[y])
        assert value.shape == ()
    finally:
        paddle.disable_static()


def test_inspecting_a_program() -> None:
    paddle.enable_static()
    try:
        with static.program_guard(static.Program()):
            paddle.tanh(static.data("x", [2]))
            names = [op.name() for op in static.default_main_program().global_block().ops]
        assert "pd_op.tanh" in names
    finally:
        paddle.disable_static()


def test_while_loop() -> None:
    def more(i: Tensor, total: Tensor) -> Tensor:
        return i < 4

    def step(i: Tensor, total: Tensor) -> list[Tensor]:
        return [i + 1, total + i]

    _, total = static.nn.while_loop(more, step, [paddle.zeros([1]), paddle.zeros([1])])
    check(assert_type(total, Tensor), Tensor)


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


def test_wrong_static_function_gets_an_extra_argument() -> None:
    def double(x: Tensor) -> Tensor:
        return x * 2

    with pytest.raises(Exception):
        paddle.jit.to_static(double, full_graph=True)(paddle.ones([1]), 3)  # wrong


def test_wrong_jit_save_without_a_path() -> None:
    with pytest.raises(Exception):
        paddle.jit.save(nn.Linear(2, 2), input_spec=[InputSpec([-1, 2])])  # wrong


def test_wrong_input_spec_name_first() -> None:
    with pytest.raises(Exception):
        InputSpec("image", [None, 3])  # wrong


def test_wrong_executor_feed_dict_keyword() -> None:
    with pytest.raises(Exception):
        static.Executor(paddle.CPUPlace()).run(feed_dict={})  # wrong


def test_wrong_misspelt_config_method() -> None:
    with pytest.raises(Exception):
        inference.Config().disable_gpus()  # wrong


def test_wrong_thread_count_read_from_a_string() -> None:
    with pytest.raises(Exception):
        inference.Config().set_cpu_math_library_num_threads("4")  # wrong
