"""Static programs, their values and scopes, and predictors."""

from pathlib import Path
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, inference, nn, pir, static
from paddle.base import core


@pytest.mark.usefixtures("static_graph")
def test_walking_a_program() -> None:
    x = static.data("x", [None, 3])
    y = paddle.tanh(x)
    program = static.default_main_program()
    check(assert_type(program, static.Program), static.Program)
    twin = program.clone()
    check(assert_type(twin.global_block().ops, list[pir.Operation]), list[pir.Operation])
    check(assert_type(program.list_vars(), list[pir.Value]), list[pir.Value])
    check(assert_type(y.get_defining_op().operand_source(0).is_same(x), bool), bool)
    check(assert_type(x.all_used_ops()[0].get_input_names(), list[str]), list[str])
    check(assert_type(x.first_use().owner().result(0).type().shape, list[int]), list[int])
    with pytest.raises(Exception):
        program.clone(for_test=True)  # wrong
    with pytest.raises(Exception):
        program.global_block().op  # wrong


@pytest.mark.usefixtures("static_graph")
def test_a_value_passes_to_ops() -> None:
    value = static.data("x", [2]).get_defining_op().result(0)
    check(assert_type(value, pir.Value), pir.Value)
    check(assert_type(paddle.concat([value, value * 2]).sum(), Tensor), Tensor)


@pytest.mark.usefixtures("static_graph")
def test_running_and_saving_a_program(tmp_path: Path) -> None:
    x = static.data("x", [None, 3])
    y = nn.Linear(3, 2)(x)
    main = static.default_main_program()
    executor = static.Executor("cpu")
    feed = {"x": np.ones((1, 3), "float32")}
    with static.scope_guard(static.Scope()):
        executor.run(static.default_startup_program())
        check(assert_type(executor.run(main, feed, [y]), list[npt.NDArray[Any]]), list[npt.NDArray[Any]])
        check(
            assert_type(executor.run(main, feed, [y], return_numpy=False), list[core.DenseTensor]),
            list[core.DenseTensor],
        )
        check(assert_type(main.state_dict("param"), dict[str, core.DenseTensor]), dict[str, core.DenseTensor])
        weight = main.global_block().all_parameters()[0]
        assert np.array(static.global_scope().find_var(weight.name).get_tensor()).size in (2, 6)
        static.save(main, str(tmp_path / "checkpoint"))
        static.load(main, str(tmp_path / "checkpoint"))
        static.save_inference_model(str(tmp_path / "net"), [x], [y], executor, program=main)
        loaded, inputs, outputs = static.load_inference_model(str(tmp_path / "net"), executor)
        assert executor.run(loaded, {inputs[0]: feed["x"]}, outputs)[0].shape == (1, 2)


def test_build_strategy() -> None:
    strategy = static.BuildStrategy()
    strategy.fuse_bn_act_ops = True
    strategy.reduce_strategy = static.BuildStrategy.ReduceStrategy.Reduce
    check(assert_type(strategy.num_trainers, int), int)
    with pytest.raises(Exception):
        strategy.fuse_bn_act_op = True  # wrong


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
    with pytest.raises(Exception):
        inference.Config(tmp_path)  # wrong
    with pytest.raises(Exception):
        config.enable_use_gpu()  # wrong
    with pytest.raises(Exception):
        handle.copy_from_cpu(paddle.ones([1, 4]))  # wrong
    with pytest.raises(Exception):
        predictor.get_input_handle(0)  # wrong
