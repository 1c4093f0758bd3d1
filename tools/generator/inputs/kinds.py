"""The kinds of parameter. The first row that fits a parameter's name and Paddle's annotation says what it takes.

exceptions.toml lists where the runtime differs. docs/maintainers/arguments.md has the method.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.expressions import FLOAT, INT, SEQUENCE, STR, TENSOR, Name, Type, union

INT_LIKE, FLOAT_LIKE, AXIS, COUNT, RATE = (
    Name("paddle._typing.basic", name) for name in ("IntLike", "FloatLike", "AxisLike", "CountLike", "RateLike")
)
AXES, SIZE, WINDOW, PADDING, MARGINS = (
    Name("paddle._typing.shape", name) for name in ("AxesLike", "SizeLike", "WindowLike", "PaddingLike", "MarginsLike")
)
STR_PATH = Name("_typeshed", "StrPath")


class Kind(NamedTuple):
    annotated: Type  # Paddle's plain Python types, with `str` for any options
    names: str  # a pattern for `function(parameter)`
    takes: Type


def _named(pattern: str, function: str = ".*") -> str:
    return rf"{function}\((?:{pattern})\)"


_ANY = _named(".*")
_AXIS = _named(r"(\w+_)?ax[ie]s\d?|(start_|end_)?dim(s|\d|ension)?|perm")
_COUNT = _named(
    r"[kn]|n_\w+|\w*(num|count|size|len|channel|features|planes|groups|head|epochs|steps|width|height)\w*"
    r"|\w+dim|dim_\w+|d_model|chunks|bins"
)
_WINDOW = _named(r"(kernel_size|stride|padding|dilation|output_size)s?")
PATH_NAME = r"(\w+_)?((file)?paths?|dir(ectory|_?name)?|file(s|_?name|list)?|folder|root|path_prefix)"
_INTS, _FLOATS = SEQUENCE[INT], SEQUENCE[FLOAT]

KINDS = (
    Kind(INT, _AXIS, union(AXIS, TENSOR)),
    Kind(INT, _COUNT, union(COUNT, TENSOR)),
    Kind(INT, _ANY, union(INT_LIKE, TENSOR)),
    # Paddle tests most rates with `isinstance(rate, float)`.
    Kind(FLOAT, _named("learning_rate|weight_decay"), RATE),
    Kind(FLOAT, _named(r"\w*dropout\w*"), union(RATE, TENSOR)),
    Kind(FLOAT, _named("p", r".*[Dd]ropout.*"), union(RATE, TENSOR)),
    Kind(FLOAT, _ANY, union(FLOAT_LIKE, TENSOR)),
    Kind(union(INT, _INTS), _AXIS, AXES),
    Kind(union(INT, _INTS, STR), _named("padding"), PADDING),
    Kind(union(INT, _INTS), _named("padding", r".*([Pp]ad(\dD|nD|\dd)?|Crop)"), MARGINS),
    Kind(union(INT, _INTS), _named(".*", r"(?i:.*(conv|pool).*)"), SIZE),
    Kind(union(INT, _INTS), _WINDOW, WINDOW),
    Kind(union(INT, _INTS), _ANY, union(INT, SEQUENCE[union(INT_LIKE, TENSOR)])),
    Kind(_INTS, _AXIS, SEQUENCE[union(AXIS, TENSOR)]),
    Kind(_INTS, _ANY, SEQUENCE[union(INT_LIKE, TENSOR)]),
    Kind(_FLOATS, _ANY, SEQUENCE[union(FLOAT_LIKE, TENSOR)]),
    Kind(union(FLOAT, _FLOATS), _ANY, union(FLOAT_LIKE, SEQUENCE[union(FLOAT_LIKE, TENSOR)])),
    Kind(STR, _named(PATH_NAME), STR_PATH),
)
AMONG_OTHERS = (RATE, PADDING, STR_PATH)  # these also fit a union that has other members, such as a scheduler

# A bare tensor stands for a number neither in a layer's constructor nor here, where numbers are settings.
WITHOUT_TENSORS = re.compile(r"(base|cuda|device|distributed|fft|incubate|io|quantization|reader|static|utils)\.")


def label(function: str) -> str:
    """A function as the kinds, the exceptions and the gate's baseline name it."""
    return function.removeprefix("paddle.").removesuffix(".__init__")


def parts_of(aliases: Collection[Name]) -> list[Name]:
    """The aliases for what is left of a kind where an exception takes something away."""
    return [AXIS] if AXES in aliases else [FLOAT_LIKE, INT_LIKE]
