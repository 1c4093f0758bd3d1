"""The ways in which code gets converted, and what it reaches from there."""

import functools

import paddle
import paddle.jit as J
from paddle import Tensor, nn
from paddle.jit import to_static


def by_call(x: Tensor):
    return x.tolist()  # expect: eager-only


breaks_by_call = paddle.jit.to_static(by_call, full_graph=True)


def by_keyword(x: Tensor):
    return x.tolist()  # expect: eager-only


breaks_by_keyword_under_an_alias = J.to_static(function=by_keyword, full_graph=True)


convert = to_static(full_graph=True)


@convert
def breaks_by_a_saved_decorator(x: Tensor):
    return x.tolist()  # expect: eager-only


@functools.partial(to_static, full_graph=True)
def breaks_by_partial(x: Tensor):
    return x.tolist()  # expect: eager-only


OPTIONS = {"full_graph": True}


@to_static(**OPTIONS)
def breaks_by_unpacked_options(x: Tensor):
    return x.tolist()  # expect: eager-only


@to_static(input_spec=[paddle.static.InputSpec([2])], full_graph=True)
def breaks_tensor_by_input_spec(x):
    return x.tolist()  # expect: eager-only


@to_static(full_graph=False)
def fine_without_full_graph(x: Tensor):
    return x + 1 if x.is_leaf else x


def fine_never_converted(x: Tensor):
    return x.tolist()


def inner(t):
    return t.tolist()  # expect: eager-only


def outer(t):
    return inner(t=t + 1)


@to_static(full_graph=True)
def breaks_helper_of_a_helper(x: Tensor):
    return outer(x)


def maybe_list(t, as_list=False):
    return t.tolist() if as_list else t


@to_static(full_graph=True)
def fine_helper_with_a_constant_flag(x: Tensor):
    return maybe_list(x)


def countdown(t, n):
    return t if n == 0 else countdown(t + 1, n - 1)


@to_static(full_graph=True)
def fine_recursion(x: Tensor):
    return countdown(x, 2)


class Whole(nn.Layer):
    def forward(self, x: Tensor):
        return self.step(x)

    def step(self, x):
        return x.tolist()  # expect: eager-only

    def describe(self, x: Tensor):
        return x.tolist()


def breaks_whole_layer(x):
    net = Whole()
    net = to_static(net, full_graph=True)
    return net(x)


class Saved(nn.Layer):
    def forward(self, x: Tensor):
        return x.view([2, 1])  # expect: eager-only


def breaks_saved_layer(x):
    if paddle.jit.dy2static.program_translator.ProgramTranslator().enable_to_static:
        paddle.jit.save(Saved(), "saved", input_spec=[x])
    return x


class Base(nn.Layer):
    def forward(self, x: Tensor):
        return self.head(x)

    def head(self, x):
        return x


class Derived(Base):
    def forward(self, x):
        return super().forward(x)

    def head(self, x):
        return x.tolist()  # expect: eager-only


def breaks_inherited_forward(x):
    return to_static(Derived(), full_graph=True)(x)


def fine_base_alone(x):
    return to_static(Base(), full_graph=True)(x)


class InSequence(nn.Layer):
    def forward(self, x):
        return x.tolist()  # expect: eager-only


class breaks_sublayer_in_a_sequential(nn.Layer):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.ReLU(), InSequence())

    @to_static(full_graph=True)
    def forward(self, x):
        return self.body(x)


class InList(nn.Layer):
    def forward(self, x: Tensor):
        return x.view([2])  # expect: eager-only


class breaks_sublayer_in_a_list(nn.Layer):
    def __init__(self):
        super().__init__()
        self.blocks = nn.LayerList([InList() for _ in range(2)])

    @to_static(full_graph=True)
    def forward(self, x):
        for block in self.blocks:
            x = block(x)
        return x


class breaks_result_of_a_sublayer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.act = nn.Tanh()

    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        return x if self.act(eval("x")).sum() > 0 else None  # expect: branch-values


class breaks_annotated_attribute(nn.Layer):
    def __init__(self):
        super().__init__()
        self.limit: Tensor = eval("paddle.ones([])")

    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        return x if self.limit > 0 else None  # expect: branch-values


class fine_python_attributes(nn.Layer):
    def __init__(self):
        super().__init__()
        self.limit: float = 1.0

    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        return x if self.limit > 0 and self.training else None


class breaks_forward_converted_in_init(nn.Layer):
    def __init__(self):
        super().__init__()
        self.forward = to_static(self.forward, full_graph=True)

    def forward(self, x: Tensor):
        return x.tolist()  # expect: eager-only
