"""The size of a dynamic axis is a tensor, and that of a fixed one an int."""

import math

import numpy as np

import paddle
from paddle.jit import to_static
from paddle.static import InputSpec

ANY = [InputSpec([None])]
TWO = [InputSpec([2])]


@to_static(input_spec=ANY, full_graph=True)
def breaks_math(x):
    return x / math.sqrt(x.shape[0])  # expect: eager-only


@to_static(input_spec=TWO, full_graph=True)
def fine_math_of_a_fixed_axis(x):
    return x * math.ceil(x.shape[0] / 3)


@to_static(input_spec=ANY, full_graph=True)
def fine_arithmetic(x):
    return x * (len(x) + 1) * math.prod(x.shape) * np.prod(x.shape)


@to_static(input_spec=ANY, full_graph=True)
def breaks_numpy_range(x):
    return paddle.to_tensor(np.arange(len(x)))  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def breaks_numpy_shape(x):
    return np.zeros(x.shape)  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def breaks_min(x):
    return x[: min(x.shape[0], 8)]  # expect: tensor-truth


@to_static(input_spec=ANY, full_graph=True)
def breaks_shapes_compared(x):
    return x if x.shape == [2] else -x  # expect: tensor-truth


@to_static(input_spec=ANY, full_graph=True)
def fine_ranks_compared(x):
    return x if x.shape != [] else -x


@to_static(input_spec=ANY, full_graph=True)
def breaks_none_for_an_empty_batch(x):
    if x.shape[0] == 0:  # expect: branch-returns
        return None
    return x


@to_static(input_spec=ANY, full_graph=True)
def breaks_list_repeated(x):
    return [1.0] * x.shape[0]  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def breaks_list_sliced(x):
    return [1, 2, 3][: len(x)]  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def breaks_dict_get(x):
    return x * {2: 1.0}.get(len(x), 5.0)  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def breaks_percent_format(x):
    print("%s of %d" % (x, len(x)))  # expect: eager-only
    return x


@to_static(input_spec=ANY, full_graph=True)
def breaks_braces_format(x):
    print("{} {:.2f}".format(1, x[0]))  # expect: eager-only
    return x


@to_static(input_spec=ANY, full_graph=True)
def fine_plain_formats(x):
    print("%s" % len(x), "{} {:.2f}".format(x, 1))
    return x


@to_static(input_spec=ANY, full_graph=True)
def breaks_zip(x):
    for a, b in zip(x, x):  # expect: dynamic-length
        x = x + a * b
    return x


@to_static(input_spec=ANY, full_graph=True)
def breaks_reversed_range(x):
    for i in reversed(range(len(x))):  # expect: dynamic-length
        x = x + i
    return x


@to_static(input_spec=ANY, full_graph=True)
def fine_enumerate(x):
    total = x[0]
    for i, value in enumerate(x):
        total = total + value
    return total


@to_static(input_spec=TWO, full_graph=True)
def fine_comprehension_over_a_fixed_axis(x):
    return [x[i] for i in range(len(x))]


@to_static(input_spec=ANY, full_graph=True)
def breaks_unbind(x):
    return paddle.unbind(x)  # expect: dynamic-length


@to_static(input_spec=ANY, full_graph=True)
def fine_unbind_a_fixed_axis(x):
    return paddle.unbind(x.unsqueeze(0))


@to_static(input_spec=TWO, full_graph=True)
def breaks_length_after_a_mask(x):
    return math.sqrt(len(x[x > -9]))  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def breaks_other_dtypes(x):
    return x if x.sum() > 0 else x.astype("int64")  # expect: branch-values


@to_static(input_spec=ANY, full_graph=True)
def breaks_other_ranks(x):
    return x.sum() if x.sum() > 0 else paddle.zeros([1])  # expect: branch-values


@to_static(input_spec=ANY, full_graph=True)
def fine_other_sizes(x):
    return x if x.sum() > 0 else paddle.zeros([1])


@to_static(input_spec=ANY, full_graph=True)
def breaks_numpy_operand(x):
    return x - np.ones([2], "float32")  # expect: eager-only


@to_static(input_spec=ANY, full_graph=True)
def fine_numpy_scalar(x):
    return x * np.float32(2)


@to_static(input_spec=ANY, full_graph=True)
def breaks_sorted(x):
    return sorted([x[0], x[1]])  # expect: tensor-truth


@to_static(input_spec=ANY, full_graph=True)
def breaks_write_through_a_slice(x):
    y = x.unsqueeze(0) * 2
    y[0][0] = 5  # expect: lost-in-place
    return y


@to_static(input_spec=ANY, full_graph=True)
def fine_write_by_one_index(x):
    y = x.unsqueeze(0) * 2
    y[0, 0] = 5
    return y


@to_static(full_graph=True)
def breaks_unannotated_input(x):
    return x.tolist()  # expect: eager-only


@to_static(full_graph=True)
def fine_default_decides(x, as_list=False):
    return x.tolist() if as_list else x


@to_static(input_spec=[{"image": ANY[0], "limit": 3}], full_graph=True)
def by_dict(inputs):
    return inputs["image"] * min(len(inputs["image"]), inputs["limit"])  # expect: tensor-truth


def breaks_spec_that_is_a_dict(x):
    return by_dict({"image": x, "limit": 3})


@to_static(full_graph=True)
def by_use(feats, flag, count, options):
    if flag:
        y = feats[0]
    for _ in range(count):
        y = y * math.sqrt(count)
    return y * options["gain"] if options.get("gain") else None


fine_inputs_that_are_used_as_no_tensors = lambda x: eval("by_use")([x], True, 4, {"gain": 2})


@to_static(input_spec=ANY, full_graph=True)
def breaks_shape_checked_after_unknown_ops(x):
    scores = paddle.einsum("i,j->ij", x, x)
    rows, columns = scores.shape
    if scores.shape != [rows, columns]:  # expect: tensor-truth
        raise ValueError
    return scores


@to_static(input_spec=TWO, full_graph=True)
def fine_fixed_shape_checked_after_unknown_ops(x):
    scores = paddle.einsum("i,j->ij", x, x)
    rows, columns = scores.shape
    if scores.shape != [rows, columns]:
        raise ValueError
    return scores


@to_static(input_spec=ANY, full_graph=True)
def fine_fixed_part_of_a_shape_checked(x):
    table = paddle.einsum("i,j->ij", x, paddle.ones([3]))
    width = table.shape[1]
    return table if table.shape[1:] == [width] else -table


@to_static(input_spec=ANY, full_graph=True)
def breaks_size_sought_in_a_shape(x):
    return -x if 0 in x.shape else x  # expect: tensor-truth


@to_static(input_spec=ANY, full_graph=True)
def breaks_shape_sought_among_shapes(x):
    return x if x.shape in ([1], [2]) else -x  # expect: tensor-truth
