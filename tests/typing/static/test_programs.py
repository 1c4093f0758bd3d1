"""Building and inspecting programs."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, pir, static
from paddle.pir_utils import OldIrGuard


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
    with pytest.raises(TypeError):
        program.clone(for_test=True)  # error
    with pytest.raises(AttributeError):
        program.global_block().op  # error


def test_inspecting_a_program() -> None:
    paddle.enable_static()
    try:
        with static.program_guard(static.Program()):
            paddle.tanh(static.data("x", [2]))
            names = [op.name() for op in static.default_main_program().global_block().ops]
        assert "pd_op.tanh" in names
    finally:
        paddle.disable_static()


def test_ir_value_methods_in_static_graph() -> None:
    paddle.enable_static()
    try:
        with paddle.static.program_guard(paddle.static.Program()):
            total = paddle.sum(paddle.static.data("x", [2, 3], "float32"))
            check(assert_type(total.is_dense_tensor_type(), bool), bool)
            total.get_defining_op().name()
    finally:
        paddle.disable_static()


@pytest.mark.usefixtures("static_graph")
def test_a_value_passes_to_ops() -> None:
    value = static.data("x", [2]).get_defining_op().result(0)
    check(assert_type(value, pir.Value), pir.Value)
    check(assert_type(paddle.concat([value, value * 2]).sum(), Tensor), Tensor)


def test_build_strategy() -> None:
    strategy = static.BuildStrategy()
    strategy.fuse_bn_act_ops = True
    strategy.reduce_strategy = static.BuildStrategy.ReduceStrategy.Reduce
    check(assert_type(strategy.num_trainers, int), int)
    with pytest.raises(AttributeError):
        strategy.fuse_bn_act_op = True  # error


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
