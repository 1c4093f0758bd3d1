"""`to_static` on methods, control flow, executors and static layers."""

from pathlib import Path
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, static
from paddle.jit import to_static

ONE = paddle.ones([1])


class Scaler(nn.Layer):
    @to_static(input_spec=[static.InputSpec([None])], full_graph=True)
    def forward(self, x: Tensor) -> Tensor:
        return x * 2

    @to_static(full_graph=True)
    def split(self, x: Tensor, offset: float = 1.0) -> tuple[Tensor, Tensor]:
        return x, x + offset

    @paddle.jit.not_to_static()
    def describe(self) -> str:
        return "scaler"


def test_converted_methods_bind() -> None:
    scaler = Scaler()
    check(assert_type(scaler(ONE), Tensor), Tensor)
    check(assert_type(scaler.split(ONE, offset=2.0), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(scaler.describe(), str), str)
    with pytest.raises(Exception):
        scaler.split()  # wrong


def test_a_converted_method_can_be_overridden() -> None:
    class Shifted(Scaler):
        def split(self, x: Tensor, offset: float = 2.0) -> tuple[Tensor, Tensor]:
            return x - offset, x + offset

    check(assert_type(Shifted().split(ONE)[0], Tensor), Tensor)


def test_a_converted_function_shows_its_program() -> None:
    def negate(x: Tensor) -> Tensor:
        return -x

    layer = nn.Tanh()
    converted = to_static(negate, input_spec=[ONE], full_graph=True)
    check(assert_type(converted.dygraph_function(ONE), Tensor), Tensor)
    check(assert_type(converted.main_program, static.Program), static.Program)
    check(assert_type(to_static(layer.forward, full_graph=True).code, str), str)
    with pytest.raises(Exception):
        to_static(negate, input_spec=static.InputSpec([1]))  # wrong


def test_a_saved_layer_loads_as_a_layer(tmp_path: Path) -> None:
    paddle.jit.save(nn.Linear(1, 1), tmp_path / "net", [static.InputSpec([None, 1], paddle.float32, "x")])
    loaded = paddle.jit.load(str(tmp_path / "net"))
    check(assert_type(loaded.parameters(), list[Tensor]), list[Tensor])
    check(assert_type(loaded.program(), static.Program), static.Program)
    check(assert_type(static.InputSpec([None, 1]).shape, tuple[int, ...]), tuple[int, ...])


def test_control_flow_gives_what_its_branches_give() -> None:
    def both() -> tuple[Tensor, Tensor]:
        return ONE, ONE

    index = paddle.to_tensor([0])
    check(assert_type(static.nn.cond(ONE > 0, both, both), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(static.nn.cond(ONE < 0, lambda: ONE), Tensor | None), None)
    check(assert_type(static.nn.case([(ONE > 0, lambda: ONE)], default=lambda: -ONE), Tensor), Tensor)
    check(assert_type(static.nn.switch_case(index, {0: lambda: ONE, 1: lambda: -ONE}), Tensor), Tensor)
    check(assert_type(static.nn.switch_case(index, [both, both]), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(static.nn.switch_case(index, [(0, lambda: ONE)]), Tensor), Tensor)
    ended = static.nn.while_loop(lambda i, x: i < 2, lambda i, x: (i + 1, x * 2), (index, ONE))
    check(assert_type(ended, tuple[Tensor, Tensor]), tuple[Tensor, Tensor])


def test_wrong_control_flow() -> None:
    with pytest.raises(Exception):
        static.nn.cond(True, lambda: ONE, lambda: ONE)  # wrong
    with pytest.raises(Exception):
        static.nn.cond(ONE > 0, lambda x: x, lambda x: x)  # wrong
    with pytest.raises(Exception):
        static.nn.while_loop(ONE < 2, lambda i: i + 1, [ONE])  # wrong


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
