"""Members, functions and type tests that work on eager tensors only."""

import math

import numpy as np

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_missing_property(x: Tensor):
    return x + 1 if x.is_leaf else x  # expect: eager-only


@to_static(full_graph=True)
def fine_shared_property(x: Tensor):
    return x + 1 if x.stop_gradient else x


@to_static(full_graph=True)
def breaks_missing_method(x: Tensor):
    return (x * 2).zero_()  # expect: eager-only


@to_static(full_graph=True)
def breaks_refusing_method(x: Tensor):
    return x.view([2, 1])  # expect: eager-only


@to_static(full_graph=True)
def fine_shared_methods(x: Tensor):
    return x.reshape([2, 1]).detach().cpu().contiguous()


@to_static(full_graph=True)
def breaks_assigned_member(x: Tensor):
    x.data = x + 1  # expect: eager-only
    return x


@to_static(full_graph=True)
def breaks_tolist(x: Tensor):
    return x.numpy().tolist()  # expect: eager-only


@to_static(full_graph=True)
def fine_numpy_is_dropped(x: Tensor):
    return x.numpy().sum() + x[0].item()


@to_static(full_graph=True)
def breaks_method_of_an_array(x: Tensor):
    return x.numpy().copy()  # expect: eager-only


@to_static(full_graph=True)
def breaks_size_is_called(x: Tensor):
    return x.size(0)  # expect: eager-only


@to_static(full_graph=True)
def fine_size_and_shape(x: Tensor):
    return x.size + x.shape[0]


@to_static(full_graph=True)
def breaks_place_is_asked(x: Tensor):
    return x if x.place.is_cpu_place() else -x  # expect: eager-only


@to_static(full_graph=True)
def fine_place_is_passed_on(x: Tensor):
    return paddle.to_tensor([1.0], place=x.place)


@to_static(full_graph=True)
def breaks_numpy_array(x: Tensor):
    return np.array(x)  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_asarray(x: Tensor):
    return np.asarray(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_concatenate(x: Tensor):
    return np.concatenate([x.numpy(), x.numpy()])  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_dot(x: Tensor):
    return np.dot(x.numpy(), x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_copy(x: Tensor):
    return np.copy(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_isnan(x: Tensor):
    return np.isnan(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_linalg_norm(x: Tensor):
    return np.linalg.norm(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_max(x: Tensor):
    return np.max(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_min(x: Tensor):
    return np.min(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_sort(x: Tensor):
    return np.sort(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_std(x: Tensor):
    return np.std(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_zeros_like(x: Tensor):
    return np.zeros_like(x.numpy())  # expect: eager-only


@to_static(full_graph=True)
def fine_numpy_passes_it_on(x: Tensor):
    return np.sum(x.numpy())


@to_static(full_graph=True)
def breaks_refusing_function(x: Tensor):
    return paddle.tolist(x)  # expect: eager-only


@to_static(full_graph=True)
def breaks_tensor_indexes_a_list(x: Tensor):
    return [x, -x][x.argmax()]  # expect: eager-only


@to_static(full_graph=True)
def fine_tensor_indexes_a_tensor(x: Tensor):
    return paddle.stack([x, -x])[x.argmax()]


@to_static(full_graph=True)
def breaks_math(x: Tensor):
    return math.floor(x[0])  # expect: eager-only


@to_static(full_graph=True)
def fine_math_of_a_dimension(x: Tensor):
    return x * math.sqrt(x.shape[0] * 2)


@to_static(full_graph=True)
def breaks_round(x: Tensor):
    return round(x[0].item())  # expect: eager-only


@to_static(full_graph=True)
def breaks_format(x: Tensor):
    return f"{x[0]:.2f}"  # expect: eager-only


@to_static(full_graph=True)
def fine_member_of_something_else(x: Tensor):
    return x * np.ones([2], "float32").tolist()[0]


@to_static(full_graph=True)
def fine_guarded_by_the_mode(x: Tensor):
    if paddle.in_dynamic_mode():
        assert x.is_leaf
    return x


@to_static(full_graph=True)
def fine_guarded_by_hasattr(x: Tensor):
    return -x if hasattr(x, "grad") and x.grad is not None else x


@to_static(full_graph=True)
def fine_guarded_by_try(x: Tensor):
    try:
        assert x.is_leaf
    except AttributeError:
        pass
    return x


@to_static(full_graph=True)
def fine_guarded_by_another_type(x: Tensor):
    if isinstance(x, np.ndarray):
        x = x.tolist()
    return x


@paddle.jit.not_to_static
def as_array(t):
    return t.numpy()  # expect: eager-only


@to_static(full_graph=True)
def breaks_numpy_in_an_unconverted_function(x: Tensor):
    return as_array(x)


@to_static(full_graph=True)
def breaks_in_place_result_dropped(x: Tensor):
    y = x * 2
    y.add_(x)  # expect: lost-in-place
    return y


@to_static(full_graph=True)
def breaks_in_place_function(x: Tensor):
    y = x * 2
    paddle.tanh_(y)  # expect: lost-in-place
    return y


@to_static(full_graph=True)
def breaks_in_place_activation(x: Tensor):
    y = x * 2
    F.relu_(y)  # expect: lost-in-place
    return y


@to_static(full_graph=True)
def fine_in_place_result_kept(x: Tensor):
    y = x * 2
    y = y.add_(x)
    return y


@to_static(full_graph=True)
def fine_item_assignment(x: Tensor):
    y = x * 2
    y[0] = 5
    y += 1
    return y


class breaks_in_place_on_a_buffer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", paddle.ones([2]))

    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        self.total.add_(x)  # expect: lost-in-place
        return self.total + 1


class fine_assign_to_a_buffer(nn.Layer):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", paddle.ones([2]))

    @to_static(full_graph=True)
    def forward(self, x: Tensor):
        paddle.assign(self.total.add(x), self.total)
        return self.total + 1


@to_static(full_graph=True)
def breaks_isinstance(x: Tensor):
    return x + 1 if isinstance(x, paddle.Tensor) else x  # expect: isinstance-tensor


@to_static(full_graph=True)
def fine_is_tensor(x: Tensor):
    return x + 1 if paddle.is_tensor(x) else x


@to_static(full_graph=True)
def breaks_isinstance_among_others(x: Tensor):
    return x + 1 if isinstance(x, (np.ndarray, Tensor)) else x  # expect: isinstance-tensor


@to_static(full_graph=True)
def breaks_isinstance_of_a_union(x: Tensor):
    return x + 1 if isinstance(x, Tensor | list) else x  # expect: isinstance-tensor


@to_static(full_graph=True)
def breaks_isinstance_of_variable(x: Tensor):
    return x + 1 if isinstance(x, paddle.static.Variable) else x  # expect: isinstance-tensor


@to_static(full_graph=True)
def breaks_type_is(x: Tensor):
    return x + 1 if type(x) is Tensor else x  # expect: isinstance-tensor


@to_static(full_graph=True)
def fine_isinstance_with_value(x: Tensor):
    return x + 1 if isinstance(x, (Tensor, paddle.pir.Value)) else x


@to_static(full_graph=True)
def fine_isinstance_or_value(x: Tensor):
    return x + 1 if isinstance(x, Tensor) or isinstance(x, paddle.pir.Value) else x


@to_static(full_graph=True)
def fine_isinstance_only_coerces(x: Tensor):
    if not isinstance(x, Tensor):
        x = paddle.to_tensor(x)
    return x


@to_static(full_graph=True)
def fine_isinstance_of_a_number(x: Tensor, gain: float = 2.0):
    return x if isinstance(gain, Tensor) else x * gain
