"""List Paddle's public names as the runtime has them: every non-empty `__all__`, and the members of its classes."""

from __future__ import annotations

import ast
import importlib
import importlib.util
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_LISTING = "names.json"


class PublicName(NamedTuple):
    module: str
    name: str
    member: str | None = None

    def __str__(self) -> str:
        return ".".join(part for part in self if part)


def public_names() -> list[PublicName]:
    """The names, from a child process in a scratch folder: some of Paddle's modules write files on import."""
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [sys.executable, "-P", __file__], cwd=scratch, capture_output=True, text=True, check=False
        )
        if done.returncode:
            raise RuntimeError(f"cannot list Paddle's public names:\n{done.stderr[-2000:]}")
        return [PublicName(*row) for row in json.loads(Path(scratch, _LISTING).read_text())]


def _declares_names(source: str) -> bool:
    if "__all__" not in source or "\n__all__ = []\n" in source:  # spares parsing most files
        return False
    for statement in ast.parse(source).body:
        match statement:
            case ast.Assign([ast.Name("__all__")], value) | ast.AnnAssign(ast.Name("__all__"), _, value):
                return not isinstance(value, ast.List) or bool(value.elts)
    return False


def _public_modules() -> Iterator[str]:
    spec = importlib.util.find_spec("paddle")
    if spec is None or spec.origin is None:
        raise SystemExit("Paddle is not installed")
    root = Path(spec.origin).parent
    for file in sorted(root.rglob("*.py")):
        if _declares_names(file.read_text(encoding="utf-8")):
            yield ".".join(file.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")


def _names_of(module_name: str) -> Iterator[PublicName]:
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        if (error.name or "").startswith("paddle"):
            raise
        return  # it needs a package that Paddle does not depend on
    for name in sorted(set(module.__all__)):
        if not hasattr(module, name):
            continue  # only builds for other devices have it
        yield PublicName(module_name, name)
        value = getattr(module, name)
        if isinstance(value, type):
            yield from (PublicName(module_name, name, m) for m in sorted(vars(value)) if not m.startswith("_"))


if __name__ == "__main__":
    Path(_LISTING).write_text(json.dumps([name for module in _public_modules() for name in _names_of(module)]))
