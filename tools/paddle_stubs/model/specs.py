"""The arguments that `--input` and `--axis` describe."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from paddle_stubs.model.records import CannotCheck
from paddle_stubs.model.trees import leaves

DTYPES = (
    *("float32", "float64", "float16", "bfloat16", "int64", "int32", "int16", "int8", "uint8"),
    *("bool", "complex64", "complex128"),
)
_FORM = 'expected DTYPE[SIZES], such as "float32[batch,3,224,224]"'
_QUOTED_SPEC = re.compile(r"\b(b?float|u?int|bool|complex)\d*\s*\[")


class Spec:
    """The dtype and shape of a tensor. An axis is a size, `?` or a name."""

    def __init__(self, dtype: Any, shape: Sequence[int | str], bounds: tuple[float, float] | None = None) -> None:
        self.dtype, self.shape, self.bounds = dtype, tuple(shape), bounds

    @property
    def dynamic(self) -> list[int]:
        return [index for index, size in enumerate(self.shape) if isinstance(size, str)]

    def __repr__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"


class Arguments(NamedTuple):
    """Lists and dicts, whose leaves are specs and constants."""

    positional: list[Any]
    keywords: dict[str, Any]

    @property
    def specs(self) -> list[Spec]:
        return [leaf for leaf in leaves(self) if isinstance(leaf, Spec)]


def unquoted(text: str) -> str:
    """cmd.exe leaves single quotes on an argument."""
    quoted = re.fullmatch(r"""\s*(['"])(.*)\1\s*""", text, re.DOTALL)
    return quoted[2] if quoted else text


def parse_inputs(inputs: Sequence[str]) -> Arguments:
    arguments = Arguments([], {})
    for text in inputs:
        if _QUOTED_SPEC.search(text) or re.match(r"'\w+=", text):
            text = unquoted(text)
        keyword = re.match(r"\s*(\w+)\s*=", text)
        source = text[keyword.end() if keyword else 0 :].strip()
        source = unquoted(source) if _QUOTED_SPEC.search(source) else source
        # What is left after these two changes is Python. Quoted text stays as it is.
        source = re.sub(r"""('.*?'|".*?")|\?""", lambda match: match[1] or "None", source)
        source = re.sub(r"""('.*?'|".*?")|(?<=\w)\[\s*\]""", lambda match: match[1] or "[()]", source)
        try:
            value = _value(ast.parse(source, mode="eval").body)
        except (SyntaxError, ValueError) as error:
            raise CannotCheck(f"--input {text!r}: {_FORM if isinstance(error, SyntaxError) else error}") from None
        if re.fullmatch(r"[\[(]?[-\d?\s]+(,[-\d?\s]+)+[\])]?", text.strip()):
            raise CannotCheck(f"--input {text!r}: {_FORM}; a list of numbers needs its `name=`")
        if not keyword:
            arguments.positional.append(value)
        elif keyword[1] in arguments.keywords:
            raise CannotCheck(f"--input {text!r}: `{keyword[1]}` is given twice")
        else:
            arguments.keywords[keyword[1]] = value
    return arguments


def parse_axes(axes: Sequence[str], arguments: Arguments | None) -> dict[str, tuple[int, int]]:
    """`arguments` is None while the inputs are not yet known."""
    sizes = {}
    for text in axes:
        match = re.fullmatch(r"(\w+)=([1-9][0-9]*),([1-9][0-9]*)", unquoted(text).replace(" ", ""))
        if not match:
            raise CannotCheck(f"--axis {text!r}: expected a name and two sizes, such as length=16,24")
        if arguments is not None and not any(match[1] in spec.shape for spec in arguments.specs):
            raise CannotCheck(f"--axis {text!r}: no input has an axis named `{match[1]}`")
        sizes[match[1]] = int(match[2]), int(match[3])
    return sizes


def _value(node: ast.expr) -> Any:
    if isinstance(node, (ast.List, ast.Tuple)):
        return [_value(item) for item in node.elts]
    if isinstance(node, ast.Dict):
        keys = [key.id if isinstance(key, ast.Name) else _constant(key) for key in node.keys]
        return dict(zip(keys, map(_value, node.values)))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Subscript):
        bounds = [_constant(bound) for bound in node.args]
        if len(bounds) != 2 or not all(isinstance(each, (int, float)) for each in bounds) or bounds[0] > bounds[1]:
            raise ValueError('expected the lowest and the highest value, such as "int64[batch](0,9)"')
        return _spec(node.func, (bounds[0], bounds[1]))
    return _spec(node, None) if isinstance(node, ast.Subscript) else _constant(node)


def _spec(node: ast.Subscript, bounds: tuple[float, float] | None) -> Spec:
    if (dtype := ast.unparse(node.value)) not in DTYPES:
        raise ValueError(f"`{dtype}` is no dtype; choose from {', '.join(DTYPES)}")
    if bounds and (dtype == "bool" or "int" in dtype):
        bits = int(re.sub(r"\D", "", dtype) or 1)
        low, high = (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) if dtype.startswith("int") else (0, 2**bits - 1)
        if bounds[0] < low or bounds[1] > high:
            raise ValueError(f"{dtype} holds values from {low} to {high}")
    shape = [ast.unparse(axis) for axis in (node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice])]
    shape = ["?" if axis in ("None", "-1") else axis for axis in shape]
    for axis in shape:
        if not (axis == "?" or axis.isdigit() or axis.isidentifier()):
            raise ValueError(f"`{axis}` is no size; an axis is a whole number, `?` or a name")
    return Spec(dtype, [int(axis) if axis.isdigit() else axis for axis in shape], bounds)


def _constant(node: ast.expr | None) -> Any:
    if not isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant) or node is None:
        raise ValueError(_FORM)
    return ast.literal_eval(node)
