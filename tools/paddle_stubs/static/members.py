"""How a graph value differs from an eager tensor. tests/paddle_stubs/static holds each list against Paddle."""

from __future__ import annotations

import sys
from pathlib import Path

# For each line of Paddle, the names that join (+) or leave (-) a list of the next newer line.
_EARLIER = {
    (3, 2): {"refusing": "-less_", "not in place": "+index_put_ +less_", "numpy": "-around -prod -round -sum"},
    (3, 1): {"numpy": "-all -any -clip -cumsum -mean -swapaxes"},
    (3, 0): {"refusing": "+item"},
    (2, 6): {
        "missing": "+block +contiguous +is_contiguous +is_dist +placements +process_mesh +to +tolist "
        "-backward -gradient -set_value",
        "refusing": "+backward +gcd_ +gradient +set_value +where_ -ldexp_ -register_hook -tolist",
        "not in place": "+ldexp_ -gcd_ -where_",
        "blank": "-place",
        "numpy": "+clip -abs -absolute",
    },
}
# The stubs are versioned as their Paddle. `importlib.metadata` would add a fifth to the time of a small check.
_INSTALLED = next((found.name for folder in sys.path for found in Path(folder).glob("paddle_stubs-*.dist-info")), "")
_LINE = tuple(map(int, _INSTALLED.partition("-")[2].split(".")[:2])) if _INSTALLED else None


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _listed(kind: str, newest: str) -> frozenset[str]:
    names = words(newest)
    for changes in (each for line, each in _EARLIER.items() if _LINE and line >= _LINE):
        for change in changes.get(kind, "").split():
            names = names | {change[1:]} if change[0] == "+" else names - {change[1:]}
    return names


# Public members of Tensor that a graph value does not have.
MISSING = _listed(
    "missing",
    """
    apply_ backward clear_grad coalesce cols copy_ crows data data_ptr detach_ fill_ fill_diagonal_
    fill_diagonal_tensor fill_diagonal_tensor_ get_map_tensor get_selected_rows get_strides get_tensor grad grad_
    grad_fn gradient inplace_version is_dense is_leaf is_same_shape is_selected_rows is_sparse is_sparse_coo
    is_sparse_csr layout nnz num_shard offset pin_memory reconstruct_from_ retain_grads rows set_string_list
    set_tensor set_value set_vocab strides to_sparse_coo to_sparse_csr value zero_
    """,
)

# Methods that a graph value has, but that raise.
REFUSING = _listed(
    "refusing",
    """
    as_strided bernoulli_ cauchy_ clear_gradient geometric_ histogram_bin_edges ldexp_ less_ log_normal_ narrow
    normal_ numpy register_hook resize_ set_ tolist unfold uniform_ view view_as
    """,
)

# In-place methods that give a new value in a graph, and leave their receiver as it was.
NOT_IN_PLACE = _listed(
    "not in place",
    """
    abs_ acos_ acosh_ add_ addmm_ asin_ asinh_ atan_ atanh_ baddbmm_ bitwise_and_ bitwise_invert_
    bitwise_left_shift_ bitwise_not_ bitwise_or_ bitwise_right_shift_ bitwise_xor_ cast_ ceil_ clamp_ clip_
    copysign_ cos_ cosh_ cumprod_ cumsum_ digamma_ div_ divide_ equal_ erfinv_ exp_ flatten_ floor_ floor_divide_
    floor_mod_ frac_ gammainc_ gammaincc_ gammaln_ gcd_ greater_equal_ greater_than_ hypot_ i0_ index_add_
    index_fill_ lcm_ lerp_ less_equal_ less_than_ lgamma_ log10_ log1p_ log2_ log_ logical_and_ logical_not_
    logical_or_ logical_xor_ logit_ masked_fill_ masked_scatter_ mod_ mul_ multigammaln_ multiply_ nan_to_num_ neg_
    not_equal_ polygamma_ pow_ put_along_axis_ reciprocal_ remainder_ renorm_ reshape_ round_ rsqrt_ scale_ scatter_
    scatter_add_ sigmoid_ sin_ sinc_ sinh_ sqrt_ square_ squeeze_ sub_ subtract_ t_ tan_ tanh_ transpose_ tril_
    triu_ trunc_ unsqueeze_ where_
    """,
)

# Properties that give None in a graph.
BLANK = _listed("blank", "device place")

# NumPy's functions that hand a graph value to its own methods or operators. The others fail on it, or misread it.
NUMPY_PASSING = _listed(
    "numpy",
    """
    abs absolute add all any argmax argmin around clip cos cosh cumsum divide exp expm1 floor_divide log log10 log1p
    log2 mean mod moveaxis multiply ndim negative power prod reciprocal remainder round shape sin sinh size sqrt
    square squeeze subtract sum swapaxes tan tanh transpose true_divide isscalar
    """,
)

_ADVICE = {
    name: advice
    for names, advice in {
        "backward clear_grad clear_gradient grad grad_ gradient retain_grads": (
            "handle gradients outside the converted function, or compute them with `paddle.grad`"
        ),
        "is_leaf grad_fn": "test `stop_gradient`, or decide outside the converted function",
        "data detach_": "use `x.detach()`",
        "copy_ set_value set_": "use `paddle.assign(new, x)`",
        "fill_": "write `x = paddle.full_like(x, value)`",
        "zero_": "write `x = paddle.zeros_like(x)`",
        "numpy tolist": "keep the tensor, and convert it outside the converted function",
        "view view_as resize_": "use `reshape`",
        "narrow": "use a slice",
        "less_": "use `less_than`",
        "ldexp_": "use `ldexp`",
        "bernoulli_ log_normal_ normal_ uniform_": "draw a new tensor, as with `paddle.uniform` or `paddle.normal`",
    }.items()
    for name in names.split()
}


def advice(name: str) -> str:
    """What to write in place of a missing or refusing member."""
    return _ADVICE.get(name, "move this outside the converted function, or under `if paddle.in_dynamic_mode():`")
