"""Kinds of stubtest error that say nothing about the stubs. A single name goes on the allowlist instead."""

from __future__ import annotations

import ast
import functools
import inspect
import re
import sys
from abc import ABCMeta
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal, get_origin

from mypy import nodes
from mypy.stubtest import MISSING, Error
from typing_extensions import is_typeddict

from gates.stubtest import runtime_aliases

COUNTS = Path(__file__).with_name("false-alarms.toml")


def kind(error: Error, trees: dict[str, nodes.MypyFile]) -> str | None:
    """The kind of false alarm that this is, if it is one."""
    tests: dict[str, Callable[[Error], bool]] = {
        "disjoint bases": Error.is_disjoint_base_related,
        "private helpers": _is_private_helper,
        "names for checkers only": _is_for_checkers_only,
        "internals of the extension": lambda error: _is_extension_internal(error, trees),
        "undocumented out": _is_undocumented_out,
        "keyword aliases": _is_keyword_alias,
        "pybind11 machinery": _is_pybind_machinery,
        "typing machinery": _is_typing_machinery,
        "abstract in name only": _is_abstract_in_name_only,
        "attributes that shadow a method": _shadows_inherited_method,
    }
    return next((name for name, test in tests.items() if test(error)), None)


def counts(dropped: Iterable[tuple[str, Error]]) -> list[str]:
    """How many names each kind hides. A dunder counts as its class, since each Python has dunders of its own."""
    names = {(kind, re.sub(r"\.__\w+__$", "", error.object_desc)) for kind, error in dropped}
    return [f"{kind}: {count}" for kind, count in sorted(Counter(kind for kind, _ in names).items())]


def _is_private_helper(error: Error) -> bool:
    """A private type of the stubs need not exist at run time, nor be what Paddle's alias of that name is."""
    is_alias = isinstance(error.stub_object, nodes.TypeAlias) and error.runtime_object is not MISSING
    return error.is_private_type_check_only_related() or (is_alias and error.object_path[-1].startswith("_"))


def _is_for_checkers_only(error: Error) -> bool:
    """Our own aliases in `paddle._typing`, and what Paddle defines under `if TYPE_CHECKING:`."""
    if error.runtime_object is not MISSING or len(error.object_path) != 2:
        return False
    module, name = error.object_path
    is_our_alias = module.startswith("paddle._typing") and isinstance(error.stub_object, nodes.TypeAlias)
    return is_our_alias or name in _defined_under_type_checking(module)


@functools.cache
def _defined_under_type_checking(module: str) -> set[str]:
    try:
        statements = ast.parse(inspect.getsource(sys.modules[module])).body
    except (OSError, TypeError):  # a C++ module
        return set()
    blocks = [s for s in statements if isinstance(s, ast.If) and "TYPE_CHECKING" in ast.unparse(s.test)]
    names = set()
    for node in (node for block in blocks for statement in block.body for node in ast.walk(statement)):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def _is_extension_internal(error: Error, trees: dict[str, nodes.MypyFile]) -> bool:
    """The stubs of the C++ modules leave their internals to a `__getattr__`."""
    module, *path = error.object_path
    return error.is_missing_stub() and len(path) == 1 and "__getattr__" in trees[module].names


def _is_undocumented_out(error: Error) -> bool:
    """Every C++ op takes `out`, but their signatures are written by hand and some leave it out."""
    is_native = getattr(error.runtime_object, "__module__", "") == "paddle.base.dygraph.generated_tensor_methods_patch"
    return is_native and error.message.endswith('runtime does not have parameter "out"')


def _is_keyword_alias(error: Error) -> bool:
    """No signature shows an alias. It counts if a wrapper of the function, or the table of C++ ops, names it."""
    found = re.search(r'runtime does not have parameter "(\w+)"$', error.message)
    return found is not None and found[1] in runtime_aliases.of(error.runtime_object)


def _is_pybind_machinery(error: Error) -> bool:
    """Its metaclass, its bookkeeping, and the `__init__` with which it refuses to construct a class."""
    runtime = error.runtime_object
    return (
        ("metaclass differs" in error.message and _is_pybind_class(runtime))
        or error.object_path[-1].startswith("__pybind11_")
        or (error.object_path[-1] == "__init__" and _is_pybind_class(getattr(runtime, "__objclass__", None)))
    )


def _is_pybind_class(runtime: object) -> bool:
    return type(runtime).__name__ == "pybind11_type"


def _is_typing_machinery(error: Error) -> bool:
    """stubtest knows no alias of a Literal, no TypeVarTuple, and not all dunders of TypedDict and NamedTuple."""
    if isinstance(error.stub_object, nodes.TypeAlias):
        return get_origin(error.runtime_object) is Literal
    if isinstance(error.stub_object, nodes.TypeVarTupleExpr):
        return True
    member = error.object_path[-1]
    return member == "__doc__" or (member.startswith("__") and is_typeddict(_owner(error)))


def _is_abstract_in_name_only(error: Error) -> bool:
    """Without ABCMeta, `abstractmethod` stops nobody from making an instance, but in a stub it would."""
    return "is abstract but stub is not" in error.message and not isinstance(_owner(error), ABCMeta)


def _shadows_inherited_method(error: Error) -> bool:
    """An attribute of instances, such as `Bernoulli.probs`. stubtest looks at the class and finds a base's method."""
    owner = _owner(error)
    return (
        error.message.startswith("variable differs")
        and inspect.isfunction(error.runtime_object)
        and isinstance(owner, type)
        and error.object_path[-1] not in vars(owner)
    )


def _owner(error: Error) -> object:
    """The module or class, at run time, of the name that the error is about."""
    module, *path = error.object_path
    return functools.reduce(lambda owner, name: getattr(owner, name, None), path[:-1], sys.modules.get(module))
