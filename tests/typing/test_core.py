"""The cases that define the package: composed Tensor, dtype and parameter unions, annotated to_static."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import nn


def test_lazy_parameters_initialize() -> None:
    with paddle.LazyGuard():
        head = nn.Linear(4, 3)
    for weight in head.parameters():
        check(assert_type(weight.initialize(), None), None)
        check(assert_type(weight.trainable, bool), bool)


def test_parameter_only_attributes() -> None:
    weight = nn.Linear(4, 3).weight
    weight.optimize_attr["learning_rate"] = 0.5
    weight.need_clip = False
    assert weight.regularizer is None


def test_ir_value_methods_in_static_graph() -> None:
    paddle.enable_static()
    try:
        with paddle.static.program_guard(paddle.static.Program()):
            total = paddle.sum(paddle.static.data("x", [2, 3], "float32"))
            check(assert_type(total.is_dense_tensor_type(), bool), bool)
            total.get_defining_op().name()
    finally:
        paddle.disable_static()


def test_strategy_properties_are_writable() -> None:
    from paddle.distributed import fleet

    strategy = fleet.DistributedStrategy()
    check(assert_type(strategy.recompute, bool), bool)
    strategy.recompute = True
    strategy.recompute_configs = {"checkpoints": ["block0"]}
    strategy.amp = True
    strategy.hybrid_configs = {"dp_degree": 1}


def test_local_fs_is_concrete() -> None:
    from paddle.distributed.fleet.utils import LocalFS

    check(assert_type(LocalFS().is_exist("."), bool), bool)


def test_weight_attr_takes_every_form() -> None:
    init = nn.initializer.XavierUniform()
    nn.Linear(2, 2, weight_attr=init, bias_attr=False)
    nn.Conv2D(1, 1, 3, weight_attr=paddle.ParamAttr(initializer=init), bias_attr=True)
    nn.Embedding(4, 2, weight_attr="table")
    nn.LayerNorm(2, weight_attr=paddle.regularizer.L2Decay(0.1))


def test_wrong_weight_attr_is_not_a_number() -> None:
    with pytest.raises(Exception):
        nn.Linear(2, 2, weight_attr=0.5)  # wrong


def test_dtype_objects_work_wherever_strings_do() -> None:
    x = paddle.ones([2, 2], dtype=paddle.float32)
    check(assert_type(paddle.cumsum(x, dtype=paddle.float64), paddle.Tensor), paddle.Tensor)
    check(assert_type(F.softmax(x, dtype=paddle.float64), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.tril_indices(2, 2, dtype=paddle.int32), paddle.Tensor), paddle.Tensor)
    check(assert_type(x.astype(np.dtype("int32")).astype(x.dtype), paddle.Tensor), paddle.Tensor)
    with paddle.amp.auto_cast(enable=False, dtype=paddle.bfloat16):
        pass


def test_builtin_types_as_dtype() -> None:
    check(assert_type(paddle.clip(paddle.ones([2]), min=0).astype(int), paddle.Tensor), paddle.Tensor)


def test_wrong_misspelt_dtype() -> None:
    with pytest.raises(Exception):
        paddle.zeros([2], dtype="flaot32")  # wrong


def test_nan_to_num() -> None:
    x = paddle.to_tensor([1.0, float("nan"), float("inf")])
    check(assert_type(paddle.nan_to_num(x, nan=0.0, posinf=1e3, neginf=None), paddle.Tensor), paddle.Tensor)
    check(assert_type(x.nan_to_num(), paddle.Tensor), paddle.Tensor)
    check(assert_type(x.nan_to_num_(nan=1.0), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.full_like(x, np.finfo(np.float32).max), paddle.Tensor), paddle.Tensor)


def test_wrong_nan_to_num_keyword() -> None:
    with pytest.raises(Exception):
        paddle.nan_to_num(paddle.ones([1]), pos_inf=1.0)  # wrong


def test_iterating_a_tensor_gives_tensors() -> None:
    lengths = [paddle.sum((row > -1).astype("int32"), axis=-1) for row in paddle.ones([2, 3, 4])]
    longest = max(length.max() for length in lengths)
    check(assert_type(longest, paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.zeros((3, longest - 2)), paddle.Tensor), paddle.Tensor)


def test_to_static_keeps_a_function_signature() -> None:
    @paddle.jit.to_static(full_graph=True)
    def scale(x: paddle.Tensor, factor: float = 2.0) -> paddle.Tensor:
        offset: float = 1.0
        return x * factor + offset

    check(assert_type(scale(paddle.ones([2]), factor=3.0), paddle.Tensor), paddle.Tensor)
    check(assert_type(scale.code, str), str)


def test_wrong_to_static_function_misses_an_argument() -> None:
    @paddle.jit.to_static(full_graph=True)
    def add(x: paddle.Tensor, y: paddle.Tensor) -> paddle.Tensor:
        return x + y

    with pytest.raises(Exception):
        add(paddle.ones([2]))  # wrong


def test_to_static_keeps_a_layer_type() -> None:
    class Head(nn.Layer):
        def forward(self, x: paddle.Tensor) -> paddle.Tensor:
            return x + 1

    head = paddle.jit.to_static(Head(), input_spec=[paddle.static.InputSpec([None, 3])], full_graph=True)
    check(assert_type(head, Head), Head)
    check(assert_type(head(paddle.ones([2, 3])), paddle.Tensor), paddle.Tensor)


def test_cond_returns_what_its_branches_return() -> None:
    x = paddle.ones([2])
    out = paddle.static.nn.cond(x.sum() > 0, lambda: x + 1, lambda: x - 1, return_names=["out"])
    check(assert_type(out, paddle.Tensor), paddle.Tensor)


def test_wrong_cond_branch_is_not_callable() -> None:
    x = paddle.ones([2])
    with pytest.raises(Exception):
        paddle.static.nn.cond(x.sum() > 0, x + 1, x - 1)  # wrong


def test_calling_a_layer_follows_forward() -> None:
    class Pair(nn.Layer):
        def forward(self, x: paddle.Tensor, *, twice: bool = False) -> tuple[paddle.Tensor, int]:
            return x, 2 if twice else 1

    check(assert_type(Pair()(paddle.ones([1]), twice=True), tuple[paddle.Tensor, int]), tuple[paddle.Tensor, int])
    check(assert_type(nn.Linear(2, 2)(paddle.ones([1, 2])), paddle.Tensor), paddle.Tensor)


def test_wrong_calling_a_layer_without_its_label() -> None:
    with pytest.raises(Exception):
        nn.CrossEntropyLoss()(paddle.ones([1, 2]))  # wrong


def test_layer_list_item_type_is_opt_in() -> None:
    heads: nn.LayerList[nn.Linear] = nn.LayerList([nn.Linear(2, 2) for _ in range(2)])
    for head in heads[1:]:
        check(assert_type(head, nn.Linear), nn.Linear)
    mixed = nn.LayerList([nn.Linear(2, 2)])
    mixed.append(nn.LayerList([nn.Tanh()]))
    mixed[1][0](paddle.ones([2]))


def test_default_bias_is_usable_without_a_none_check() -> None:
    dense, norm = nn.Linear(2, 2), nn.LayerNorm(2)
    for weight in (dense.bias, norm.weight, norm.bias):
        nn.initializer.Constant(0.0)(weight)
