"""Try a rule on a toy Paddle of a few lines, which the generator imports and reads as it does the real one.

A source is written like a stub, and may use `Tensor`, `Layer` and the names of `_PRELUDE` without importing them.
An overloaded function ends in its implementation, which has the real defaults.
"""

import ast
import contextlib
import sys
import tempfile
from pathlib import Path
from textwrap import dedent

from generator.api import Api
from generator.emit.render import render
from generator.read.names import Names, is_paddle
from generator.read.reader import read_module
from generator.read.runtime import Runtime
from generator.rules import overrides

EXAMPLE = "paddle.example"

_PRELUDE = """\
from __future__ import annotations
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, overload
if TYPE_CHECKING:
    from paddle.nn.layer.layers import Layer
    from paddle.tensor.tensor import Tensor
"""
_CORE = {
    "paddle": "from paddle.tensor.tensor import Tensor",
    "paddle.tensor.tensor": "class Tensor: ...",
    "paddle.nn.layer.layers": "class Layer: ...",
}


def assert_rewrites(rule, before, after, *, module=EXAMPLE, others=None, override="", shown=None):
    """The rule turns the stub of `module`, whose source is `before`, into `after`. Gives the Api.

    `others` holds more sources by module, `override` is the module's override file, and `shown` names another module
    to compare in its place. Imports, comments and layout are not compared.
    """
    shown = shown or module
    with toy({module: before, **(others or {})}, {module: override} if override else {}) as api:
        untouched = stub(api, shown) if shown in api.modules else None
        count = rule(api)
        assert stub(api, shown) == _plain(after), f"the rule gives:\n{stub(api, shown)}"
        assert stub(api, shown) != untouched and count, "the rule has changed nothing, or does not say so"
        assert not api.problems, api.problems
    return api


@contextlib.contextmanager
def toy(sources, override_files=None):
    """The Api of a Paddle that has these sources, with the overrides applied and no rule."""
    sources = _CORE | sources
    with tempfile.TemporaryDirectory() as scratch, _in_place_of_paddle(scratch):
        root = Path(scratch)
        packages = {name.rsplit(".", up)[0] for name in sources for up in range(1, name.count(".") + 1)}
        sources = dict.fromkeys(sorted(packages), "") | sources
        for name, text in sources.items():
            version = "\n__version__ = '0'" if name == "paddle" else ""
            _write(root, name, "/__init__.py" if name in packages else ".py", _source(name, text) + version)
        for name, text in (override_files or {}).items():
            markers = "from generator.inputs.markers import added, amend, exact, removed\n"
            _write(root / "overrides", name, ".pyi", _PRELUDE + markers + dedent(text))
        names = Names(Runtime(), root / "stubs", root / "overrides/paddle")
        api = Api(names)
        for name in sources:
            __import__(name)  # the generator would pass over a source that fails
        for name in sources:
            api.modules[name] = read_module(names, names.source(name))
            api.problems += overrides.apply(names, api.modules[name], names.override(name))
        yield api


def stub(api, module=EXAMPLE):
    """The declarations of a module, without imports and comments."""
    return _plain(render(api.modules[module]))


def _plain(text):
    body = [node for node in ast.parse(dedent(text)).body if not isinstance(node, ast.Import | ast.ImportFrom)]
    return ast.unparse(ast.Module(body, [])).replace("\n\n", "\n")


def _source(name, text):
    """The prelude stands for what the source does not bind itself. A base class has to be there at run time."""
    text = dedent(text)
    lines = [line for line in _PRELUDE.splitlines() if f"from {name} import" not in line]
    if "(Layer" in text and name != "paddle.nn.layer.layers":
        lines.append("from paddle.nn.layer.layers import Layer")
    if "import Tensor" in text:
        lines = [line for line in lines if "import Tensor" not in line]
    return "\n".join([*lines, text])


def _write(root, module, suffix, text):
    file = root / (module.replace(".", "/") + suffix)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


@contextlib.contextmanager
def _in_place_of_paddle(folder):
    """Other tests of this process may have imported the real one."""

    def take_out():
        return {name: sys.modules.pop(name) for name in list(sys.modules) if is_paddle(name)}

    real = take_out()
    sys.path.insert(0, folder)
    try:
        yield
    finally:
        sys.path.remove(folder)
        take_out()
        sys.modules.update(real)
