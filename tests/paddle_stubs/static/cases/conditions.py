"""Which conditions are tensors. Each one decides a name that is bound on one side only."""

from typing import Optional

import paddle
import paddle.nn.functional as F
from paddle import Tensor
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_comparison(x: Tensor):
    if x.sum() > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_item_of_a_tensor(x: Tensor):
    if x[0] > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_negated(x: Tensor):
    if not x.max() > 5:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_tensor_and_python(x: Tensor):
    if x.ndim == 1 and x.sum() > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_operators(x: Tensor):
    if ~(-x @ x > 1 - x[0]) & (abs(x[0]) < 9):
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_function_of_paddle(x: Tensor):
    if paddle.allclose(x, x):
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_function_of_a_submodule(x: Tensor):
    if paddle.linalg.norm(F.relu(x).T) >= 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_item_of_a_declared_tuple(x: Tensor):
    if paddle.topk(x, 1)[0] > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_item_of_a_declared_list(x: Tensor):
    if paddle.split(x, 2)[0] > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_overload_that_gives_a_tensor(x: Tensor):
    if paddle.unique(x).sum() > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_overload_that_gives_a_tuple(x: Tensor):
    if paddle.unique(x, return_counts=True)[1].sum() > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_shape_as_a_tensor(x: Tensor):
    if paddle.shape(x)[0] > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_numel(x: Tensor):
    if x.numel() > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_size(x: Tensor):
    if x.size > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_item(x: Tensor):
    if x.sum().item() > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_cast(x: Tensor):
    if float(x.sum()) > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_numpy(x: Tensor):
    if x.sum().numpy() > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_builtin_sum(x: Tensor):
    if sum([x, x]).sum() > -9:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_shape(x: Tensor):
    if x.shape[0] == 2 and x.shape == [2]:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_rank(x: Tensor):
    if x.ndim == 1 and x.dim() == 1:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_length(x: Tensor):
    if len(x) > 0:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_is_none(x: Tensor):
    if x is not None:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_equals_none(x: Tensor):
    if x != None:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_dtype(x: Tensor):
    if x.dtype == paddle.float32:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_python_results_of_paddle(x: Tensor):
    if paddle.is_tensor(x) and x.is_floating_point() and x.stop_gradient:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_python_settles_it(x: Tensor):
    if True or x.sum() > 0:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_name_no_longer_a_tensor(x: Tensor):
    total = x.sum()
    total = 3
    if total > 0:
        y = x
    return y


@to_static(full_graph=True)
def breaks_condition_kept_in_a_name(x: Tensor):
    positive = x.sum() > 0
    if positive:
        y = x
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_annotated_local(x: Tensor):
    total: Tensor = eval("x.sum()")
    if total > 0:
        y = x
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_unknown_is_left_alone(x: Tensor):
    total = eval("1")
    if total > 0:
        y = x
    return y


@to_static(full_graph=True)
def breaks_flag_that_became_a_tensor(x: Tensor):
    found = False
    if x.sum() > 0:
        found = True
    if found:
        y = x
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_flag_that_stays_python(x: Tensor):
    found = True
    if x.sum() > 0:
        found = True
    if found:
        y = x
    return y


@to_static(full_graph=True)
def breaks_row_of_a_tensor(x: Tensor):
    for v in x:
        if v > -9:
            y = v
    return y  # expect: unbound-name


def is_positive(t):
    if t.sum() > 0:
        return True
    return False


@to_static(full_graph=True)
def breaks_result_of_a_helper(x: Tensor):
    if is_positive(x):
        y = x
    return y  # expect: unbound-name


@to_static(full_graph=True)
def breaks_optional_and_quoted_annotation(x: "Optional[paddle.Tensor]"):
    if x is not None and x.sum() > 0:
        y = x
    return y  # expect: unbound-name
