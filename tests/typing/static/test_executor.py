"""Running, saving and loading programs."""

from pathlib import Path
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, static
from paddle.base import core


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


def test_executor_fetches_a_tuple_or_a_list() -> None:
    paddle.enable_static()
    try:
        program = paddle.static.Program()
        with paddle.static.program_guard(program):
            doubled = paddle.static.data("v", [2], "float32") * 2
        runner = paddle.static.Executor(paddle.CPUPlace())
        feed = {"v": np.ones(2, "float32")}
        runner.run(program, feed=feed, fetch_list=(doubled,))[0].tolist()
        runner.run(program, feed=feed, fetch_list=[doubled])[0].tolist()
    finally:
        paddle.disable_static()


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


@pytest.mark.usefixtures("static_graph")
def test_training_and_exporting_a_program() -> None:
    images = static.data("images", [None, 1, 4, 4])
    hidden = check(assert_type(static.Print(images, first_n=0), Tensor), Tensor)
    scores = check(assert_type(static.nn.fc(hidden, 2), Tensor), Tensor)
    inference = static.default_main_program().clone()
    loss = scores.mean()
    paddle.optimizer.SGD().minimize(loss)
    executor = static.Executor()
    executor.run(static.default_startup_program())
    feed = {"images": np.ones((2, 1, 4, 4), "float32")}
    check(assert_type(executor.run(feed=feed, fetch_list=loss), list[npt.NDArray[Any]]), list[npt.NDArray[Any]])
    (dense,) = executor.run(feed=feed, fetch_list=[scores], return_numpy=False)
    assert dense.shape() == [2, 2]
    static.save(inference, "weights")
    static.save_inference_model("net", [images], [scores], executor)
    program, names, targets = static.load_inference_model("net", executor)
    assert executor.run(program, {names[0]: feed["images"]}, targets)[0].shape == (2, 2)


def test_wrong_executor_feed_dict_keyword() -> None:
    with pytest.raises(TypeError):
        static.Executor(paddle.CPUPlace()).run(feed_dict={})  # error
