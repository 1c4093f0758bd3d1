"""What a model can change when it runs, so that the eager runs and the export start from the same state."""

from __future__ import annotations

import collections
import contextlib
import functools
import inspect
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

import paddle
from paddle_stubs.model import randomness

# Trainable parameters and other arrays with more elements than these are taken to stay as they are.
_MOST_TRAINABLE, _MOST = 4096, 1_000_000


class State:
    """The attributes, containers, arrays and caches that can be reached from the target and from its modules."""

    def __init__(self, target: Any, module: ModuleType) -> None:
        self.layers: list[Any] = []
        self._undo: list[Callable[[], object]] = []
        self._modules = {module.__name__, getattr(target, "__module__", "")}
        if isinstance(target, paddle.nn.Layer):
            self._modules |= {kind.__module__ for layer in target.sublayers(True) for kind in type(layer).__mro__}
        self._modules = {name for name in self._modules if name.partition(".")[0] not in ("paddle", "builtins")}
        seen: dict[int, object] = {id(sys.modules): sys.modules}
        pending = [target, *(vars(sys.modules[name]) for name in self._modules if name in sys.modules)]
        while pending:
            if id(thing := pending.pop()) not in seen:
                seen[id(thing)] = thing
                pending += self._keep(thing)

    def adopt(self, tensor: Any) -> None:
        """Take the tensor's present values for its first ones."""
        self._keep(tensor)  # the later entry wins

    def restore(self) -> None:
        with paddle.no_grad():
            for undo in self._undo:
                undo()
        randomness.seed()

    def _keep(self, thing: Any) -> list[Any]:
        """Note how to restore `thing`, and give what it holds."""

        def undo(function: Callable[..., object], *arguments: object) -> None:
            self._undo.append(functools.partial(function, *arguments))

        if isinstance(thing, paddle.Tensor):
            most = _MOST if thing.stop_gradient else _MOST_TRAINABLE
            if thing._is_initialized() and not thing.is_sparse() and np.prod(thing.shape) <= most:
                undo(paddle.assign, thing.detach().clone(), thing)
        elif type(thing) is np.ndarray and thing.flags.writeable and thing.size <= _MOST:
            undo(np.copyto, thing, thing.copy())
        elif type(thing) in (dict, collections.OrderedDict, collections.defaultdict, collections.Counter):
            undo(_refill, thing, dict(thing))
            return [value for key, value in thing.items() if not str(key).startswith("__")]
        elif type(thing) in (list, set, collections.deque):
            undo(thing.clear)
            undo(thing.update if isinstance(thing, set) else thing.extend, list(thing))
            return list(thing)
        elif isinstance(thing, tuple):
            return list(thing)
        elif hasattr(type(thing), "cache_clear"):
            undo(thing.cache_clear)
        elif isinstance(thing, paddle.nn.Layer):
            self.layers += [thing] if "_sub_layers" in vars(thing) else []
            return [vars(thing)]
        elif inspect.isclass(thing) and thing.__module__ in self._modules:
            for name, value in vars(thing).items():
                if not name.startswith("__") and (value is None or type(value) in (int, float, bool)):
                    undo(type.__setattr__, thing, name, value)
            return [value for name, value in vars(thing).items() if not name.startswith("__")]
        elif inspect.ismethod(thing):
            return [thing.__self__, thing.__func__]
        elif inspect.isfunction(thing) and thing.__module__ in self._modules:
            held = [thing.__defaults__, vars(thing)]
            for cell in thing.__closure__ or ():
                with contextlib.suppress(ValueError):  # an empty cell
                    held.append(cell.cell_contents)
                    undo(setattr, cell, "cell_contents", held[-1])
            return held
        elif hasattr(type(thing), "dygraph_function"):
            return [thing.dygraph_function]
        elif type(thing).__module__ in self._modules and hasattr(thing, "__dict__"):
            return [vars(thing)]
        return []


def _refill(mapping: dict[Any, Any], saved: dict[Any, Any]) -> None:
    for key in mapping.keys() - saved.keys():
        del mapping[key]
    for key, value in saved.items():
        mapping[key] = value
