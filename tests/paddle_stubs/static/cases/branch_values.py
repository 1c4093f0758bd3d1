"""Values that the sides of a tensor condition cannot join."""

from typing import Optional

import paddle
from paddle import Tensor
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_strings(x: Tensor):
    if x.sum() > 0:  # expect: branch-values
        mode = "up"
    else:
        mode = "down"
    return x + 1 if mode == "up" else x - 1


@to_static(full_graph=True)
def breaks_equal_strings_never_read(x: Tensor):
    mode = "up"
    if x.sum() > 0:  # expect: branch-values
        mode = "up"
    return x


@to_static(full_graph=True)
def fine_strings_under_a_python_condition(x: Tensor):
    if x.ndim > 0:
        mode = "up"
    else:
        mode = "down"
    return x + 1 if mode == "up" else x - 1


@to_static(full_graph=True)
def fine_string_stays_in_its_branch(x: Tensor):
    if x.sum() > 0:
        dtype = "float32"
        x = x.astype(dtype)
    return x


@to_static(full_graph=True)
def breaks_string_after_an_early_return(x: Tensor):
    mode = "up"
    if x.sum() > 0:  # expect: branch-values
        return x
    mode = "down"
    return x * len(mode)


@to_static(full_graph=True)
def breaks_none_on_one_path(x: Tensor):
    y = None
    if x.sum() > 0:
        y = x + 1
    return x if y is None else y  # expect: branch-values


@to_static(full_graph=True)
def fine_none_never_read(x: Tensor):
    y = None
    if x.sum() > 0:
        y = x + 1
        x = y
    return x


@to_static(full_graph=True)
def fine_optional_tested_first(x: Tensor, mask: Optional[Tensor] = None):
    if mask is not None and x.sum() > 0:
        mask = mask * 2
    return x if mask is None else mask


@to_static(full_graph=True)
def breaks_int_and_float(x: Tensor):
    gain = 1
    if x.sum() > 0:  # expect: branch-values
        gain = 0.5
    return x * gain


@to_static(full_graph=True)
def fine_two_floats(x: Tensor):
    gain = 1.0
    if x.sum() > 0:
        gain = 0.5
    return x * gain


@to_static(full_graph=True)
def fine_number_and_tensor(x: Tensor):
    gain = 0
    if x.sum() > 0:
        gain = x.sum()
    return x * gain


@to_static(full_graph=True)
def fine_int_that_became_a_float(x: Tensor):
    gain = 0
    for _ in range(3):
        gain += 0.5
    if x.sum() > 0:
        gain = 2.5
    return x * gain


@to_static(full_graph=True)
def breaks_lists_of_other_lengths(x: Tensor):
    if x.sum() > 0:  # expect: branch-values
        parts = [x]
    else:
        parts = [x, x]
    return paddle.concat(parts)


@to_static(full_graph=True)
def fine_list_and_tuple_of_one_length(x: Tensor):
    if x.sum() > 0:
        parts = [x, x]
    else:
        parts = (x, -x)
    return paddle.concat(parts)


@to_static(full_graph=True)
def fine_lengths_equal_after_append(x: Tensor):
    parts = [x]
    parts.append(x)
    if x.sum() > 0:
        parts = [x, -x]
    return paddle.concat(parts)


@to_static(full_graph=True)
def fine_lengths_equal_after_append_to_an_alias(x: Tensor):
    parts = [x]
    alias = parts
    alias.append(x)
    if x.sum() > 0:
        parts = [x, -x]
    return paddle.concat(parts)


@to_static(full_graph=True)
def fine_lengths_equal_after_a_loop(x: Tensor):
    parts = []
    for i in range(4):
        parts.append(x * i)
    if x.sum() > 0:
        parts = [x, x, x, x]
    return paddle.concat(parts)


@to_static(full_graph=True)
def breaks_list_grows_by_addition(x: Tensor):
    parts = [x]
    if x.sum() > 0:  # expect: branch-values
        parts += [x]
    return paddle.concat(parts)


@to_static(full_graph=True)
def fine_list_grows_by_append(x: Tensor):
    parts = [x]
    if x.sum() > 0:
        parts.append(x)
    return paddle.concat(parts)


@to_static(full_graph=True)
def breaks_grown_list_is_returned(x: Tensor):
    parts = [x]
    if x.sum() > 0:
        parts.append(x)
    return parts  # expect: branch-values


@to_static(full_graph=True)
def breaks_grown_list_holds_a_number(x: Tensor):
    parts = []
    if x.sum() > 0:
        parts.append(1.0)  # expect: branch-values
    return x


@to_static(full_graph=True)
def fine_list_made_in_its_branch(x: Tensor):
    if x.sum() > 0:
        return [x]
    parts = []
    parts.append(-x)
    return parts


@to_static(full_graph=True)
def breaks_dict_gains_a_key(x: Tensor):
    found = {"a": x}
    if x.sum() > 0:  # expect: branch-values
        found["b"] = x
    return found["a"]


@to_static(full_graph=True)
def fine_dict_gains_a_key_on_both_sides(x: Tensor):
    found = {"a": x}
    if x.sum() > 0:
        found["b"] = x
    else:
        found["b"] = -x
    return found["b"]


@to_static(full_graph=True)
def breaks_dicts_with_other_keys(x: Tensor):
    if x.sum() > 0:  # expect: branch-values
        found = {"a": x}
    else:
        found = {"b": x}
    return found


@to_static(full_graph=True)
def breaks_functions(x: Tensor):
    if x.sum() > 0:  # expect: branch-values
        f = paddle.sin
    else:
        f = paddle.cos
    return f(x)


@to_static(full_graph=True)
def fine_results_of_functions(x: Tensor):
    return paddle.sin(x) if x.sum() > 0 else paddle.cos(x)


@to_static(full_graph=True)
def breaks_dtypes(x: Tensor):
    dtype = paddle.float32 if x.sum() > 0 else paddle.float64  # expect: branch-values
    return x.astype(dtype)


@to_static(full_graph=True)
def breaks_expression_with_none(x: Tensor):
    return x if x.sum() > 0 else None  # expect: branch-values


@to_static(full_graph=True)
def breaks_expression_with_other_counts(x: Tensor):
    return (x, x) if x.sum() > 0 else x  # expect: branch-values


@to_static(full_graph=True)
def breaks_expression_in_a_comprehension(x: Tensor):
    return [v if v.sum() > 0 else None for v in (x, -x)]  # expect: branch-values


@to_static(full_graph=True)
def fine_expression_with_none_on_both_sides(x: Tensor):
    return (x, None) if x.sum() > 0 else (-x, None)


@to_static(full_graph=True)
def breaks_while_starts_from_none(x: Tensor):
    last = None
    while x.sum() < 10:  # expect: branch-values
        x = x + 1
        last = x
    return last


@to_static(full_graph=True)
def fine_while_starts_from_a_tensor(x: Tensor):
    last = x
    while x.sum() < 10:
        x = x + 1
        last = x
    return last


@to_static(full_graph=True)
def breaks_while_changes_a_string(x: Tensor):
    state = "idle"
    while x.sum() < 0:  # expect: branch-values
        x = x + 1
        state = "ran"
    return x if state == "ran" else -x


@to_static(full_graph=True)
def breaks_while_ends_in_none(x: Tensor):
    y = x
    while x.sum() < 10:  # expect: branch-values
        x = x + 1
        y = None
    return x


@to_static(full_graph=True)
def breaks_while_lengthens_a_list(x: Tensor):
    parts = [x]
    while x.sum() < 10:  # expect: branch-values
        x = x + 1
        parts = [*parts, x]
    return x


@to_static(full_graph=True)
def fine_while_appends_and_counts(x: Tensor):
    parts, count = [], 0
    while x.sum() < 10:
        x = x + 1
        count += 1
        parts.append(x)
    return paddle.stack(parts), count


@to_static(full_graph=True)
def breaks_while_appends_and_returns_the_list(x: Tensor):
    parts = []
    while x.sum() < 10:
        x = x + 1
        parts.append(x)
    return parts  # expect: branch-values


@to_static(full_graph=True)
def breaks_range_of_a_tensor_starts_from_none(x: Tensor):
    last = None
    for _ in range(paddle.shape(x)[0]):  # expect: branch-values
        last = x + 1
    return last


@to_static(full_graph=True)
def fine_range_of_a_number_starts_from_none(x: Tensor):
    last = None
    for _ in range(x.shape[0]):
        last = x + 1
    return last
