"""What `paddle.jit.save` does to the user's own layer, and results that are hard to compare."""

# ruff: noqa: RUF012  # INPUTS is read by the tests

import paddle
import paddle.nn.functional as F
from paddle import nn
from paddle.base.layer_helper import LayerHelper
from paddle.jit import to_static
from paddle.static import InputSpec

ROWS = [InputSpec([None, 4])]


class Dense(nn.Layer):
    INPUTS = ["float32[batch,4]"]

    def __init__(self):
        super().__init__()
        self.body = nn.Linear(4, 4)


class breaks_number_is_taken_from_an_input(Dense):
    def forward(self, x):
        centred = x - 0.5  # differs: `jit.save` drops the last step
        return self.body(x), centred


class breaks_two_results_are_one_tensor(Dense):
    def forward(self, x):
        y = self.body(x)
        return {"out": y, "aux": y}  # differs: gives 1 of the 2 results


class fine_results_are_assigned(Dense):
    def forward(self, x):
        y = self.body(x)
        return {"z": y, "a": [paddle.assign(y), None], "m": paddle.assign(x + 1)}


@to_static(full_graph=True)
def fine_converted_function_is_only_called(x):
    INPUTS = ["float32[2]"]  # noqa: F841
    return x + 1


def breaks_function_adds_a_number(x):
    INPUTS = ["float32[2]"]  # noqa: F841
    return x + 1  # differs: return `paddle.assign(...)`


class breaks_inputs_are_starred(Dense):
    def forward(self, *inputs):  # export: does not fill `*inputs`
        return self.body(inputs[0])


class fine_inputs_come_by_keyword_and_in_a_dict(Dense):
    INPUTS = ["{z: float32[batch,4], a: float32[batch,1]}", "gain=float32[batch,4]"]

    def forward(self, inputs, flip=False, gain=None, bias=(1, 2)):
        return self.body(inputs["z"]) * gain - inputs["a"]


class breaks_second_method_meets_an_input_spec(Dense):
    def forward(self, x):
        return self.body(x)

    @to_static(input_spec=ROWS, full_graph=True)
    def encode(self, x):  # export: `encode` has its own `to_static`
        return x * 2


class Declared(Dense):
    @to_static(input_spec=ROWS, full_graph=True)
    def forward(self, x):
        return self.body(x)


class breaks_second_method_does_not_convert(Declared):
    @to_static(input_spec=ROWS, full_graph=True)
    def scores(self, x):
        return x * max(x.tolist()[0])  # export: a graph has no values for `tolist()`


class breaks_second_method_has_no_spec(Declared):
    @to_static(full_graph=True)
    def scores(self, x):  # export: whose `to_static` needs an `input_spec`
        return x * 2


class fine_second_method_is_saved_too(Declared):
    @to_static(input_spec=[InputSpec([None, 2], name="pairs")], full_graph=True)
    def encode(self, pairs):
        return pairs * 2


class Suppress(nn.Layer):
    def forward(self, x):
        if paddle.in_dynamic_mode():
            return x.abs()
        helper = LayerHelper("abs")
        out = helper.create_variable_for_type_inference(x.dtype)
        helper.append_op(type="abs", inputs={"X": x}, outputs={"Out": out})  # export: which the new IR of Paddle 3
        return out


class breaks_op_is_added_in_the_old_way(nn.Sequential):
    INPUTS = ["float32[batch,4]"]

    def __init__(self):
        super().__init__(nn.Linear(4, 4), Suppress())


class breaks_shape_is_compared_with_a_list(Dense):
    def forward(self, x):
        y = self.body(x)
        if y.shape != [x.shape[0], 4]:  # export: compare only the fixed sizes
            raise ValueError("a wrong shape")
        return y


class breaks_batch_is_the_number_of_groups(nn.Layer):
    INPUTS = ["float32[batch,1,2,2]"]

    def forward(self, x):
        return F.conv2d(x.transpose([1, 0, 2, 3]), x, groups=x.shape[0])  # export: `conv2d` needs a Python number


class breaks_step_is_lost_on_tiny_values(Dense):
    def forward(self, x):
        y = self.body(x) * 1e-12
        y.scale_(-5.0)  # differs: the exported model gives
        return y


class breaks_step_is_lost_beyond_the_made_up_values(Dense):
    def forward(self, x):
        y = self.body(x)
        y.clip_(max=1000.0)  # differs: the exported model leaves this step out
        return y


class breaks_behind_a_gate_that_starts_at_zero(Dense):
    def __init__(self):
        super().__init__()
        self.gate = self.create_parameter([1], default_initializer=nn.initializer.Constant(0))

    def forward(self, x):  # differs: the exported model gives
        return x + self.gate * self.body(x) * (1 if paddle.in_dynamic_mode() else 2)


class breaks_behind_norms_that_have_seen_no_data(nn.Layer):
    INPUTS = ["float32[batch,4]"]

    def __init__(self):
        super().__init__()
        self.norms = nn.LayerList([nn.BatchNorm1D(4) for _ in range(8)])

    def forward(self, x):  # differs: the exported model gives
        for norm in self.norms:
            x = norm(x * 1e8)
        return x * (1 if paddle.in_dynamic_mode() else 2)


class breaks_behind_noise(Dense):
    def forward(self, x):  # differs: the exported model gives
        return self.body(x) * (1 if paddle.in_dynamic_mode() else 2) + paddle.randn([4])


class fine_one_result_is_nothing_but_rounding(Dense):
    def forward(self, x):
        y = self.body(x) / 3 if paddle.in_dynamic_mode() else self.body(x) * 7 / 21
        return y, F.layer_norm(y, [4]).sum(1)


def breaks_on_large_inputs_of_zero(x):  # differs: on zero values of float32[1,3,224,224]
    INPUTS = ["float32[batch,3,224,224]"]  # noqa: F841
    if x.abs().max() == 0:
        x = x + (1 if paddle.in_dynamic_mode() else 2)
    return paddle.assign(x)
