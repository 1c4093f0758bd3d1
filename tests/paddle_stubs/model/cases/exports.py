"""Programs that run eagerly. Exported, `fine_*` give the same results and `breaks_*` do not."""

# ruff: noqa: F841, RUF012  # INPUTS is read by the tests

import collections
import dataclasses
import functools
import math
import random
import sys

import numpy as np

import paddle
import paddle.nn.functional as F
from paddle import nn
from paddle.jit import to_static
from paddle.static import InputSpec


class fine_spec_is_declared(nn.Layer):
    INPUTS = []

    def __init__(self):
        super().__init__()
        self.dense = nn.Linear(4, 2)

    @to_static(input_spec=[{"x": InputSpec([None, 4])}, InputSpec([None], "int64"), True])
    def forward(self, inputs, offset, scaled):
        print("a user's print, in any script: 尺寸", file=sys.stderr)
        return self.dense(inputs["x"]) + offset.astype("float32")[:, None]


def doubled(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs) * 2

    return wrapper


class fine_decorators_and_hooks(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.dense = nn.utils.weight_norm(nn.Linear(4, 4))
        self.register_forward_post_hook(lambda layer, inputs, output: output + 1)

    @paddle.no_grad()
    @doubled
    def forward(self, x):
        return self.dense(x)


Pair = collections.namedtuple("Pair", "first second")


def fine_outputs_hold_constants(x):
    INPUTS = ["float32[?,4]"]
    return Pair(x * 2, x * 3), x, 3, "name", x.shape[0], (x * 4).numpy()


def fine_result_is_no_tensor(x):
    INPUTS = ["float32[2]"]
    return x.ndim


SHARED = nn.Sequential(nn.Linear(4, 4), nn.BatchNorm1D(4))
OFFSET = paddle.ones([4])


def fine_function_uses_the_layers_of_its_module(x):
    INPUTS = ["float32[?,4]"]
    return SHARED(x) + OFFSET


@functools.cache
def ramp(size):
    return paddle.arange(size, dtype="float32")


class fine_tables_are_cached(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.tables, self.calls = {}, 0

    def forward(self, x):
        self.calls += 1
        if "ones" not in self.tables:
            self.tables["ones"] = paddle.ones([4])
        return x + self.tables["ones"] + ramp(4)


class breaks_update_of_a_buffer_is_not_saved(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.register_buffer("steps", paddle.zeros([1]))

    def forward(self, x):
        self.steps += 1  # differs: saving drops the update of the buffer `steps`
        return x * self.steps


def fine_draws_random_numbers(x):
    INPUTS = ["float32[?,4]"]
    return x + paddle.randn(paddle.shape(x)) + np.random.rand(), paddle.multinomial(F.softmax(x))


def fine_draws_from_numpy_twice_when_converted(x):
    INPUTS = ["float32[?,4]"]
    return x * paddle.to_tensor(np.random.randn(4).astype("float32"))


def fine_flips_a_coin(x):
    INPUTS = ["float32[?,4]"]
    return -x if random.random() < 0.5 else x


def fine_changes_its_argument(x):
    INPUTS = ["float32[?,4]"]
    y = x * 1
    y[:, 0] = 0
    x += 1
    return x + y


def fine_takes_a_gradient(x):
    INPUTS = ["float32[?,4]"]
    x.stop_gradient = False
    return paddle.grad(paddle.tanh(x).sum(), x)[0]


class Gate(nn.Layer):
    def forward(self, x):
        y = x * 1
        y.clip_(min=0)  # differs: first in `gate` (Gate); a graph does not do `clip_` in place
        return y


class breaks_in_place_op_is_lost_on_negative_values(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.before, self.gate, self.after = nn.Identity(), Gate(), nn.Linear(4, 2)

    def forward(self, x):
        return self.after(self.gate(self.before(x)))


class Schedule(nn.Layer):
    steps = 0

    def forward(self, x):
        self.steps += 1  # differs: on a second call, first in `schedule` (Schedule); `steps` changes eagerly
        return x / self.steps


class breaks_counter_is_frozen(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.dense, self.schedule = nn.Linear(4, 4), Schedule()

    def forward(self, x):
        return self.schedule(self.dense(x))


HISTORY = []


def breaks_global_list_is_frozen(x):  # differs: the model keeps state in Python
    INPUTS = ["float32[?,4]"]
    HISTORY.append(1)
    return x * sum(HISTORY)


class breaks_difference_comes_before_a_sublayer(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(4, 4), nn.Linear(4, 4)

    def forward(self, x):
        if x.sum() > 0:
            x = self.first(x)
        x = x + 1 if paddle.in_dynamic_mode() else x
        return self.second(x)  # differs: first in the input of `second` (Linear)


@paddle.jit.not_to_static
def rows(x):
    return x.shape[0] if x.shape[0] > 0 else 2


def breaks_size_is_baked_in(x):  # differs: it agrees on float32[2,4], so a size is baked in
    INPUTS = ["float32[?,4]"]
    return x.sum(0) / rows(x)


def breaks_reshape_is_baked_in(x):
    INPUTS = ["float32[?,4]"]
    y = x + 1
    y = y.reshape([rows(x), 4])  # export: the exported model fails on float32[3,4]
    return y * 2


class breaks_layers_are_in_a_plain_list(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.stages = [nn.Linear(4, 4)]

    def forward(self, x):  # export: keep it in an `nn.LayerList`
        return self.stages[0](x)


class breaks_layer_uses_a_global_tensor(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def forward(self, x):  # export: a tensor of shape [4] is used and not held
        return x + OFFSET


class Result:
    def __init__(self, logits):
        self.logits = logits


def breaks_result_hides_its_tensors(x):  # export: tensors in a `Result`
    INPUTS = ["float32[?,4]"]
    return Result(x * 2)


@dataclasses.dataclass
class Output:
    logits: paddle.Tensor


def fine_dataclass_stays_inside(x):
    INPUTS = ["float32[?,4]"]
    return Output(x * 2).logits


@to_static(input_spec=[InputSpec([-1])], full_graph=True)
def breaks_on_the_axis_that_its_own_spec_leaves_open(x):
    INPUTS = ["float32[2]"]
    return x / math.sqrt(x.shape[0])  # export: Python needs a number here


class Postprocess(nn.Layer):
    def forward(self, x):
        order = np.argsort(x.numpy(), axis=1)  # export: in `post` (Postprocess), does not convert: NumPy
        return paddle.to_tensor(order)


class breaks_numpy_in_a_sublayer(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.post = Postprocess()

    def forward(self, x):
        return self.post(x)


def breaks_comprehension_over_a_dynamic_axis(x):
    INPUTS = ["float32[?,4]"]
    return paddle.stack([row.sum() for row in x])  # export: conversion never ends


def breaks_sides_return_different_counts(x):
    INPUTS = ["float32[?,4]"]
    if x.sum() > 0:  # export: the sides of a tensor condition
        return x
    return x, x


def breaks_name_is_bound_on_one_side(x):  # export: a name is bound on only some paths
    INPUTS = ["float32[?,4]"]
    if x.sum() > 0:
        y = x + 1
    return y


class breaks_second_call(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.seen = None

    def forward(self, x):
        self.seen = x if self.seen is None else paddle.concat([self.seen, x], axis=1)
        return self.seen + x  # shape: the first call works, and this is the second


def breaks_input_is_idle(x, mask):  # export: no result depends on tensor 2 (bool[?,4]) of the inputs
    INPUTS = ["float32[?,4]", "bool[?,4]"]
    return x * 2


def fine_reads_only_the_shape(x):
    INPUTS = ["float32[2]"]
    return paddle.ones(x.shape)


def fine_large_pictures(x):
    INPUTS = ["float32[?,3,224,224]"]
    return x.mean([2, 3], keepdim=True).squeeze([2, 3])


def breaks_on_the_negative_pixels_of_large_pictures(x):
    INPUTS = ["float32[?,3,224,224]"]
    y = x * 1
    y.abs_()  # differs: on mixed values
    return y


def breaks_only_where_an_element_is_zero(x):
    INPUTS = ["float32[?,4]"]
    y = x * 1
    y.masked_fill_(x == 0, 1.0)  # differs: on zero values
    return y


def breaks_by_leaving(x):
    INPUTS = ["float32[?,4]"]
    sys.exit(0)  # error: it calls `sys.exit(0)`
