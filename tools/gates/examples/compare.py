"""Hold an inferred type against the value that the runtime gave."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from gates.examples.observe import Observed
from gates.examples.revealed import ANY, ELLIPSIS, Inferred, Option

_SEQUENCES = frozenset({"list", "tuple", "List", "Collection", "Iterable", "MutableSequence", "Sequence"})
_MAPPINGS = frozenset({"dict", "defaultdict", "Mapping", "MutableMapping", "OrderedDict"})

# Types that also stand for values of other classes: by the typing rules, by another name, or (Tensor) by design.
_STANDS_FOR = {
    "None": {"NoneType"},
    "float": {"int"},
    "complex": {"float", "int"},
    "LiteralString": {"str"},
    "List": {"list"},
    "TypeGuard": {"bool"},
    "TypeIs": {"bool"},
    "CapsuleType": {"PyCapsule"},
    "ModuleType": {"module"},
    "dtype": {"DataType", "VarType"},
    "Tensor": {"Value", "Variable"},
}


def fits(value: Observed, inferred: Inferred, structural: Collection[str] = ()) -> bool:
    """Whether the type admits the value. Types named in `structural` have no class at run time, and admit any."""
    return any(_fits(value, option, structural) for option in inferred)


def tensors(value: Observed, inferred: Inferred) -> Iterator[bool]:
    """For each tensor in the value, whether it is seen as a tensor and nothing else. Like items of a list are one."""
    if value.is_tensor:
        yield all(option.name in value.classes[: value.classes.index("Tensor") + 1] for option in inferred)
    for item, item_type in _items(value, inferred):
        yield from tensors(item, item_type)


def is_untyped(value: Observed, inferred: Inferred) -> bool:
    """Whether the value, or an item of it, is seen as Any or object, if only in a union."""
    if any(option.name in ("Any", "object") for option in inferred):
        return True
    # Only a generic container is known to print the type of its items.
    return all(option.arguments for option in inferred) and any(is_untyped(*pair) for pair in _items(value, inferred))


def _items(value: Observed, inferred: Inferred) -> Iterable[tuple[Observed, Inferred]]:
    pairs = [
        (item, tuple(member for option in inferred for member in _item_type(value, option, index) or ANY))
        for index, item in enumerate(value.items)
    ]
    return pairs if value.length is not None else dict.fromkeys(pairs)


def _fits(value: Observed, option: Option, structural: Collection[str]) -> bool:
    if option.name in ("Any", "...") or option.name in structural:
        return True
    if option.name == "Literal":
        members = {literal.split(".")[-2] for literal in option.literals if "." in literal}  # of an enum
        return value.spelling in option.literals or value.classes[0] in members
    if {option.name, *_STANDS_FOR.get(option.name, ())}.isdisjoint(value.classes):
        return False
    if _is_fixed(option) and value.length != sum(argument != (Option("()"),) for argument in option.arguments):
        return False
    return all(
        fits(item, _item_type(value, option, index) or ANY, structural) for index, item in enumerate(value.items)
    )


def _is_fixed(option: Option) -> bool:
    return option.name == "tuple" and bool(option.arguments) and option.arguments[-1] != ELLIPSIS


def _item_type(value: Observed, option: Option, index: int) -> Inferred | None:
    if not option.arguments:
        return None
    if "dict" in value.classes:
        return option.arguments[-1] if option.name in _MAPPINGS else None
    if _is_fixed(option):
        return option.arguments[index] if index < len(option.arguments) else None
    return option.arguments[0] if option.name in _SEQUENCES else None
