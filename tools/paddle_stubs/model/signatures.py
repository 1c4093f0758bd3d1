"""Read shapes from jaxtyping's annotations, such as `Float[Tensor, "batch 3 h w"]`. jaxtyping itself is not needed."""

from __future__ import annotations

import builtins
import collections
import inspect
import re
import types
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from paddle_stubs.model.records import CannotCheck
from paddle_stubs.model.specs import DTYPES, Arguments, Spec

# jaxtyping's name for a group of dtypes -> a pattern for them, and the one that is made up for an input.
_GROUPS = {
    "Float": ("b?float", "float32"),
    "Int": ("int", "int64"),
    "UInt": ("uint", "uint8"),
    "Integer": ("u?int", "int64"),
    "Complex": ("complex", "complex64"),
    "Inexact": ("b?float|complex", "float32"),
    "Real": ("b?float|u?int", "float32"),
    "Num": ("(?!bool)", "float32"),
    "Shaped": ("", "float32"),
}
_COLLECTIONS = (list, tuple, dict, Sequence, Mapping)
_UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))


class Shaped(NamedTuple):
    """One annotation of a tensor."""

    group: str
    text: str

    def __str__(self) -> str:
        return f'{self.group}[Tensor, "{self.text}"]'

    @property
    def axes(self) -> list[str]:
        return [axis.rpartition("=")[2].replace("?", "") for axis in self.text.split()]  # `rows=4` only names a size

    def allows(self, dtype: str) -> bool:
        return bool(re.match(_GROUPS[self.group][0], dtype)) if self.group in _GROUPS else dtype == self.group.lower()


class Each(NamedTuple):
    """The annotation of every item of a list or a dict."""

    item: Any


class Signature(NamedTuple):
    """An annotation is a `Shaped`, an `Each`, a list of annotations for a tuple, or None for all else."""

    parameters: dict[str, Any]
    result: Any
    owner: Any  # the layer, for sizes such as `{self.width}`

    def size(self, axis: str, sizes: dict[str, int]) -> int | None:
        """The size that an axis such as `4`, `{self.width}` or `h//2` stands for, if that is known."""
        try:
            filled = re.sub(r"\{(.*?)\}", lambda match: str(eval(match[1], {"self": self.owner})), axis)
            return int(eval(filled, {"__builtins__": {"min": min, "max": max}}, dict(sizes)))
        except Exception:
            return None


class _StandIn:
    """For a name that is imported only under `TYPE_CHECKING`."""

    def __init__(self, name: str, dim_str: str | None = None) -> None:
        self.__name__, self.dim_str, self.dtype = name, dim_str, self

    def __getattr__(self, name: str) -> _StandIn:
        if name.startswith("_"):
            raise AttributeError(name)
        return _StandIn(name)

    def __getitem__(self, given: Any) -> _StandIn:
        return _StandIn(self.__name__, given[-1] if isinstance(given, tuple) and isinstance(given[-1], str) else None)

    def __or__(self, other: object) -> _StandIn:
        return self if other is None else _StandIn("")

    def __call__(self) -> None:
        """Before Python 3.11, `Optional[...]` takes only what can be called."""


class _StandIns(dict[str, Any]):
    def __missing__(self, name: str) -> _StandIn:
        return _StandIn(name)


def read(function: Callable[..., Any], owner: Any) -> Signature | None:
    """None if the function has no shapes in its annotations."""
    function = inspect.unwrap(function)
    names = collections.ChainMap(getattr(function, "__globals__", {}), vars(builtins), _StandIns())

    def understood(annotation: Any) -> Any:
        try:
            return _understood(eval(annotation, {}, names) if isinstance(annotation, str) else annotation)
        except Exception:  # it is something else than a shape, then
            return None

    try:
        found = {name: understood(each) for name, each in getattr(function, "__annotations__", {}).items()}
    except NameError:  # from Python 3.14 on, annotations are evaluated when they are first read
        return None
    result = found.pop("return", None)
    return Signature(found, result, owner) if result or any(found.values()) else None


def _understood(annotation: Any) -> Any:
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is tuple and ... not in parts:
        items = [_understood(part) for part in parts]
        return items if any(items) else None
    if parts and origin in _COLLECTIONS:
        item = _understood(parts[0 if origin is tuple else -1])
        return item and Each(item)
    if origin in _UNIONS:
        others = [part for part in parts if part is not type(None)]
        return _understood(others[0]) if len(others) == 1 else None
    if isinstance(text := getattr(annotation, "dim_str", None), str):
        group = annotation.dtype.__name__
        return Shaped(group, text) if group in _GROUPS or group.lower() in DTYPES else None
    return None


def arguments(signature: Signature, function: Callable[..., Any]) -> Arguments | None:
    """The inputs that the annotations describe. Parameters with a default keep it."""
    found = Arguments([], {})
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.default is parameter.empty and "VAR" not in parameter.kind.name:
            value = _made_up(signature.parameters.get(name), signature, name)
            if value is None:
                return None
            if parameter.kind is parameter.KEYWORD_ONLY:
                found.keywords[name] = value
            else:
                found.positional.append(value)
    return found


def _made_up(annotation: Any, signature: Signature, name: str) -> Any:
    if isinstance(annotation, list):
        items = [_made_up(item, signature, name) for item in annotation]
        return None if None in items else items
    if not isinstance(annotation, Shaped):
        return None
    dtype = _GROUPS[annotation.group][1] if annotation.group in _GROUPS else annotation.group.lower()
    return Spec(dtype, list(_sizes(annotation, signature, name)))


def _sizes(annotation: Shaped, signature: Signature, name: str) -> Iterator[int | str]:
    for axis in annotation.axes:
        bare = axis.lstrip("*#")  # any number of axes is tried as one
        if bare in ("...", "_", ""):
            yield "?"
        elif bare.isidentifier():
            yield bare
        elif (size := signature.size(bare, {})) is not None:
            yield size
        else:
            raise CannotCheck(f"cannot make up the axis `{axis}` of `{name}`; give the inputs with --input")
