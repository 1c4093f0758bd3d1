"""Nested arguments and results."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any


def mapped(change: Callable[[Any], Any], tree: Any) -> Any:
    """`tree` in plain lists and dicts, with each leaf changed."""
    if isinstance(tree, (list, tuple)):
        return [mapped(change, item) for item in tree]
    if isinstance(tree, Mapping):
        return {key: mapped(change, item) for key, item in tree.items()}
    if dataclasses.is_dataclass(tree) and not isinstance(tree, type):
        return {field.name: mapped(change, getattr(tree, field.name, None)) for field in dataclasses.fields(tree)}
    return change(tree)


def leaves(tree: Any) -> list[Any]:
    found: list[Any] = []
    mapped(found.append, tree)
    return found
