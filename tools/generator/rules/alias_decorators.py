"""What each decorator in `paddle.utils.decorator_utils` adds to the function that it wraps."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator.expressions import BOOL, INT, TENSOR, Name, Type, union
from generator.model import Kind, Parameter, Signature
from generator.rules.flags import keywords_from

Aliases = Mapping[str, Sequence[str]]
Forms = Callable[[Signature], list[Signature]]

_NUMPY_INT = Name("numpy", "integer")[Name("typing", "Any")]
_SIZE = union(INT, TENSOR)


@dataclass(frozen=True)
class Spelling:
    aliases: Aliases = field(default_factory=dict)
    forms: Forms = lambda _: []  # further signatures, made from one of Paddle's own


def _pairs(*pairs: Sequence[str]) -> Spelling:
    return Spelling({name: [alias] for name, alias, *_ in pairs})


def _position(signature: Signature, name: str) -> int:
    return [parameter.name for parameter in signature.parameters].index(name)


def _positional_only(parameters: Sequence[Parameter]) -> list[Parameter]:
    return [replace(parameter, kind=Kind.POSITIONAL_ONLY, default=None) for parameter in parameters]


def _spread(name: str, first: Type, others: Type) -> Forms:
    """`zeros(2, 3)`: the items of one parameter as arguments of their own."""

    def forms(signature: Signature) -> list[Signature]:
        if signature.parameter(name) is None:
            return []
        at = _position(signature, name)
        head = _positional_only([*signature.parameters[:at], Parameter("first", type=first)])
        tail = keywords_from(list(signature.parameters[at + 1 :]), 0)
        return [replace(signature, parameters=(*head, Parameter("rest", Kind.VAR_POSITIONAL, others), *tail))]

    return forms


def _sizes(signature: Signature) -> list[Signature]:
    """By keyword, one int is a whole shape."""
    shape, *others = signature.parameters
    named = [replace(shape, name=name, type=INT, default=None) for name in ("shape", "size")]
    by_keyword = [replace(signature, parameters=keywords_from([one, *others], 0)) for one in named]
    return [*_spread("shape", INT, union(_SIZE, _NUMPY_INT))(signature), *by_keyword]


def _reordered(*names: str, aliases: Aliases) -> Forms:
    """`index_select(x, 1, index)`: the first two arguments by position, and the others in torch's order."""

    def forms(signature: Signature) -> list[Signature]:
        moved = [parameter for name in names if (parameter := signature.parameter(name))]
        others = keywords_from([p for p in signature.parameters if p.name not in names], 0)
        head = _positional_only([moved[0], replace(moved[1], type=INT)])
        found = [replace(signature, parameters=(*head, *moved[2:], *others))]
        for alias in aliases.get(names[-1], ()):
            last = replace(moved[-1], name=alias, kind=Kind.KEYWORD_ONLY)
            found.append(replace(signature, parameters=(*head, *moved[2:-1], last, *others)))
        return found

    return forms


def _two_axes(signature: Signature) -> list[Signature]:
    """`transpose(x, 0, 1)` swaps two axes."""
    x, _, *others = signature.parameters
    tail = keywords_from(others, 0)
    found = []
    for first, second in (("dim0", "dim1"), ("axis0", "axis1")):
        axes = [Parameter(first, type=INT), Parameter(second, type=INT)]
        found.append(replace(signature, parameters=(x, *axes, *tail)))
        found.append(replace(signature, parameters=keywords_from([replace(x, name="input"), *axes, *tail], 0)))
    return found


def _bool_in_place_of(skipped: str, flag: str) -> Forms:
    """`sum(x, 1, True)`: a bool at the position of `skipped` is taken for `flag`."""

    def forms(signature: Signature) -> list[Signature]:
        at = _position(signature, skipped)
        head = _positional_only([*signature.parameters[:at], Parameter(flag, type=BOOL)])
        tail = keywords_from([p for p in signature.parameters[at:] if p.name != flag], 0)
        return [replace(signature, parameters=(*head, *tail))]

    return forms


def _nothing(*_: object) -> Spelling:
    return Spelling()


_INPUT = {"x": ["input"]}
_INPUT_DIM = {**_INPUT, "axis": ["dim"]}
_INDEX_ADD = {**_INPUT_DIM, "value": ["source"]}

# By name: from the decorator's arguments to what it adds.
DECORATORS: dict[str, Callable[..., Spelling]] = {
    "param_one_alias": _pairs,
    "param_two_alias": _pairs,
    "ParamAliasDecorator": Spelling,
    "softmax_param_alias": lambda: Spelling(_INPUT_DIM),
    "floor_divide_decorator": lambda: Spelling({**_INPUT, "y": ["other"]}),
    "tensor_split_decorator": lambda: Spelling(
        {**_INPUT_DIM, "num_or_indices": ["indices_or_sections", "indices", "sections"]}
    ),
    "size_args_decorator": lambda: Spelling({"shape": ["size"]}, _sizes),
    "VariableArgsDecorator": lambda name: Spelling(forms=_spread(name, INT, union(_SIZE, _NUMPY_INT))),
    "reshape_decorator": lambda: Spelling(_INPUT, _spread("shape", _SIZE, _SIZE)),
    "expand_decorator": lambda: Spelling({**_INPUT, "shape": ["size"]}, _spread("shape", _SIZE, _SIZE)),
    "view_decorator": lambda: Spelling({"shape_or_dtype": ["size", "dtype"]}, _spread("shape_or_dtype", _SIZE, _SIZE)),
    "transpose_decorator": lambda: Spelling(_INPUT, _two_axes),
    "index_select_decorator": lambda: Spelling(_INPUT_DIM, _reordered("x", "axis", "index", aliases={})),
    "index_add_decorator": lambda: Spelling(_INDEX_ADD, _reordered("x", "axis", "index", "value", aliases=_INDEX_ADD)),
    "lp_pool_function_decorator": lambda: Spelling(_INPUT, _bool_in_place_of("padding", "ceil_mode")),
    "lp_pool_layer_decorator": lambda: Spelling(forms=_bool_in_place_of("padding", "ceil_mode")),
    "sum_decorator": lambda: Spelling(_INPUT_DIM, _bool_in_place_of("dtype", "keepdim")),
    "param_two_alias_one_default": _nothing,  # its aliases change the result, so an override states them
    # These refuse keywords rather than add them.
    "ForbidKeywordsDecorator": _nothing,
    "ForbidKeywordsIgnoreOneParamDecorator": _nothing,
    "legacy_reduction_decorator": _nothing,
    "legacy_reduction_special_decorator": _nothing,
}
