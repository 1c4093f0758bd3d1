"""Rules that mend one parameter's or result's annotation at a time, before the overrides have their say."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from generator.expressions import (
    ANY,
    BOOL,
    DICT,
    ELLIPSIS,
    FLOAT,
    GENERATOR,
    INT,
    ITERATOR,
    LIST,
    MAPPING,
    NONE,
    SEQUENCE,
    STR,
    TENSOR,
    TUPLE,
    Name,
    Type,
    Union,
    arguments,
    is_a,
    literal_values,
    members,
    rewrite,
    union,
)
from generator.model import Function, Module, Parameter, Signature, walk
from generator.read.syntax import CONTEXTMANAGER

DTYPE_LIKE = Name("paddle._typing.dtype_like", "DTypeLike")
INDEX_DTYPE_LIKE = Name("paddle._typing.dtype_like", "IndexDTypeLike")
PARAM_ATTR_LIKE = Name("paddle._typing.basic", "ParamAttrLike")
_PARAM_ATTR = Name("paddle.base.param_attr", "ParamAttr")
_GRAPH_VALUES = (Name("paddle.base.framework", "Variable"), Name("paddle.base.libpaddle.pir", "Value"))
_NUMBERS = (Name("numbers", "Number"), Name("numbers", "Real"))
_CONTEXT_MANAGER = Name("contextlib", "AbstractContextManager")


def _optional_as(parameter: Parameter, type_: Type) -> Type:
    return union(type_, NONE) if NONE in members(parameter.type) else type_


def dtypes(parameter: Parameter) -> Type | None:
    """A dtype parameter takes every spelling, whichever one Paddle names."""
    if not re.fullmatch(r"(\w+_)?dtype", parameter.name) or any(
        is_a(m, SEQUENCE, LIST) for m in members(parameter.type)
    ):
        return None
    if parameter.name == "compute_dtype" or (parameter.default or "").startswith(("(", "[", "True", "False")):
        return None  # a name of the kernel's own, such as "bf16"; several dtypes; or a flag
    if values := set(literal_values(parameter.type)):
        return _optional_as(parameter, INDEX_DTYPE_LIKE) if values == {"'int32'", "'int64'"} else None
    return _optional_as(parameter, DTYPE_LIKE)


def param_attrs(parameter: Parameter) -> Type | None:
    """Whatever reaches `create_parameter` may be an initializer, a regularizer, a name or a bool."""
    is_unannotated = parameter.type is None and re.fullmatch(
        r"\w*(weight|bias|param|scale|filter)\w*_attr", parameter.name
    )
    if parameter.name.endswith("attr") and (is_unannotated or _PARAM_ATTR in members(parameter.type)):
        rest = [member for member in members(parameter.type) if member not in (_PARAM_ATTR, BOOL, STR)]
        return union(PARAM_ATTR_LIKE, *rest)
    return None


def plain_defaults(parameter: Parameter) -> Type | None:
    """A default that is a bool or a string gives an unannotated parameter away."""
    if parameter.type is not None or parameter.default is None:
        return None
    if parameter.default in ("True", "False"):
        return BOOL
    return STR if parameter.default.startswith(("'", '"')) or parameter.name == "name" else None


def graph_values(parameter: Parameter) -> Type | None:
    """`Tensor` stands for graph values too, and is what ops give in static mode."""
    return parameter.type and rewrite(parameter.type, lambda part: TENSOR if part in _GRAPH_VALUES else part)


def numbers(parameter: Parameter) -> Type | None:
    """To a checker, `int` and `float` are no `numbers.Number`."""
    return parameter.type and rewrite(parameter.type, lambda part: FLOAT if part in _NUMBERS else part)


def sequences(parameter: Parameter) -> Type | None:
    """Lists and tuples are taken alike, and `list` is invariant. `Sequence[str]` would let a bare string pass."""

    def widen(type_: Type) -> Type:
        has_list = any(is_a(member, LIST) for member in members(type_))
        has_str = STR in members(type_)
        widened = []
        for member in members(type_):
            items = tuple(dict.fromkeys(item for item in arguments(member) if item != ELLIPSIS))
            is_open = ELLIPSIS in arguments(member)
            is_sequence = is_a(member, LIST) or (is_a(member, TUPLE) and (is_open or has_list))
            if (is_sequence and len(items) == 1 and (has_str or items != (STR,))) or (is_a(member, SEQUENCE) and items):
                member = SEQUENCE[widen(items[0])]
            elif is_a(member, TUPLE) and items:
                member = TUPLE[tuple(map(widen, arguments(member)))]
            elif is_a(member, DICT) and len(arguments(member)) == 2 and isinstance(arguments(member)[1], Union):
                member = MAPPING[arguments(member)]
            widened.append(member)
        return union(*widened)

    return parameter.type and widen(parameter.type)


def none_defaults(parameter: Parameter) -> Type | None:
    """A parameter that defaults to None takes None."""
    if parameter.default == "None" and parameter.type is not None and parameter.type != ANY:
        return union(parameter.type, NONE)
    return None


PARAMETER_RULES: tuple[Callable[[Parameter], Type | None], ...] = (
    dtypes,
    param_attrs,
    plain_defaults,
    graph_values,
    numbers,
    sequences,
    none_defaults,
)


def _result(function: Function, result: Type | None) -> Type | None:
    if CONTEXTMANAGER in function.modifiers:  # annotated as the generator, or as what the decorator makes of it
        given = arguments(result)[:1] if is_a(result, GENERATOR, ITERATOR, _CONTEXT_MANAGER) else ()
        return GENERATOR[(*(given or (NONE,)), NONE, NONE)]
    if function.name == "__init__":
        return NONE
    if result is None:
        return {"__len__": INT, "__hash__": INT, "__str__": STR, "__repr__": STR, "__bool__": BOOL}.get(function.name)
    return rewrite(result, lambda part: TENSOR if part in _GRAPH_VALUES else part)


class AnnotationRules:
    def __init__(self) -> None:
        self._idle = list(PARAMETER_RULES)

    def apply(self, module: Module) -> None:
        for _, _, function in walk(module):
            if isinstance(function, Function):
                function.signatures = [self._signature(function, signature) for signature in function.signatures]
                function.runtime = self._signature(function, function.runtime)

    def problems(self) -> list[str]:
        return [f"the rule {__name__}.{rule.__name__} matches nothing" for rule in self._idle]

    def _signature(self, function: Function, signature: Signature) -> Signature:
        return replace(signature.map(self._parameter), result=_result(function, signature.result))

    def _parameter(self, parameter: Parameter) -> Parameter:
        for rule in PARAMETER_RULES:
            mended = rule(parameter)
            if mended is not None and mended != parameter.type:
                parameter = replace(parameter, type=mended)
                if rule in self._idle:
                    self._idle.remove(rule)
        return parameter
