"""State and parameters of layers. A case with `calls = 2` is called twice."""

import paddle
from paddle import nn
from paddle.jit import to_static
from paddle.static import InputSpec

ANY = [InputSpec([None])]
TWO = [InputSpec([2])]


class breaks_counter(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.step = 0

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        self.step += 1  # expect: frozen-state
        return x * self.step


class breaks_counter_read_first(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.step = 0

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        y = x * self.step
        self.step = self.step + 1  # expect: frozen-state
        return y


class fine_counter_that_is_only_shown(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.step = 0

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        self.step += 1
        print(self.step)
        return x


class fine_counter_that_starts_anew(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.step = 0

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        self.step = 0
        self.step += 1
        return x * self.step


class breaks_sum_that_starts_as_none(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.total = None

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        if self.total is None:
            self.total = x  # expect: frozen-state
        else:
            self.total = self.total + x
        return self.total


class breaks_history(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.seen = []

    @to_static(full_graph=True)
    def forward(self, x):
        self.seen.append(x)  # expect: frozen-state
        return paddle.concat(self.seen)


class fine_list_that_is_emptied(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.seen = []

    @to_static(full_graph=True)
    def forward(self, x):
        self.seen.append(x)
        y = paddle.concat(self.seen)
        self.seen = []
        return y


class fine_cache(nn.Layer):
    calls = 2

    def __init__(self):
        super().__init__()
        self.table = None

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        if self.table is None:
            self.table = paddle.ones([2])
        return x + self.table


class breaks_layer_built_in_the_call(nn.Layer):
    def __init__(self):
        super().__init__()
        self.width = 2

    @to_static(input_spec=TWO, full_graph=True)
    def forward(self, x):
        return nn.Linear(2, self.width)(x)  # expect: stray-parameter


class fine_layer_without_weights_built_in_the_call(nn.Layer):
    def __init__(self):
        super().__init__()
        self.width = 2

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        return nn.ReLU()(x)


class fine_plain_list_until_it_is_saved(nn.Layer):
    def __init__(self):
        super().__init__()
        self.parts = [nn.PReLU()]

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        return self.parts[0](x)


class fine_flag_from_the_constructor(nn.Layer):
    def __init__(self):
        super().__init__()
        self.deploy = True

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        return x if self.deploy else x.tolist()


class breaks_expert_by_item(nn.Layer):
    def __init__(self):
        super().__init__()
        self.experts = nn.LayerList([nn.ReLU(), nn.Tanh()])

    @to_static(input_spec=ANY, full_graph=True)
    def forward(self, x):
        return self.experts[x.argmax().item()](x)  # expect: eager-only


class Square(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, value):
        ctx.value = value  # expect: eager-only
        return value * value

    @staticmethod
    def backward(ctx, grad):
        return 2 * grad * ctx.value


@to_static(input_spec=ANY, full_graph=True)
def breaks_tensor_on_a_context(x):
    return Square.apply(x)


@to_static(input_spec=ANY, full_graph=True)
def breaks_program_guard(x):
    with paddle.static.program_guard(paddle.static.Program()):  # expect: eager-only
        large = x > 0.5
    return large.astype("float32")


class Scaled(nn.Layer):
    def __init__(self):
        super().__init__()
        self.gains = [self.create_parameter([2])]

    def forward(self, x):
        return x * self.gains[0]  # expect: stray-parameter


def breaks_parameter_in_a_plain_list(x):
    if paddle.jit.dy2static.program_translator.ProgramTranslator().enable_to_static:
        paddle.jit.save(Scaled(), "saved", input_spec=TWO)
    return x
