"""Watch the calls of sublayers, in an eager run or a conversion."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from unittest import mock

import paddle
from paddle.base.data_feeder import convert_dtype
from paddle_stubs.model.records import Fault, Row
from paddle_stubs.model.specs import Spec
from paddle_stubs.model.trees import leaves, mapped

_WINDOWED = ("Conv", "MaxPool", "AvgPool")


def is_symbolic(value: object) -> bool:
    return type(value).__name__ in ("Value", "OpResult", "Variable", "Parameter") and hasattr(value, "stop_gradient")


def dtype_name(dtype: Any) -> str:
    try:
        return str(convert_dtype(dtype)).replace("uint16", "bfloat16")
    except TypeError:  # an output that a kernel left empty
        return "undefined"


def describe(value: Any) -> Spec | None:
    """The spec of a tensor, a value of a graph or an InputSpec."""
    if not (is_symbolic(value) or isinstance(value, (paddle.Tensor, paddle.static.InputSpec))):
        return None
    try:
        return Spec(dtype_name(value.dtype), ["?" if size is None or size < 0 else size for size in value.shape])
    except (RuntimeError, TypeError, ValueError):  # an array of tensors has no shape
        return None


def specs_in(tree: Any) -> list[Spec]:
    return [spec for spec in map(describe, leaves(tree)) if spec]


def is_builtin(layer: Any) -> bool:
    """Whether the layer runs Paddle's own `forward`."""
    return str(getattr(type(layer).forward, "__module__", "")).startswith("paddle.nn.")


@dataclass
class Call:
    path: str  # empty for the target, and for a layer that it does not hold
    layer: Any
    inputs: list[Spec]
    outputs: list[Spec] | None = None

    @property
    def name(self) -> str:
        kind = type(self.layer).__name__
        return f"`{self.path}` ({kind})" if self.path else f"`{kind}`"

    @property
    def row(self) -> Row:
        outputs = "fails" if self.outputs is None else ", ".join(map(str, self.outputs))
        return Row(self.path, type(self.layer).__name__, ", ".join(map(str, self.inputs)), outputs)


class Recorder:
    """`observe` is given each call with its arguments, and again with its result."""

    def __init__(self, paths: Mapping[int, str], observe: Callable[[Call, Any], None] | None = None) -> None:
        self.calls: list[Call] = []
        self.open: list[Call] = []
        self.failed: Call | None = None  # the innermost call that the last error left
        self._error: BaseException | None = None
        self._paths, self._observe = paths, observe or (lambda call, values: None)

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        original: Any = paddle.nn.Layer.__call__

        @functools.wraps(original)  # which also keeps Paddle from converting it
        def watched(layer: Any, /, *args: Any, **kwargs: Any) -> Any:
            call = Call(self._paths.get(id(layer), ""), layer, specs_in([args, kwargs]))
            self.calls.append(call)
            self.open.append(call)
            try:
                self._observe(call, [args, kwargs])
                result = original(layer, *args, **kwargs)
                outputs = specs_in(result)
                _refuse_emptied(call, outputs)
                call.outputs = outputs
                self._observe(call, result)
            except BaseException as error:
                if error is not self._error:
                    self._error, self.failed = error, call
                raise
            finally:
                self.open.pop()
            return result

        with mock.patch.object(paddle.nn.Layer, "__call__", watched):
            yield


def _refuse_emptied(call: Call, outputs: list[Spec]) -> None:
    """Paddle lets a window that is larger than its input give an empty tensor, on which later kernels may crash."""
    windowed = type(call.layer).__name__.startswith(_WINDOWED) and is_builtin(call.layer)
    if windowed and outputs and 0 in outputs[0].shape and 0 not in call.inputs[0].shape:
        raise Fault("shape", f"{call.name} gets {call.inputs[0]}, which is smaller than its kernel")


def frozen(tree: Any) -> Any:
    """`tree` with a NumPy copy of each tensor."""

    def copy(leaf: Any) -> Any:
        if not isinstance(leaf, paddle.Tensor):
            return leaf
        dense = leaf.to_dense() if leaf.is_sparse() else leaf
        return (dense.astype("float32") if dense.dtype == paddle.bfloat16 else dense).numpy().copy()

    return mapped(copy, tree)
