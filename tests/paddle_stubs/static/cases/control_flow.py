"""Raising, leaving loops, and tests of a tensor that Paddle does not convert."""

import paddle
from paddle import Tensor
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_raise(x: Tensor):
    if x.sum() > 100:
        raise ValueError("too large")  # expect: branch-raises
    return x


@to_static(full_graph=True)
def fine_assert(x: Tensor):
    assert x.sum() <= 100, "too large"
    return x


@to_static(full_graph=True)
def breaks_raise_after_an_early_return(x: Tensor):
    if x.sum() > 0:
        return x
    raise ValueError("not positive")  # expect: branch-raises


@to_static(full_graph=True)
def fine_raise_under_a_python_condition(x: Tensor, flag: bool = False):
    if x.sum() > 0:
        if flag:
            raise ValueError("flag")
        x = x + 1
    return x


@to_static(full_graph=True)
def breaks_break_from_a_for(x: Tensor):
    for _ in range(3):
        if x.sum() > 0:
            break  # expect: loop-exit
        x = x + 1
    return x


@to_static(full_graph=True)
def fine_break_from_a_range_of_a_tensor(x: Tensor):
    for _ in range(paddle.to_tensor(3)):
        if x.sum() > 0:
            break
        x = x + 1
    return x


@to_static(full_graph=True)
def fine_break_under_a_python_condition(x: Tensor):
    for i in range(3):
        if i == 1:
            break
        x = x + 1
    return x


@to_static(full_graph=True)
def breaks_break_from_while_true(x: Tensor):
    while True:
        x = x + 1
        if x.max() > 3:
            break  # expect: loop-exit
    return x


@to_static(full_graph=True)
def fine_break_from_a_while_on_a_tensor(x: Tensor):
    while x.sum() < 10:
        x = x + 1
        if x.max() > 3:
            break
    return x


@to_static(full_graph=True)
def breaks_flag_turns_into_a_tensor(x: Tensor):
    done = False
    while not done:  # expect: loop-exit
        x = x + 1
        done = x.sum() > 5
    return x


@to_static(full_graph=True)
def fine_flag_starts_as_a_tensor(x: Tensor):
    done = paddle.to_tensor(False)
    while not done:
        x = x + 1
        done = x.sum() > 5
    return x


@to_static(full_graph=True)
def breaks_chained_comparison(x: Tensor):
    return x if 0 < x.sum() < 10 else -x  # expect: tensor-truth


@to_static(full_graph=True)
def fine_two_comparisons(x: Tensor):
    return x if x.sum() > 0 and x.sum() < 10 else -x


@to_static(full_graph=True)
def fine_chained_comparison_of_numbers(x: Tensor):
    return x if 0 < x.ndim < 10 else -x


@to_static(full_graph=True)
def breaks_filter(x: Tensor):
    return [v for v in (x, -x) if v.sum() > 0]  # expect: tensor-truth


@to_static(full_graph=True)
def fine_python_filter(x: Tensor):
    return [v for v in (x, None) if v is not None]


@to_static(full_graph=True)
def breaks_builtin_max(x: Tensor):
    return max(x[0], x[1])  # expect: tensor-truth


@to_static(full_graph=True)
def fine_maximum(x: Tensor):
    return paddle.maximum(x[0], x[1]) * max(x.shape)


@to_static(full_graph=True)
def breaks_builtin_any(x: Tensor):
    return x if any(v.sum() > 0 for v in (x, x)) else -x  # expect: tensor-truth


@to_static(full_graph=True)
def fine_tensor_any(x: Tensor):
    return x if paddle.any(x > 0) else -x


@to_static(full_graph=True)
def breaks_membership(x: Tensor):
    return x if x[0] in [1, 2] else -x  # expect: tensor-truth


@paddle.jit.not_to_static
def unconverted(t):
    return t if t.sum() > 0 else -t  # expect: tensor-truth


@to_static(full_graph=True)
def breaks_condition_in_an_unconverted_function(x: Tensor):
    return unconverted(x)


def converted(t):
    return t if t.sum() > 0 else -t


@to_static(full_graph=True)
def fine_condition_in_a_converted_function(x: Tensor):
    return converted(x)


def signs(t):
    yield t if t.sum() > 0 else -t  # expect: tensor-truth


@to_static(full_graph=True)
def breaks_condition_in_a_generator(x: Tensor):
    return list(signs(x))
