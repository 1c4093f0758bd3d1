"""Which axes of a result are dynamic, and its dtype, for the commonest ops and layers. All else is left unknown.

An axis is a value: DYNAMIC, an int, or NUMBER where that cannot be told. A function here that meets an argument which
it does not understand raises LookupError or TypeError.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Callable

from paddle_stubs.static.knowledge import concrete, constant, constant_of, is_tensor
from paddle_stubs.static.members import words
from paddle_stubs.static.values import (
    DYNAMIC,
    FALSE,
    GRAPH_ONLY,
    INT,
    NONE,
    NUMBER,
    TENSOR,
    Arguments,
    DType,
    Instance,
    Items,
    Number,
    Tensor,
    Value,
)

Axes = Sequence[Value]
DTYPES = words("bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64")

_ONE = Number(int, 1)
_tensor = lru_cache(maxsize=1024)(Tensor)
_KEEPING = words(
    """
    abs neg exp log sqrt rsqrt square sin cos tanh sigmoid floor ceil sign clip scale cumsum clone detach cpu contiguous
    relu relu6 gelu silu swish hardswish leaky_relu elu softplus softmax log_softmax dropout normalize layer_norm sort
    tril triu flip roll masked_fill astype cast zeros_like ones_like full_like argsort isnan logical_not invert numpy
    """
)
_COMPARING = words("lt le gt ge eq ne equal not_equal less_than greater_than logical_and logical_or logical_not isnan")
_ARITHMETIC = words("add sub mul truediv floordiv mod pow and or subtract multiply divide maximum minimum")
_KEEPING_LAYER = re.compile(
    r"Identity|ReLU6?|LeakyReLU|PReLU|[GS]?ELU|Silu|Swish|Hard(swish|sigmoid)|Sigmoid|Tanh|(Log)?Softmax|Dropout(2D)?"
    r"|(Batch|Layer|Group|Instance)Norm(\dD)?|TransformerEncoder(Layer)?|MultiHeadAttention"
)


def dtype_of(value: Value | None) -> str | None:
    name = value.name if isinstance(value, DType) else constant_of(value)
    return name if name in DTYPES else None


def declared_axes(shape: Value | None) -> tuple[Value, ...] | None:
    """The axes that a list of sizes asks for."""
    if not isinstance(shape, Items) or shape.items is None:
        return None
    dynamic = [size is NONE or is_tensor(size) or constant_of(size) == -1 for size in shape.items]
    return tuple(DYNAMIC if flag else s if isinstance(s, Number) else NUMBER for flag, s in zip(dynamic, shape.items))


def result(name: str, arguments: Arguments, eager: bool = True, layer: Instance | None = None) -> Tensor:
    """The tensor that an op gives, a method's receiver being its first argument; or that a layer gives."""
    first = arguments.get(0, "x", "input", "shape")
    if first is TENSOR and name not in _TYPED and name not in _TELLING and not arguments.keywords:  # the commonest case
        return TENSOR if eager else GRAPH_ONLY
    try:
        axes = _of_layer(name, layer.arguments, _axes(first)) if layer else _of_op(name, first, arguments)
    except (LookupError, TypeError):
        axes = None
    dtype = _dtype(name, first, arguments) if arguments.complete and not layer else None
    if layer and axes is not None and name != "Embedding":
        dtype = getattr(first, "dtype", None)
    if axes is None and dtype is None:
        return TENSOR if eager else GRAPH_ONLY
    return _tensor(eager, None if axes is None or not arguments.complete else tuple(axes), dtype)


def _of_op(name: str, first: Value | None, arguments: Arguments) -> Axes | None:
    if first is TENSOR and name in _COMPARING:
        return None
    if name in _KEEPING:
        return None if name == "cumsum" else _axes(first)
    if name in _ARITHMETIC or name in _COMPARING or (name == "where" and len(arguments.positional) == 3):
        operands: list[Axes] = [_axes(v) for v in arguments.values() if getattr(v, "kind", 0) not in (int, float)]
        return reduce(_broadcast, operands)
    if re.fullmatch(r"(adaptive_)?(max|avg)_pool\dd|interpolate", name):
        return _resized(_axes(first), arguments, name)
    return _OPS[name](first, arguments) if name in _OPS else None


def _dtype(name: str, first: Value | None, arguments: Arguments) -> str | None:
    given = arguments.get(1, "dtype") if name in _TYPED else arguments.keyword("dtype")
    own: str | None = getattr(first, "dtype", None)
    if given and given is not NONE:
        return dtype_of(given)
    if name in _COMPARING or name in ("any", "all"):
        return "bool"
    if name in ("argmax", "argmin", "argsort", "nonzero", "zeros", "ones") and len(arguments.positional) < 3:
        return "float32" if name in _TYPED else "int64"
    if name in _ARITHMETIC:
        alike = all(isinstance(v, Number) or getattr(v, "dtype", None) == own for v in arguments.positional[1:])
        return own if alike and (own == "float32" or (own == "bool" and name in ("and", "or"))) else None
    moves = name in ("getitem", "reshape", "flatten", "squeeze", "unsqueeze", "transpose", "invert", "zeros_like")
    computes = (name in _KEEPING or name in _REDUCING) and len(arguments.positional) < 3
    return own if moves or (computes and own == "float32") else None


def _axes(value: Value | None) -> list[Value]:
    if not isinstance(value, Tensor) or value.axes is None:
        raise LookupError
    return list(value.axes)


def _product(axes: Axes) -> Value:
    """The size of an axis that is made of these."""
    return DYNAMIC if DYNAMIC in axes else NUMBER if NUMBER in axes else INT


def _broadcast(first: Axes, second: Axes) -> Axes:
    rank = max(len(first), len(second))
    pairs = zip(*([_ONE] * (rank - len(axes)) + list(axes) for axes in (first, second)))
    return [
        a if b in (a, _ONE) else b if a == _ONE else NUMBER if DYNAMIC in (a, b) else _product((a, b)) for a, b in pairs
    ]


def _positions(arguments: Arguments, rank: int, default: Value = NONE) -> list[int]:
    axis = concrete(arguments.get(1, "axis", "dim") or default)
    return [range(rank)[i] for i in ([axis] if isinstance(axis, int) else axis or range(rank))]


def _reduced(x: Value | None, arguments: Arguments) -> Axes | None:
    axes, keep = _axes(x), concrete(arguments.keyword("keepdim") or FALSE)
    gone = _positions(arguments, len(axes))
    axes = [_ONE if i in gone else axis for i, axis in enumerate(axes) if keep or i not in gone]
    return axes if len(arguments.positional) < 3 else None


def _unsqueezed(x: Value | None, arguments: Arguments) -> Axes | None:
    axes = _axes(x)
    position, *more = _positions(arguments, len(axes) + 1)
    return None if more else [*axes[:position], _ONE, *axes[position:]]


def _squeezed(x: Value | None, arguments: Arguments) -> Axes | None:
    axes = _axes(x)
    gone = _positions(arguments, len(axes))
    return [axis for i, axis in enumerate(axes) if i not in gone] if all(axes[i] == _ONE for i in gone) else None


def _flattened(axes: Axes, arguments: Arguments, offset: int = 1) -> Axes:
    start = concrete(arguments.get(offset, "start_axis", "start_dim") or constant(1 - offset))
    stop = range(len(axes))[concrete(arguments.get(offset + 1, "stop_axis", "end_dim") or constant(-1))]
    return [*axes[:start], _product(axes[start : stop + 1]), *axes[stop + 1 :]]


def _reshaped(x: Value | None, arguments: Arguments) -> Axes | None:
    shape = arguments.get(1, "shape")
    if not isinstance(shape, Items) or shape.items is None:
        return None
    sizes, old = list(map(constant_of, shape.items)), x.axes if isinstance(x, Tensor) else None
    vague = any(map(is_tensor, shape.items)) and DYNAMIC not in (old or ())
    rest = NUMBER if old is None or 0 in sizes or vague else _product(old)
    axes = enumerate(zip(sizes, declared_axes(shape) or ()))
    return [_axes(x)[i] if size == 0 else rest if size == -1 else axis for i, (size, axis) in axes]


def _gathered(parts: Value | None, arguments: Arguments, stacking: bool) -> Axes:
    shapes = [_axes(part) for part in getattr(parts, "items", ())]
    position = _positions(arguments, len(shapes[0]) + stacking, constant(0))[0]
    axes = [column[0] if len(set(column)) == 1 else NUMBER for column in zip(*shapes)]
    size = constant(len(shapes)) if stacking else _product([shape[position] for shape in shapes])
    return [*axes[:position], size, *axes[position + (not stacking) :]]


def _indexed(x: Value | None, arguments: Arguments) -> Axes | None:
    """A slice is given as an `Items` of kind `slice`, and `...` as an empty one."""
    axes, index = _axes(x), arguments.positional[1]
    parts = list(index.items or ()) if isinstance(index, Items) and index.kind is tuple else [index]
    if isinstance(index, Tensor) and index.dtype == "bool":
        return [DYNAMIC, *axes[len(_axes(index)) :]]
    if isinstance(index, Tensor) and (index.dtype or not index.eager):
        return [*(_axes(index) if index.eager else ()), *axes[1:]]
    kept: list[Value] = []
    for number, part in enumerate(parts):
        if part is NONE:
            kept.append(_ONE)
        elif isinstance(part, Items) and part.kind is slice and not part.items:
            while len(axes) > sum(later is not NONE for later in parts[number + 1 :]):
                kept.append(axes.pop(0))
        elif isinstance(part, Items) and part.kind is slice and part.items:
            axis, bounds = axes.pop(0), [bound for bound in part.items if bound is not NONE]
            fixed = _product([axis]) == INT and all(getattr(bound, "kind", None) for bound in bounds)
            kept.append(axis if not bounds or axis == DYNAMIC else INT if fixed else NUMBER)
        elif getattr(part, "kind", None) is int or part == DYNAMIC:
            axes.pop(0)
        else:
            return None
    return [*kept, *axes] if parts else None


def _multiplied(x: Value | None, arguments: Arguments) -> Axes | None:
    left, right = _axes(x), _axes(arguments.get(1, "y"))
    plain = len(arguments.values()) == 2 and min(len(left), len(right)) > 1
    return [*_broadcast(left[:-2], right[:-2]), left[-2], right[-1]] if plain else None


def _of_layer(name: str, arguments: Arguments | None, axes: Axes) -> Axes | None:
    if _KEEPING_LAYER.fullmatch(name):
        return axes
    if not arguments or not arguments.complete or not _channels_first(arguments):
        return None
    if name in ("LSTM", "GRU", "SimpleRNN"):
        return [axes[0], axes[1], INT]
    if name == "Flatten":
        return _flattened(axes, arguments, offset=0)
    size = arguments.get(1, "out_features", "embedding_dim", "out_channels")
    size = size if size and constant_of(size) else INT
    if name in ("Linear", "Embedding"):
        return [*(axes[:-1] if name == "Linear" else axes), size]
    if re.fullmatch(r"Conv\dD(Transpose)?", name):
        return [axes[0], size, *(_product([axis]) for axis in axes[2:])]
    return _resized(axes, arguments, name) if re.fullmatch(r"(Adaptive)?(Max|Avg)Pool\dD|Upsample", name) else None


def _channels_first(arguments: Arguments) -> bool:
    return str(constant_of(arguments.keyword("data_format") or constant("NC"))).startswith("NC")


def _resized(axes: Axes, arguments: Arguments, name: str) -> Axes | None:
    follows = "adaptive" not in name.lower() and ("pool" in name.lower() or arguments.keyword("scale_factor"))
    spatial = [_product([axis]) if follows else NUMBER for axis in axes[2:]]
    return [*axes[:2], *spatial] if _channels_first(arguments) else None


_TYPED = words("astype cast zeros ones zeros_like ones_like")  # whose second parameter is the dtype
_TELLING = _COMPARING | words("any all argmax argmin argsort nonzero masked_select reshape")  # of an unknown tensor
_REDUCING = words("sum mean max min prod any all argmax argmin logsumexp")
_OPS: dict[str, Callable[[Value | None, Arguments], Axes | None]] = {
    **dict.fromkeys(_REDUCING, _reduced),
    **dict.fromkeys(("zeros", "ones", "full", "rand", "randn"), lambda shape, _: declared_axes(shape)),
    **dict.fromkeys(("matmul", "bmm"), _multiplied),
    "pad": lambda x, _: [axis if axis == DYNAMIC else NUMBER for axis in _axes(x)],
    "unsqueeze": _unsqueezed,
    "squeeze": _squeezed,
    "reshape": _reshaped,
    "getitem": _indexed,
    "flatten": lambda x, arguments: _flattened(_axes(x), arguments),
    "transpose": lambda x, arguments: [_axes(x)[i] for i in concrete(arguments.get(1, "perm") or NONE)],
    "concat": lambda parts, arguments: _gathered(parts, arguments, stacking=False),
    "stack": lambda parts, arguments: _gathered(parts, arguments, stacking=True),
    "gather": lambda x, a: _axes(a.get(1, "index"))[:1] + _axes(x)[1:] if len(a.values()) == 2 else None,
    "arange": lambda _, arguments: [DYNAMIC if DYNAMIC in arguments.positional else NUMBER],
    "nonzero": lambda x, _: [DYNAMIC, NUMBER],
    "masked_select": lambda x, _: [DYNAMIC],
}
