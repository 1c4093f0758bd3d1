# Hand-written: the ways to name a dtype. No one union fits every parameter, so the narrower ones have their own.
# "float", "int" and "double" are left out on purpose: "float" means float64, while `paddle.float` is float32.
from typing import Any, Literal, final, type_check_only

import numpy as np
from typing_extensions import TypeAlias

from paddle.framework.dtype import dtype
from paddle_stubs_profile import Option

from .named import Named

@final
@type_check_only
class DefaultDType(str):
    """What `get_default_dtype` gives. pyright would take a `Literal` in an attribute for a plain `str`."""

_DTypeLiteral: TypeAlias = Option[
    Literal[
        "float32",
        "float64",
        "float16",
        "bfloat16",
        "int64",
        "int32",
        "int16",
        "int8",
        "uint8",
        "bool",
        "complex64",
        "complex128",
        "uint16",  # NumPy has no bfloat16, so Paddle gives it this name too
        "float8_e4m3fn",  # >=3.0
        "float8_e5m2",  # >=3.0
    ]
]
# NumPy's classes go by their bases, since mypy spells a union out in every message.
_DTypeNumpy: TypeAlias = np.dtype[Any] | type[np.number[Any] | np.bool_]

DTypeLike: TypeAlias = Named[dtype | _DTypeLiteral | DefaultDType | _DTypeNumpy | type[complex], DTypeLike]
"""What most `dtype` parameters take. To a checker, `bool`, `int` and `float` are all a `type[complex]`."""

TensorDTypeLike: TypeAlias = Named[
    dtype | _DTypeLiteral | DefaultDType | np.dtype[Any] | type[np.number[Any] | bool], TensorDTypeLike
]
"""What `to_tensor` takes: not `int`, `float`, `complex` or `np.bool_`."""

WeightDTypeLike: TypeAlias = Named[
    dtype | Option[Literal["float32", "float64", "float16", "bfloat16"]] | DefaultDType | np.dtype[np.floating[Any]],
    WeightDTypeLike,
]
"""What the constructors of convolutions, batch norms and embeddings take."""

FloatDTypeLike: TypeAlias = Named[WeightDTypeLike | type[np.floating[Any]], FloatDTypeLike]
"""What `set_default_dtype` takes."""

RealDTypeLike: TypeAlias = Named[FloatDTypeLike | type[float], RealDTypeLike]
"""What `softmax` and the window functions take."""

InexactDTypeLike: TypeAlias = Named[
    RealDTypeLike
    | Option[Literal["complex64", "complex128"]]
    | Option[Literal["float8_e4m3fn", "float8_e5m2"]]  # >=3.0
    | np.dtype[np.complexfloating[Any, Any]]
    | type[np.complexfloating[Any, Any] | complex],
    InexactDTypeLike,
]
"""What `rand`, `norm` and `finfo` take: real or complex floating point."""

IntegerDTypeLike: TypeAlias = Named[
    dtype
    | Option[Literal["int64", "int32", "int16", "int8", "uint8"]]
    | np.dtype[np.integer[Any]]
    | type[np.integer[Any] | int],
    IntegerDTypeLike,
]
"""What `iinfo` takes."""

AmpDTypeLike: TypeAlias = dtype | Option[Literal["float16", "bfloat16"]]
"""What `auto_cast` takes."""

IndexDTypeLike: TypeAlias = Named[
    dtype | Option[Literal["int64", "int32"]] | np.dtype[np.int64 | np.int32] | type[np.int64 | np.int32 | int],
    IndexDTypeLike,
]
"""The dtype of indices, as in `argmax` and `unique`."""
