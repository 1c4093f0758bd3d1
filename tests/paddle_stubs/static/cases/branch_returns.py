"""Returns that the sides of a tensor condition cannot join."""

import paddle
from paddle import Tensor
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_other_counts(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return x
    return x, x.sum()


@to_static(full_graph=True)
def fine_same_counts(x: Tensor):
    if x.sum() > 0:
        return x, x.max()
    return [x, x.sum()]


@to_static(full_graph=True)
def fine_other_counts_under_a_python_condition(x: Tensor, verbose: bool = True):
    if verbose:
        return x, x
    return x


@to_static(full_graph=True)
def breaks_none(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return x
    return None


@to_static(full_graph=True)
def fine_none_on_both_sides(x: Tensor):
    if x.sum() > 0:
        return
    x = x + 1


@to_static(full_graph=True)
def breaks_none_in_a_tuple(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return x, None
    return x, x


@to_static(full_graph=True)
def breaks_nested_lists(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return x, [x, x]
    return x, [x]


@to_static(full_graph=True)
def breaks_falls_off_the_end(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return x


@to_static(full_graph=True)
def breaks_elif_falls_off_the_end(x: Tensor):
    if x.sum() > 0:
        return x
    elif x.max() < 0:  # expect: branch-returns
        return -x


@to_static(full_graph=True)
def fine_chain_of_early_returns(x: Tensor):
    if x.sum() > 0:
        return x
    elif x.max() < -5:
        return -x
    if x.min() < 0:
        return x * 2
    return x * 3


@to_static(full_graph=True)
def breaks_strings(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return "same"
    return "same"


@to_static(full_graph=True)
def breaks_int_and_float(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return 1
    return 2.5


@to_static(full_graph=True)
def fine_two_ints(x: Tensor):
    if x.sum() > 0:
        return 1
    return 2


@to_static(full_graph=True)
def breaks_other_keys(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return {"a": x}
    return {"b": x}


@to_static(full_graph=True)
def fine_same_keys_in_another_order(x: Tensor):
    if x.sum() > 0:
        return {"a": x, "b": -x}
    return {"b": x, "a": -x}


@to_static(full_graph=True)
def breaks_declared_tuple_and_tensor(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        return x.topk(1)
    return x


@to_static(full_graph=True)
def fine_declared_tuple_and_tuple(x: Tensor):
    if x.sum() > 0:
        return x.topk(1)
    return x[:1], paddle.zeros([1], "int64")


@to_static(full_graph=True)
def breaks_return_in_else(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        x = x + 1
    else:
        return x
    return x * 2


@to_static(full_graph=True)
def fine_return_in_if(x: Tensor):
    if not x.sum() > 0:
        return x
    return (x + 1) * 2


@to_static(full_graph=True)
def breaks_return_in_a_nested_if(x: Tensor, flag: bool = True):
    if flag:
        if x.sum() > 0:  # expect: branch-returns
            return x
    return -x


@to_static(full_graph=True)
def fine_return_under_a_joined_condition(x: Tensor, flag: bool = True):
    if flag and x.sum() > 0:
        return x
    return -x


@to_static(full_graph=True)
def breaks_nested_if_returns_on_all_paths(x: Tensor):
    if x.sum() > 0:  # expect: branch-returns
        if x.max() > 1:
            return x
        return x * 3
    return -x


@to_static(full_graph=True)
def fine_nested_if_with_else(x: Tensor):
    if x.sum() > 0:
        if x.max() > 1:
            return x
        return x * 3
    else:
        return -x


@to_static(full_graph=True)
def breaks_return_in_a_with(x: Tensor):
    with paddle.no_grad():
        if x.sum() > 0:  # expect: branch-returns
            return x
        return -x


@to_static(full_graph=True)
def fine_return_in_a_with_and_else(x: Tensor):
    with paddle.no_grad():
        if x.sum() > 0:
            return x
        else:
            return -x


@to_static(full_graph=True)
def breaks_return_in_a_for(x: Tensor):
    for _ in range(3):
        if x.sum() > 0:  # expect: branch-returns
            return x
        x = x + 1
    return x


@to_static(full_graph=True)
def breaks_return_in_a_while(x: Tensor, flag: bool = True):
    while x.sum() < 10:  # expect: branch-returns
        x = x + 1
        if flag:
            return x
    return -x


@to_static(full_graph=True)
def fine_python_return_before(x: Tensor, flag: bool = False):
    if flag:
        return None
    if x.sum() > 0:
        return x
    return -x


@to_static(full_graph=True)
def fine_python_condition_on_both_sides(x: Tensor, flag: bool = True):
    if x.sum() > 0:
        if flag:
            return x, x
        return x
    else:
        if flag:
            return -x, x
        return -x


@to_static(full_graph=True)
def fine_python_modes_cover_the_rest(x: Tensor, mode: str = "a"):
    if x.sum() > 0:
        return x
    if mode == "a":
        return x + 1
    elif mode == "b":
        return x + 2
