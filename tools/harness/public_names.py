"""What is public in Paddle, for the generator and every gate.

A module is public if it has a non-empty `__all__`. Its public names are those listed there, and for `paddle` itself
also the functions and classes that work unlisted, such as `paddle.set_device`.
"""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from harness import cache, worker

_FILLED_ALL = re.compile(r"^__all__ = (?!\[\s*\])", re.MULTILINE)


class PublicName(NamedTuple):
    module: str
    name: str
    member: str | None = None

    def __str__(self) -> str:
        return ".".join(part for part in self if part)


def public_modules(root: Path) -> list[str]:
    """The public modules of the Paddle at `root`, told from their text because some others act when imported."""
    files = (file for file in sorted(root.rglob("*.py")) if _FILLED_ALL.search(file.read_text("utf-8")))
    paths = (file.relative_to(root).with_suffix("").parts for file in files)
    return [".".join(["paddle", *parts]).removesuffix(".__init__") for parts in paths]


def exports() -> Iterator[tuple[PublicName, object]]:
    """Each public name with its value. Imports Paddle, so call it in the worker only."""
    for module_name in public_modules(Path(importlib.import_module("paddle").__path__[0])):
        try:
            module = importlib.import_module(module_name)
        except ModuleNotFoundError as error:
            if str(error.name).startswith("paddle"):
                raise
            continue  # it needs a package that Paddle does not depend on
        for name, value in list(vars(module).items()):  # `__all__` also lists what only builds for other devices have
            if name in module.__all__ or (module_name == "paddle" and _works_unlisted(name, value)):
                yield PublicName(module_name, name), value


def public_names() -> list[PublicName]:
    """The public names, and the public members that each class among them defines itself."""
    conditions = worker.fingerprint("harness/public_names")
    return cache.cached("public-names", conditions, ["paddle"], lambda _: [worker.call(_with_members)])[0]


def _works_unlisted(name: str, value: object) -> bool:
    is_paddles = callable(value) and str(getattr(value, "__module__", "")).startswith("paddle")
    return is_paddles and not name.startswith(("_", "monkey_patch_", "new_init"))  # those are left over from the import


def _with_members() -> list[PublicName]:
    names = []
    for name, value in exports():
        members = vars(value) if isinstance(value, type) else ()
        names += [name, *(name._replace(member=member) for member in members if not member.startswith("_"))]
    return sorted(names, key=str)
