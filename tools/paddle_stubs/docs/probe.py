"""Run as a script in a process of its own: import Paddle and read docstrings from the live objects.

Its arguments are two JSON files, the question and the answer, since Paddle prints to both standard streams.
Only `paddle` itself is imported: some of its other modules start jobs or write files on import.
"""

from __future__ import annotations

import importlib
import inspect
import json
import sys
import types
from pathlib import Path


def _resolve(module: str, name: str) -> object:
    # Many modules are hidden behind a function of the same name, so they are taken from sys.modules.
    found: object = sys.modules.get(module)
    for part in name.split("."):
        found = inspect.getattr_static(found, part, None) if found is not None else None
    return found.__func__ if isinstance(found, (staticmethod, classmethod)) else found


def _docstring(found: object) -> str | None:
    """The object's own docstring, unless Python or another library wrote it."""
    if isinstance(found, types.WrapperDescriptorType):
        return None
    if inspect.isclass(found):
        text = vars(found).get("__doc__")
    elif inspect.isroutine(found) or inspect.isdatadescriptor(found) or hasattr(found, "__wrapped__"):
        text = found.__doc__
    else:
        return None
    origin = getattr(getattr(found, "__objclass__", found), "__module__", None) or "paddle"
    return text if isinstance(text, str) and "paddle" in origin else None


def main(question: Path, answer: Path) -> None:
    asked = json.loads(question.read_text("utf-8"))
    sys.path[:] = asked["path"]
    importlib.import_module("paddle")
    answer.write_text(json.dumps([_docstring(_resolve(module, name)) for module, name in asked["names"]]), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
