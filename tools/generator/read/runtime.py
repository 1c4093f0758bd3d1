"""The installed Paddle, imported: which names exist, and what they are bound to."""

from __future__ import annotations

import contextlib
import importlib
import io
import sys
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType

from generator.errors import GeneratorError


@contextlib.contextmanager
def _contained() -> Iterator[None]:
    """Some of Paddle's modules print, warn or write files when they are imported."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        contextlib.redirect_stdout(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        yield


class Runtime:
    def __init__(self, newer: Sequence[Path] = ()) -> None:
        self.newer = newer  # for an older release, the sources of the newer ones, nearest first
        try:
            with _contained():
                paddle = importlib.import_module("paddle")
        except ImportError as error:
            raise GeneratorError(f"cannot import Paddle ({error}): install paddlepaddle, or run `make stubs`") from None
        self.version: str = paddle.__version__
        self.root = Path(paddle.__path__[0])
        self.loaded_by_paddle = frozenset(sys.modules)
        self._namespaces: dict[str, Mapping[str, object]] = {}

    def namespace(self, module: str) -> Mapping[str, object]:
        """The names of a module; none if it cannot be imported."""
        if module not in self._namespaces:
            if module not in sys.modules:
                with contextlib.suppress(Exception), _contained():  # they fail in many ways, for want of a GPU mostly
                    importlib.import_module(module)
            self._namespaces[module] = vars(sys.modules[module]) if module in sys.modules else {}
        return self._namespaces[module]

    @staticmethod
    def module_name(value: object) -> str | None:
        """The name of the module that `value` is, or stands in for as `paddle.tensor` does."""
        if type(value).__name__ == "_TensorMethodOrModule":
            return "paddle.tensor"
        if not isinstance(value, ModuleType):
            return None
        if sys.modules.get(value.__name__) is value:
            return value.__name__
        # `paddle._C_ops` and its kind overwrite their own `__name__`.
        return next((name for name, module in sys.modules.items() if module is value), None)
