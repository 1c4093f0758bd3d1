# Hand-written: the ways to name a dtype. No one union fits every parameter, so the narrower ones have their own.
# "float", "int" and "double" are left out on purpose: "float" means float64, while `paddle.float` is float32.
from typing import Any, Literal

import numpy as np
from typing_extensions import TypeAlias

from paddle.framework.dtype import dtype

_DTypeLiteral: TypeAlias = Literal[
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
    "float8_e4m3fn",
    "float8_e5m2",
]
_NumberType: TypeAlias = type[
    np.float32
    | np.float64
    | np.float16
    | np.int64
    | np.int32
    | np.int16
    | np.int8
    | np.uint8
    | np.uint16
    | np.complex64
    | np.complex128
]
_DTypeNumpy: TypeAlias = np.dtype[Any] | _NumberType | type[np.bool_]

DTypeLike: TypeAlias = dtype | _DTypeLiteral | _DTypeNumpy | type[bool | int | float | complex]
"""What most `dtype` parameters take."""

TensorDTypeLike: TypeAlias = dtype | _DTypeLiteral | np.dtype[Any] | _NumberType | type[bool]
"""What `to_tensor` takes: not `int`, `float`, `complex` or `np.bool_`."""

WeightDTypeLike: TypeAlias = dtype | Literal["float32", "float64", "float16", "bfloat16"] | np.dtype[np.floating[Any]]
"""What the constructors of convolutions, batch norms and embeddings take."""

FloatDTypeLike: TypeAlias = WeightDTypeLike | type[np.float32 | np.float64 | np.float16]
"""What `set_default_dtype` takes."""

RealDTypeLike: TypeAlias = FloatDTypeLike | type[float]
"""What `softmax` and the window functions take."""

InexactDTypeLike: TypeAlias = (
    RealDTypeLike
    | Literal["complex64", "complex128", "float8_e4m3fn", "float8_e5m2"]
    | np.dtype[np.complexfloating[Any, Any]]
    | type[np.complex64 | np.complex128 | complex]
)
"""What `rand`, `norm` and `finfo` take: real or complex floating point."""

IntegerDTypeLike: TypeAlias = (
    dtype
    | Literal["int64", "int32", "int16", "int8", "uint8"]
    | np.dtype[np.integer[Any]]
    | type[np.int64 | np.int32 | np.int16 | np.int8 | np.uint8 | int]
)
"""What `iinfo` takes."""

AmpDTypeLike: TypeAlias = dtype | Literal["float16", "bfloat16"]
"""What `auto_cast` takes."""

IndexDTypeLike: TypeAlias = (
    dtype | Literal["int64", "int32"] | np.dtype[np.int64 | np.int32] | type[np.int64 | np.int32 | int]
)
"""The dtype of indices, as in `argmax` and `unique`."""
