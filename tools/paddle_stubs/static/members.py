"""How a graph value differs from an eager tensor. tests/paddle_stubs/static holds each list against Paddle."""

from __future__ import annotations

import sys
from pathlib import Path

from paddle_stubs import marks

# The stubs are versioned as their Paddle. `importlib.metadata` would add a fifth to the time of a small check.
_INSTALLED = next((found.name for folder in sys.path for found in Path(folder).glob("paddle_stubs-*.dist-info")), "")
_VERSION = _INSTALLED.partition("-")[2] or "999.0"  # without stubs, the newest
NEW_GRAPHS = not _VERSION.startswith("2.")  # those that Paddle calls PIR


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _listed(text: str) -> frozenset[str]:
    """The words of the lines that hold for the installed release."""
    lines = map(marks.split, text.splitlines())
    return words(" ".join(line for line, mark in lines if marks.holds(mark, _VERSION)))


# Public members of Tensor that a graph value does not have.
MISSING = _listed(
    """
    apply_ clear_grad coalesce cols copy_ crows data data_ptr detach_ fill_ fill_diagonal_ fill_diagonal_tensor
    fill_diagonal_tensor_ get_map_tensor get_selected_rows get_strides get_tensor grad grad_ grad_fn inplace_version
    is_dense is_leaf is_same_shape is_selected_rows is_sparse is_sparse_coo is_sparse_csr layout nnz num_shard
    offset pin_memory reconstruct_from_ retain_grads rows set_string_list set_tensor set_vocab strides to_sparse_coo
    to_sparse_csr value zero_
    backward gradient set_value; >=3.0
    block contiguous is_contiguous is_dist placements process_mesh to tolist; <3.0
    """
)

# Methods that a graph value has, but that raise.
REFUSING = _listed(
    """
    as_strided bernoulli_ cauchy_ clear_gradient geometric_ histogram_bin_edges log_normal_ narrow normal_ numpy
    resize_ set_ unfold uniform_ view view_as
    less_; >=3.3
    ldexp_ register_hook tolist; >=3.0
    item; <3.1
    backward gcd_ gradient set_value where_; <3.0
    """
)

# In-place methods that give a new value in a graph, and leave their receiver as it was.
NOT_IN_PLACE = _listed(
    """
    abs_ acos_ acosh_ add_ addmm_ asin_ asinh_ atan_ atanh_ baddbmm_ bitwise_and_ bitwise_invert_
    bitwise_left_shift_ bitwise_not_ bitwise_or_ bitwise_right_shift_ bitwise_xor_ cast_ ceil_ clamp_ clip_
    copysign_ cos_ cosh_ cumprod_ cumsum_ digamma_ div_ divide_ equal_ erfinv_ exp_ flatten_ floor_ floor_divide_
    floor_mod_ frac_ gammainc_ gammaincc_ gammaln_ greater_equal_ greater_than_ hypot_ i0_ index_add_ index_fill_
    lcm_ lerp_ less_equal_ less_than_ lgamma_ log10_ log1p_ log2_ log_ logical_and_ logical_not_ logical_or_
    logical_xor_ logit_ masked_fill_ masked_scatter_ mod_ mul_ multigammaln_ multiply_ nan_to_num_ neg_ not_equal_
    polygamma_ pow_ put_along_axis_ reciprocal_ remainder_ renorm_ reshape_ round_ rsqrt_ scale_ scatter_
    scatter_add_ sigmoid_ sin_ sinc_ sinh_ sqrt_ square_ squeeze_ sub_ subtract_ t_ tan_ tanh_ transpose_ tril_
    triu_ trunc_ unsqueeze_
    gcd_ where_; >=3.0
    index_put_ less_; <3.3
    ldexp_; <3.0
    """
)

# Properties that give None in a graph.
BLANK = _listed(
    """
    device
    place; >=3.0
    """
)

# NumPy's functions that hand a graph value to its own methods or operators. The others fail on it, or misread it.
NUMPY_PASSING = _listed(
    """
    add argmax argmin cos cosh divide exp expm1 floor_divide isscalar log log10 log1p log2 mod moveaxis multiply
    ndim negative power reciprocal remainder shape sin sinh size sqrt square squeeze subtract tan tanh transpose
    true_divide
    around prod round sum; >=3.3
    all any cumsum mean swapaxes; >=3.2
    abs absolute; >=3.0
    clip; !=3.1,!=3.0
    """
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
